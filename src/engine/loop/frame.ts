// Shows one whole frame, and reads the buttons often enough meanwhile.
import { crowdedFrames } from "../graphics/crowd"
import { finishWindows, markClean, windowCount } from "../graphics/dirty"
import { PIXELS_PER_MS } from "../graphics/display"
import { render } from "../graphics/render"
import { changingScreen, overlay, screenSent } from "../graphics/screen"
import { allowOverlayShapes } from "../graphics/shapes"
import { spriteCount } from "../graphics/sprites"
import { POLL_MS } from "../platform/devices"
import { latchButtons } from "../platform/input"
import { readClock, restartClock, startedAt } from "./clock"
import { enterPhase, Phase } from "./phase"
import { noteTransfer, panel, restartPanel } from "./upkeep"

/** Past either of these, the buttons may need reading before a frame is rendered. */
const FEW_SPRITES = 8
const LONG_PREPARATION_MS = 11
/** A busy frame leaves room for a collection of the heap, which no estimate foresees. */
const BUSY_MARGIN_MS = 3

/** Since power-on. */
export let framesShown = 0
/** From the start of the last tick that sent anything until it did. */
let preparedMs = 0

/** Renders the sprites that have been drawn since the last frame, and sends all that has changed. */
export async function showFrame(): Promise<void> {
  if (overlay) {
    allowOverlayShapes()
    overlay()
  }
  const isBusy = preparedMs > LONG_PREPARATION_MS || (spriteCount > FEW_SPRITES && !crowdedFrames)
  const pollAt = isBusy ? await pollBeforeRendering() : startedAt + POLL_MS
  render()
  enterPhase(Phase.Send)
  while (windowCount) {
    const now = await readClock()
    preparedMs = now - startedAt
    if (await trySending((pollAt - now) * PIXELS_PER_MS)) markClean()
    noteTransfer()
  }
  screenSent()
  framesShown++
}

/** Reads the buttons if rendering would leave them too long, and returns the time of the next reading. */
async function pollBeforeRendering(): Promise<number> {
  const now = await readClock()
  // Rendering takes up to about two thirds of a millisecond a sprite.
  if (3 * (now - startedAt) + 2 * spriteCount <= 3 * (POLL_MS - BUSY_MARGIN_MS))
    return startedAt + (POLL_MS - BUSY_MARGIN_MS)
  latchButtons()
  return now + (POLL_MS - BUSY_MARGIN_MS)
}

/** After a failed transfer it leaves the whole frame to be sent. */
async function trySending(pixelsToPoll: number): Promise<boolean> {
  try {
    await panel.send(pixelsToPoll)
  } catch (error) {
    await restartPanel(error)
    finishWindows()
    return false
  }
  return true
}

/** Shows a frame outside the ticks of play. The clock waits for a new screen. */
export async function present(): Promise<void> {
  const newScreen = changingScreen
  await showFrame()
  if (newScreen) await restartClock()
}
