import { type OledController, type TftController, TFTS } from "../panels/controllers"

/** A handheld, as its file in `boards/` describes it once it has been checked. Pins are GPIO numbers. */
export interface Board {
  name: string
  title: string
  /** Published handhelds that are wired this way. */
  fits?: string
  /** DeviceScript's name for the stock board whose firmware it runs, such as `pico`. */
  module: string
  /** It is built on a bare RP2040, which runs the Pico's firmware and has pins that a Pico keeps to itself. */
  isBareRp2040?: boolean
  display: Display
  /** Either `up down left right a b`, or `up down left right up2 down2 left2 right2`; and perhaps `start`. */
  buttons: Partial<Record<ButtonName, number>>
  /** The buttons join their pins to 3V3, and not to ground. */
  buttonsActiveHigh: boolean
  buzzer?: number
}

export type Display = SpiDisplay | I2cDisplay
export type SpiDisplay = TftDisplay | SpiOledDisplay

/** How a plain program's picture would come out on this panel, as it is mounted. */
export interface Orientation {
  rotate180: boolean
  mirrorX: boolean
  mirrorY: boolean
}

export interface SpiPins {
  sck: number
  mosi: number
  cs?: number
  dc: number
  reset?: number
}

interface SpiBus {
  mhz: number
  /** Absent if the build is to choose. */
  spiMode?: 0 | 3
}

export interface TftDisplay extends Orientation, SpiBus {
  controller: TftController
  pins: SpiPins & { backlight?: number }
  width: number
  height: number
  /** The controller's address of the top left pixel. */
  offsetX: number
  offsetY: number
  bgr: boolean
  invert: boolean
  /** A plain program's picture would come out a quarter turn clockwise, besides its `Orientation`. */
  rotate90: boolean
}

export interface SpiOledDisplay extends Orientation, SpiBus {
  controller: OledController
  pins: SpiPins
}

export interface I2cDisplay extends Orientation {
  controller: OledController
  khz: number
  pins: { sda: number; scl: number; reset?: number }
}

/** The two sizes that games are drawn for. */
export const COLOUR_LAYOUT = { width: 160, height: 128 }
export const MONO_LAYOUT = { width: 128, height: 64 }

/** The bits of `Button` in `src/engine/platform/input.ts`. On two pads, A is the right pad's right and B its down. */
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

export function isTft(display: Display): display is TftDisplay {
  return display.controller in TFTS
}

export function isSpi(display: Display): display is SpiDisplay {
  return "mhz" in display
}

/** The axes along which the controller must mirror the picture. A half turn is both. */
export function flipsOf({ rotate180, mirrorX, mirrorY }: Orientation): { x: boolean; y: boolean } {
  return { x: rotate180 ? !mirrorX : mirrorX, y: rotate180 ? !mirrorY : mirrorY }
}

/** The directions in which a TFT's controller must fill its memory, for the picture to be upright. */
export function scanOf(display: Orientation & Pick<TftDisplay, "controller" | "rotate90">): {
  mirrorRows: boolean
  mirrorColumns: boolean
} {
  const { x, y } = flipsOf(display)
  const [mirrorRows, mirrorColumns] = display.rotate90 ? [y, x] : [x, !y]
  return { mirrorRows, mirrorColumns: mirrorColumns !== TFTS[display.controller].reversedColumns }
}

export function panelSize(display: Display): { width: number; height: number } {
  const { width, height } = isTft(display) ? display : MONO_LAYOUT
  return { width, height }
}

/** Whether it shows the colour layout. A smaller TFT shows the mono one. */
export function isColour({ display }: Board): boolean {
  const { width, height } = panelSize(display)
  return width >= COLOUR_LAYOUT.width && height >= COLOUR_LAYOUT.height
}

/** Where the game's picture lies on the panel: in its middle. */
export function layoutRect(board: Board): { x: number; y: number; width: number; height: number } {
  const layout = isColour(board) ? COLOUR_LAYOUT : MONO_LAYOUT
  const { width, height } = panelSize(board.display)
  return { x: (width - layout.width) / 2, y: Math.floor((height - layout.height) / 2), ...layout }
}
