/** A handheld, as its file in `boards/` describes it once it has been checked. Pins are GPIO numbers. */
export interface Board {
  name: string
  title: string
  /** DeviceScript's name for the stock board whose firmware it runs, such as `pico`. */
  module: string
  display: SpiDisplay | I2cDisplay
  /** Either `up down left right a b`, or `up down left right up2 down2 left2 right2`. */
  buttons: Partial<Record<ButtonName, number>>
  buzzer?: number
}

export interface SpiDisplay {
  controller: "st7735"
  mhz: number
  pins: { sck: number; mosi: number; cs: number; dc: number; reset?: number; backlight?: number }
  offsetX: number
  offsetY: number
  bgr: boolean
  invert: boolean
  rotate180: boolean
}

export interface I2cDisplay {
  controller: "ssd1306" | "sh1106"
  khz: number
  pins: { sda: number; scl: number }
  rotate180: boolean
}

/** The bits of `Button` in `src/engine/input.ts`. On two pads, A is the right pad's right and B its down. */
export const BUTTON_BITS = {
  up: 1,
  down: 2,
  left: 4,
  right: 8,
  a: 16,
  right2: 16,
  b: 32,
  down2: 32,
  up2: 64,
  left2: 128,
  start: 256,
} as const

export type ButtonName = keyof typeof BUTTON_BITS

export function buttonNames(board: Board): ButtonName[] {
  return Object.keys(board.buttons) as ButtonName[]
}

export function hasTwoPads(board: Board): boolean {
  return board.buttons.up2 !== undefined
}

export function isColour(board: Board): boolean {
  return board.display.controller === "st7735"
}
