import { PAUSE, PAUSE_TICKS_AT } from "../engine/formats"
import { times } from "./art"

/**
 * The table from buttons to a mode's actions. Pause needs all of `pauseButtons` held for `pauseTicks`: a
 * button that play never touches for 1, or where none is free, A and B for a second.
 */
export function controls(
  bindings: [button: number, action: number][],
  pauseButtons: number,
  pauseTicks = 1,
): Buffer {
  const table = times(PAUSE_TICKS_AT, (held) =>
    bindings.reduce(
      (actions, [button, action]) => (held & button ? actions | action : actions),
      (held & pauseButtons) === pauseButtons ? PAUSE : 0,
    ),
  )
  return Buffer.from([...table, pauseTicks])
}
