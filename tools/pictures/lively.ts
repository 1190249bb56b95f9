import { consoleState } from "../../sim/program/inspect"
import type { Program } from "../../sim/program/program"
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { sum } from "../bench/statistics"
import { boot } from "../boot"

const SEARCH_TICKS = 75 * TICKS_PER_SECOND
export const STRETCH_TICKS = 10 * TICKS_PER_SECOND
/** A still is taken in the middle of the busiest spell of this length. */
const MOMENT_TICKS = TICKS_PER_SECOND / 2

export interface Stretch {
  firstTick: number
  stillTick: number
}

/** The part of a bot's run in which the most happens, going by points scored and windows sent to the panel. */
export async function liveliestStretch(program: Program): Promise<Stretch> {
  const handheld = await boot(program)
  const windows: number[] = []
  const scores: number[] = []
  while (handheld.tick < SEARCH_TICKS) {
    const frame = handheld.step()
    const { screen, score } = consoleState(handheld)
    if (screen !== "play") break
    scores.push(score!)
    windows.push(frame.changedScreen ? 0 : frame.windows.length)
  }
  const pointShares = shares(scores.map((score, at) => score - (scores[at - 1] ?? 0)))
  const firstTick = busiest(
    shares(windows).map((share, at) => share + pointShares[at]),
    STRETCH_TICKS,
  )
  // After the stretch's climax there may be little left to show.
  const moment = busiest(windows.slice(0, firstTick + STRETCH_TICKS / 3), MOMENT_TICKS)
  return { firstTick, stillTick: moment + MOMENT_TICKS / 2 }
}

function shares(counts: number[]): number[] {
  const total = sum(counts) || 1
  return counts.map((count) => count / total)
}

/** Where the `length` counts with the largest sum start. The middle counts most, so no climax is cut off. */
function busiest(counts: number[], length: number): number {
  const weighted = (count: number, at: number): number => count * Math.sin((Math.PI * at) / length)
  const sums = counts.map((_, first) => sum(counts.slice(first, first + length).map(weighted)))
  return sums.indexOf(Math.max(...sums))
}
