// Sends each worker to whatever needs him next. It acts on what it saw a reaction time ago, and presses no
// faster than a person.
import { jammedAt, jammedBelt, soonest } from "./rules/belts"
import { ticks } from "./rules/run"
import { mode } from "./rules/tally"
import { Mode, NO_BELT, REACTION_TICKS, Side } from "./rules/constants"
import { workers } from "./rules/workers"

const PRESS_GAP_TICKS = 8

/** A ring buffer of the belt that it wanted each worker at, with a pair for each recent tick. */
const recentTargets = Buffer.alloc(2 * REACTION_TICKS)
const readyAt = [0, 0]

export function resetBot(): void {
  for (let at = 0; at < 2 * REACTION_TICKS; at++) recentTargets[at] = at & 1
  readyAt[Side.Right] = readyAt[Side.Left] = 0
}

export function bot(): number {
  return steer(Side.Right) | (steer(Side.Left) << 2)
}

/** Returns 1 for up, 2 for down, or 0. */
function steer(side: Side): number {
  const worker = workers[side]
  const at = 2 * (ticks % REACTION_TICKS) + side
  const gap = recentTargets[at] - worker.belt
  let wish = worker.teeteringBelt
  if (jammedBelt !== NO_BELT && (jammedBelt & 1) === side) {
    if (wish === NO_BELT || worker.teeteringSince > jammedAt) wish = jammedBelt
  }
  recentTargets[at] = wish === NO_BELT ? soonest[side] : wish

  if (!gap || ticks < readyAt[side]) return 0
  readyAt[side] = ticks + PRESS_GAP_TICKS
  return gap > 0 === (mode !== Mode.Crazy) ? 1 : 2
}
