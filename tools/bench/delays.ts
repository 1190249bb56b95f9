import { TICKS_PER_SECOND } from "../../src/engine/rules"
import { Phase } from "../../src/engine/phase"
import type { Played } from "./play"

const SLOTS = 32

/**
 * How far the glass fell behind the game. The loop keeps a frame short by leaving windows for later, so
 * frame times alone would not show a scene that is too heavy.
 */
export class Delays {
  /** The longest that a sprite waited for its window. */
  spriteMs = 0
  /** The longest that the background had something unsent. No one change waited longer. */
  backgroundMs = 0
  private spriteTicks = Array<number>(SLOTS).fill(0)
  private backgroundTicks = 0

  add({ handheld: { device }, frame }: Played): void {
    const skipped = frame.phaseMs[Phase.Send] === 0
    const waiting = device.waitingSlots
    this.spriteTicks = this.spriteTicks.map((ticks, slot) =>
      skipped || (waiting >> slot) & 1 ? ticks + 1 : 0,
    )
    this.backgroundTicks = skipped || device.regionBytes ? this.backgroundTicks + 1 : 0
    this.spriteMs = Math.max(this.spriteMs, (1000 * Math.max(...this.spriteTicks)) / TICKS_PER_SECOND)
    this.backgroundMs = Math.max(this.backgroundMs, (1000 * this.backgroundTicks) / TICKS_PER_SECOND)
  }
}
