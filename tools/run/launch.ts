import type { Board } from "../../sim/handheld/board"
import { checkLaunch, type Launch, withLaunch } from "../../sim/program/launch"
import type { Program } from "../../sim/program/program"
import { buildProgram, describeGames } from "../build/program"

/** The board's program, set to start in play if there is a launch. A bad one is refused before the compile. */
export async function launchedProgram(board: Board, launch: Launch | undefined): Promise<Program> {
  if (!launch) return buildProgram({ board })
  checkLaunch(await describeGames(board), launch)
  return withLaunch(await buildProgram({ board }), launch)
}
