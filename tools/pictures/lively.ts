import { screenName } from "../../sim/inspect"
import type { Program } from "../../sim/program"
import { TICKS_PER_SECOND } from "../../src/engine/rules"
import { boot } from "../boot"

const SEARCH_TICKS = 75 * TICKS_PER_SECOND
export const STRETCH_TICKS = 10 * TICKS_PER_SECOND
/** A still is taken in the middle of the busiest spell of this length. */
const MOMENT_TICKS = TICKS_PER_SECOND / 2

export interface Stretch {
  firstTick: number
  stillTick: number
}

/** The part of a bot's run in which the most things move, going by the windows sent to the panel. */
export async function liveliestStretch(program: Program): Promise<Stretch> {
  const handheld = await boot(program)
  const windows: number[] = []
  while (handheld.tick < SEARCH_TICKS) {
    const frame = handheld.step()
    if (screenName(handheld) !== "play") break
    windows.push(frame.changedScreen ? 0 : frame.windows.length)
  }
  const firstTick = busiest(windows, STRETCH_TICKS)
  const moment = busiest(windows.slice(firstTick, firstTick + STRETCH_TICKS), MOMENT_TICKS)
  return { firstTick, stillTick: firstTick + moment + MOMENT_TICKS / 2 }
}

/** Where the `length` counts with the largest sum start. */
function busiest(counts: number[], length: number): number {
  const sums = counts.map((_, at) => counts.slice(at, at + length).reduce((sum, count) => sum + count))
  return sums.indexOf(Math.max(...sums))
}
