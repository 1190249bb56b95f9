// The parts of the background that the panel has yet to be sent.
import { latchButtons } from "./input"
import { HEIGHT, WIDTH, WINDOW_COST_PIXELS } from "./panel"

const MAX_REGIONS = 8
const DRAWS_PER_POLL = 16

/** Left, top, right and bottom of each, oldest first. */
export const regions = Buffer.alloc(4 * MAX_REGIONS)
export let regionBytes = 0
/** From a new screen's first stroke until it has all been sent. Game time stands still meanwhile. */
export let changingScreen = false

let draws = 0

export function touchEverything(): void {
  regionBytes = 0
  changingScreen = false
  touch(0, 0, WIDTH, HEIGHT)
  changingScreen = true
}

/** Has a rectangle of the background sent. It must lie on the screen. */
export function touch(left: number, top: number, width: number, height: number): void {
  if (changingScreen) {
    keepListening()
    return
  }
  let right = left + width
  let bottom = top + height
  let at = 0
  for (; at < regionBytes; at += 4) {
    const oldLeft = regions[at]
    const oldTop = regions[at + 1]
    const oldRight = regions[at + 2]
    const oldBottom = regions[at + 3]
    const newLeft = oldLeft < left ? oldLeft : left
    const newTop = oldTop < top ? oldTop : top
    const newRight = oldRight > right ? oldRight : right
    const newBottom = oldBottom > bottom ? oldBottom : bottom
    const apart = (oldRight - oldLeft) * (oldBottom - oldTop) + width * height + WINDOW_COST_PIXELS
    // The last region takes whatever does not fit.
    if ((newRight - newLeft) * (newBottom - newTop) <= apart || at === 4 * (MAX_REGIONS - 1)) {
      left = newLeft
      top = newTop
      right = newRight
      bottom = newBottom
      break
    }
  }
  if (at === regionBytes) regionBytes += 4
  regions[at] = left
  regions[at + 1] = top
  regions[at + 2] = right
  regions[at + 3] = bottom
}

/** Records that the oldest region has been sent up to column `sentTo`. */
export function shrinkOldestRegion(sentTo: number): void {
  regions[0] = sentTo
  if (sentTo < regions[2]) return
  regions.rotate(4)
  regionBytes -= 4
  if (!regionBytes) changingScreen = false
}

/** Drawing a whole screen takes longer than a short press lasts. */
export function keepListening(): void {
  if (++draws < DRAWS_PER_POLL) return
  draws = 0
  latchButtons()
}
