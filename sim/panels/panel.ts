import type { Waits } from "./waits"

export interface Rect {
  x: number
  y: number
  width: number
  height: number
}

/** A model of a display module: its controller's memory and registers, and the pixels that they drive. */
export interface Panel {
  readonly width: number
  readonly height: number
  readonly waits: Waits
  /** What someone holding the handheld upright sees, as RGBA rows. Black while the panel is off. */
  picture(): Uint8ClampedArray
  /** The parts of the picture written since the last call, one for each window. */
  takeWindows(): Rect[]
  /** A pulse on the reset line. */
  reset(): void
  /** Everything that `restore` needs to go back to this moment. */
  save(): unknown
  restore(saved: unknown): void
}

export interface SpiPanel extends Panel {
  /** Bytes clocked in while chip select is low. `isData` is the level of the DC line. */
  write(bytes: Uint8Array, isData: boolean): void
  /** One edge too many on the clock line, as from a loose wire. */
  strayClockEdge(): void
  /** Chip select has risen, so the next edge starts a byte. */
  deselect(): void
  /** On a TFT, the share of the time that the backlight is on. It starts at 1, as when it is wired to 3V3. */
  setBacklight?(duty: number): void
}

export interface I2cPanel extends Panel {
  /** The 7-bit address that it acknowledges. */
  readonly address: number
  /** One write transaction, without the address byte. */
  write(bytes: Uint8Array): void
}
