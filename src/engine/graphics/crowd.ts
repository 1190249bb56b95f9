// Working out a sprite's window takes about 0.2 ms. While a scene is so crowded that the whole frame is sent
// anyway, that work is left out.
import { PIXELS_PER_MS } from "./display"
import { FRAME_COST_PIXELS, windowCost } from "./dirty"

/** Fewer crowded frames in a row, such as an explosion's, change nothing. */
const MIN_STREAK = 3
/** The wait before windows are tried again doubles each time that they cost too much, up to 2 to the power of this. */
const MAX_STREAK = 7
/** Meanwhile the sprites that change are counted in every sixteenth frame, to see whether the crowd has thinned. */
const COUNT_MASK = 15
const PLAN_PIXELS_PER_SPRITE = PIXELS_PER_MS >> 2

/** How many more frames are to be sent whole without trying windows. */
export let crowdedFrames = 0
/** The frames in a row whose windows cost too much. */
let streak = 0
/** The crowd has thinned when fewer sprites than this change. */
let crowdSize = 0

/** Whether this frame's sprites need comparing with the last's. */
export function comparing(): boolean {
  return !(crowdedFrames & COUNT_MASK)
}

/** After each frame's sprites, with how many had changed if they were `compared`. */
export function noteChanges(compared: boolean, changes: number): void {
  if (crowdedFrames) crowdedFrames = compared && changes < crowdSize ? 0 : crowdedFrames - 1
  else if (compared && windowCost + changes * PLAN_PIXELS_PER_SPRITE > FRAME_COST_PIXELS) {
    if (streak < MAX_STREAK) streak++
    if (streak >= MIN_STREAK) crowdedFrames = (1 << streak) - 1
    crowdSize = changes - (changes >> 3)
  } else streak = 0
}

export function forgetCrowd(): void {
  crowdedFrames = streak = 0
}
