import { latchButtons } from "./input"
import { PIXELS_PER_MS } from "../graphics/display"

// All that the engine knows of hardware. A board's entry file fills it in from src/hardware.

/** The player's five levels of brightness come after `Dimmed`. */
export enum Light {
  Off,
  Dimmed,
  Full = 6,
}

/** How long the buttons are meant to go unread. It leaves a margin, so that a press of 20 ms is seen. */
export const POLL_MS = 17

export interface Panel {
  /** The message of a failed transfer's error starts with this. */
  bus: "SPI" | "I2C"
  /** If not, all levels of light but `Off` look alike. */
  canDim: boolean
  /** Brings the panel up, from power-on or after a failed transfer. It waits until there is one. */
  start(): Promise<void>
  /**
   * Sends the windows of graphics/dirty.ts from the frame, or throws. It must call `pollButtons` before it has
   * done `pixelsToPoll` pixels' worth of work.
   */
  send(pixelsToPoll: number): Promise<void>
  /**
   * For a bus on which faults go unnoticed: resends part of what the panel may have misread. It is
   * called between frames, takes about 2 ms if `hasTime` and next to none otherwise, and throws as `send` does.
   */
  refresh?(hasTime: boolean): Promise<void>
  /** Throws as `send` does, and then the next `start` sets it. */
  setLight(level: Light): Promise<void>
  /** Gives the firmware a turn without a timed sleep, which can freeze a Pico. */
  serveFirmware(): Promise<void>
  /**
   * As `serveFirmware`, but the core sleeps for about `ms`, and up to 2 ms more. Absent where the bus cannot
   * time it.
   */
  idle?: (ms: number) => Promise<void>
}

export interface Devices {
  panel: Panel
  /** The `Button` bits that are down now. */
  readButtons: () => number
  /** Starts a square wave and returns at once. Absent on a board with no buzzer. */
  playTone?: (periodUs: number, highUs: number, durationMs: number) => Promise<void>
  /** True on an ESP32-S2. */
  hasSmallHeap?: boolean
  entropy: () => number
  /** What flash holds under a key of up to 13 characters: empty if nothing, and absent if it cannot say. */
  readStored: (key: Buffer) => Promise<Buffer | undefined>
  /** Takes longer than a frame, and returns whether flash is known to hold it. */
  writeStored: (key: Buffer, value: Buffer) => Promise<boolean>
}

export let devices: Devices

/**
 * Reads the buttons before a transfer of this cost, and returns the pixels that may follow it before the next
 * reading.
 */
export function pollButtons(costPixels: number): number {
  latchButtons()
  return POLL_MS * PIXELS_PER_MS - costPixels
}

export function useDevices(board: Devices): void {
  devices = board
}
