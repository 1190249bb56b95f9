// Shows one whole frame, and reads the buttons often enough meanwhile.
import { finishWindows, markClean, windowCount } from "../graphics/dirty"
import { PIXELS_PER_MS } from "../graphics/display"
import { sinceListPolled } from "../graphics/list"
import { render } from "../graphics/render"
import { changingScreen, screenSent } from "../graphics/screen"
import { POLL_MS } from "../platform/devices"
import { readClock, restartClock, startedAt } from "./clock"
import { enterPhase, Phase } from "./phase"
import { noteTransfer, panel, restartPanel } from "./upkeep"
import { keepsReserve, releaseReserve, takeReserve } from "../platform/reserve"

/** A tick that has taken this long leaves room for a collection of the heap, which no estimate foresees. */
const BUSY_MS = 11
const BUSY_MARGIN_MS = 3

/** Since power-on. */
export let framesShown = 0

/** Renders what `draw` draws, and sends all that has changed. */
export async function showFrame(draw?: () => void): Promise<void> {
  await render(draw)
  enterPhase(Phase.Send)
  while (windowCount) {
    const spentMs = (await readClock()) - startedAt
    const msToPoll = (spentMs > BUSY_MS ? POLL_MS - BUSY_MARGIN_MS : POLL_MS) - sinceListPolled(spentMs)
    if (await trySending(msToPoll * PIXELS_PER_MS)) markClean()
    noteTransfer()
  }
  screenSent()
  framesShown++
}

/** After a failed transfer it leaves the whole frame to be sent. */
async function trySending(pixelsToPoll: number): Promise<boolean> {
  try {
    if (keepsReserve) releaseReserve()
    await panel.send(pixelsToPoll)
    if (keepsReserve) takeReserve()
  } catch (error) {
    await restartPanel(error)
    finishWindows()
    return false
  }
  return true
}

/** Shows a frame outside the ticks of play. The clock waits for a new screen. */
export async function present(draw?: () => void): Promise<void> {
  const newScreen = changingScreen
  await showFrame(draw)
  if (newScreen) await restartClock()
}
