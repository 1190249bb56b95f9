import { setImmediate } from "node:timers/promises"
import { picoBenchBoards } from "../../tools/bench/scenes"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { readPicoFiles } from "../../tools/pico/firmware"

export const files = readPicoFiles()
export const BOARDS = picoBenchBoards()

export const shipped = (board) => buildProgram({ board: loadBoard(board) })

export const pictureOf = (panel) => Buffer.from(panel.picture().buffer)

/** Vitest gives up on a worker that does not answer for a minute. */
export const breathe = () => setImmediate()
