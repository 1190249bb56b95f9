import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"

export const TICK_MS = 1000 / TICKS_PER_SECOND
/** The most time that is made up after the browser stalls. The rest is dropped. */
const MAX_LAG_MS = 100
/** Without this leeway, a display that refreshes in step with the ticks would get none and two by turns. */
const LEEWAY_MS = 3

/** Keeps the device's clock level with the browser's, so that a frame too slow for the chip is slow here. */
export class Pacer {
  /** The share of real time. */
  speed = 1
  /** How far the device's clock is behind. */
  private owedMs = 0

  /** `step` runs a tick and returns the device's milliseconds from its start to the next one's. */
  run(elapsedMs: number, step: () => number): void {
    this.owedMs = Math.min(this.owedMs + elapsedMs * this.speed, MAX_LAG_MS)
    for (let dueAt = -LEEWAY_MS; this.owedMs > dueAt; dueAt = LEEWAY_MS) this.owedMs -= step()
  }
}
