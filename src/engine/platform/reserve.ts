// Keeps a place on the heap for sending a frame. The firmware needs 1 KB in one piece for that, and the collector
// moves nothing, so a game that makes objects as it plays can scatter a few dozen through all of the free space.
// The reserve is held while the game's code runs, and let go only while the frame is sent.
import { PIXEL_BITS } from "../graphics/display"

/** The firmware's buffer, and the calls and images that sending makes on the way to it. */
const RESERVE_BYTES = 1400

type Marked = { makesObjects?: boolean }

/** Unless it is set, the build leaves all of this out. */
let anyMakesObjects = false
export let keepsReserve = false
export let reserve: Buffer

/** The build calls this for a game that makes objects as it plays. A mono panel leaves 18 KB more heap, and needs none. */
export function markMakesObjects(game: object): void {
  if (PIXEL_BITS > 1) anyMakesObjects = (game as Marked).makesObjects = true
}

/** Before a game starts. The reserve then lasts through its menus, while its objects are still alive. */
export function keepReserveFor(game: object): void {
  if (anyMakesObjects) {
    keepsReserve = !!(game as Marked).makesObjects
    releaseReserve()
  }
}

export function takeReserve(): void {
  reserve = Buffer.alloc(RESERVE_BYTES)
}

export function releaseReserve(): void {
  reserve = undefined
}
