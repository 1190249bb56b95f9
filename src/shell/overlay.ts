import { frameMs, overruns } from "../engine/loop"
import { OVERLAY_Y } from "./data/pages"
import { showBadge } from "./words"

const UPDATE_TICKS = 30

let worstMs = 0
let overrunsBefore = 0

/** Once a tick of play. Shows the longest frame since the last update, and the run's late ticks. */
export function showFrameTime(runTicks: number): void {
  if (runTicks === 1) overrunsBefore = overruns
  else if (frameMs > worstMs) worstMs = frameMs
  if (runTicks % UPDATE_TICKS) return
  showBadge(`${worstMs}MS +${overruns - overrunsBefore}`, 0, OVERLAY_Y)
  worstMs = 0
}
