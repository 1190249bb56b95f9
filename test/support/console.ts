import { type Board } from "../../sim/handheld/board"
import type { HandheldOptions } from "../../sim/handheld/handheld"
import { type Launch, withLaunch } from "../../sim/program/launch"
import type { Program } from "../../sim/program/program"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"

const programs = new Map<string, Promise<Program>>()

export function programFor(board: string | Board) {
  const key = JSON.stringify(board)
  if (!programs.has(key)) {
    programs.set(key, buildProgram({ board: typeof board === "string" ? loadBoard(board) : board }))
  }
  return programs.get(key)!
}

/** A handheld in the launcher, or with `launch` straight in play. */
export async function powerOn(board: string | Board, launch?: Launch, options?: HandheldOptions) {
  const program = await programFor(board)
  return boot(launch ? withLaunch(program, launch) : program, options)
}
