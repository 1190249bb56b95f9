// Working out a sprite's window takes about 0.2 ms. While a scene is so crowded that the whole frame is sent
// anyway, that work is left out.
import { PIXELS_PER_MS } from "../panel"
import { FRAME_COST_PIXELS, windowCost } from "./dirty"

/** Windows are tried again after this many frames... */
const RETRY_FRAMES = 48
/** ...and the sprites that change are counted in every fourth, to see whether the crowd has thinned. */
const COUNT_MASK = 3
const PLAN_PIXELS_PER_SPRITE = PIXELS_PER_MS >> 2

/** How many more frames are to be sent whole without a try at windows. */
export let crowdedFrames = 0
/** The crowd has thinned when fewer sprites than this change. It is 0 after a frame that was not crowded. */
let crowdSize = 0

/** Whether this frame's sprites need comparing with the last's. */
export function comparing(): boolean {
  return !(crowdedFrames & COUNT_MASK)
}

/** After each frame's sprites, with how many had changed if they were `compared`. */
export function noteChanges(compared: boolean, changes: number): void {
  if (crowdedFrames) crowdedFrames = compared && changes < crowdSize ? 0 : crowdedFrames - 1
  else if (windowCost + changes * PLAN_PIXELS_PER_SPRITE > FRAME_COST_PIXELS) {
    // One busy frame, such as an explosion's, is no crowd.
    if (crowdSize) crowdedFrames = RETRY_FRAMES
    crowdSize = changes - (changes >> 3)
  } else crowdSize = 0
}
