import { Image } from "@devicescript/graphics"

// All that the engine knows of hardware. A board's entry file fills it in from src/hardware.

export interface Panel {
  /** Brings the panel up, from power-on or after a failed transfer. It waits until there is one. */
  start(): Promise<void>
  /** Shows `window` at (x, y), or throws. On a mono panel `bytes` is a spare byte and then its pixels. */
  send(x: number, y: number, width: number, height: number, window: Image, bytes: Buffer): Promise<void>
  /** Gives the firmware a turn without a timed sleep, which can freeze a Pico. */
  serveFirmware(): Promise<void>
}

export interface Devices {
  panel: Panel
  /** The `Button` bits that are down now. */
  readButtons: () => number
  /** Starts a square wave and returns at once. Absent on a board with no buzzer. */
  playTone?: (periodUs: number, highUs: number, durationMs: number) => Promise<void>
  entropy: () => number
}
