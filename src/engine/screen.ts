// Decides what is sent to the panel in the time that a frame has.
import { millis, sleep } from "@devicescript/core"
import { background } from "./canvas"
import { latchButtons } from "./input"
import { regionBytes, regions, shrinkOldestRegion, touchEverything } from "./regions"
import { clearSprites, sendSlot, sendWindow, waitingSlots } from "./sprites"
import { forgetNumbers } from "./text"

/** With a window on top, this keeps the gap between two looks at the buttons under 20 ms. */
const POLL_AFTER_MS = 14

/** When the player's slots take all of the time, something else is sent after this many frames anyway. */
const MAX_STARVED_FRAMES = 3
/** Unless the frame is already this far past its deadline. */
const MAX_OVERTIME_MS = 8

let starvedFrames = 0
let backgroundsTurn = false
let urgentSlots = 0
/** The slots that have had their turn in this round. */
let servedSlots = 0

/**
 * Starts a new screen, with no sprites. `playerSlots` has a bit for each slot that answers the buttons:
 * these are sent first, however short time is.
 */
export function clearScreen(colour: number, playerSlots: number): void {
  urgentSlots = playerSlots
  background.fill(colour)
  clearSprites()
  forgetNumbers()
  touchEverything()
}

/** Changes the slots that `clearScreen` was given. */
export function setPlayerSlots(playerSlots: number): void {
  urgentSlots = playerSlots
}

/**
 * Sends windows until `deadline`, and says whether that was all of them. The rest wait for the next frame,
 * and go in turns so that none starves. `polledAt` is when the buttons were last read.
 */
export async function sendChanges(deadline: number, polledAt: number): Promise<boolean> {
  while (waitingSlots | regionBytes) {
    // The clock stands still until the fiber yields.
    await sleep(0)
    const now = millis()
    if (now - polledAt >= POLL_AFTER_MS) {
      latchButtons()
      polledAt = now
    }
    let slots = waitingSlots & urgentSlots
    if (!slots) {
      if (now >= deadline) {
        if (++starvedFrames <= MAX_STARVED_FRAMES || now >= deadline + MAX_OVERTIME_MS) return false
      }
      starvedFrames = 0
      // The background takes every other turn.
      backgroundsTurn = !backgroundsTurn
      if (regionBytes && (backgroundsTurn || !waitingSlots)) {
        shrinkOldestRegion(await sendWindow(regions[0], regions[1], regions[2], regions[3]))
        continue
      }
      if (!(waitingSlots & ~servedSlots)) servedSlots = 0
      slots = waitingSlots & ~servedSlots
    }
    const lowest = slots & -slots
    servedSlots |= lowest
    await sendSlot(lowest)
  }
  return true
}
