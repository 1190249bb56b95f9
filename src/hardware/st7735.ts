import * as ds from "@devicescript/core"
import { ST7735Driver } from "@devicescript/drivers"
import { SpiImageFlags } from "@devicescript/graphics"
import { PALETTE } from "../engine/data/tables"
import { Light, Panel, pollButtons } from "../engine/devices"
import { frame, frameBits } from "../engine/graphics/buffers"
import {
  finishWindows,
  markAllDirty,
  windowCount,
  windowHeights,
  windowLefts,
  windowTops,
  windowWidths,
} from "../engine/graphics/dirty"
import { COLUMN_COST_PIXELS, HEIGHT, PIXEL_BITS, WIDTH, WINDOW_COST_PIXELS } from "../engine/panel"
import { BLOCK_PIXELS } from "./blocks"
import { TILE_COLUMNS, TILE_HEIGHTS, TILE_ROWS, TILE_WIDTHS, TILES } from "./data/tiles"
import { yieldToFirmware } from "./firmware"
import { Native, spin } from "./native"
import { sendCommand } from "./services"
import { copyToTile, STRIP_BLOCKS, stripHeight, stripImage, stripWidth, tiles } from "./windows"
import {
  BACKLIGHT_PIN,
  BGR,
  CS_PIN,
  DC_PIN,
  FIRMWARE_TURN,
  INVERT,
  MOSI_PIN,
  OFFSET_X,
  OFFSET_Y,
  RESET_PIN,
  ROTATE_180,
  SCK_PIN,
  SPI_HZ,
} from "./wiring"

const LOW = ds.GPIOMode.OutputLow
const HIGH = ds.GPIOMode.OutputHigh
/** The driver's own landscape orientations, with the bit that swaps red and blue. */
const BGR_UPRIGHT = 0x48
const BGR_TURNED = 0x88
const SET_BRIGHTNESS_COMMAND = 0x2001
/** By `Light`, out of 255. */
const BACKLIGHT_DUTIES = hex`00 04 10 28 50 98 ff`

const IMAGE_FLAGS = SpiImageFlags.MODE_565 | SpiImageFlags.BY_COL
/** With room for the largest tile. */
const TILE_COST_PIXELS = WINDOW_COST_PIXELS + 700

const transfer = (ds as Native).spiXfer
const sendImage = (ds as Native).spiSendImage
/** The VM binds a method when it is read, which saves looking it up at every call. */
let setDc: (mode: ds.GPIOMode) => void
const rows = Buffer.from([0, 0, 0, WIDTH - 1 + OFFSET_X])
const columns = Buffer.alloc(4)

let light = Light.Full
let backlight: ds.LightBulb

export const panel: Panel = { bus: "SPI", canDim: BACKLIGHT_PIN >= 0, start, send, setLight, serveFirmware }

/** The firmware's light-bulb service dims a pin by PWM. */
export function useBacklight(role: ds.LightBulb): void {
  backlight = role
}

async function start(): Promise<void> {
  while (true) {
    try {
      await initialise()
      return
    } catch {
      await yieldToFirmware()
    }
  }
}

async function initialise(): Promise<void> {
  const dc = ds.gpio(DC_PIN)
  setDc = dc.setMode
  const cs = ds.gpio(CS_PIN)
  ;(ds as Native).spiConfigure(-1, MOSI_PIN, SCK_PIN, 0, SPI_HZ)
  // The driver's pauses are timed sleeps.
  ;(ds as Native).delay = spin
  await new ST7735Driver(frame, {
    cs,
    dc,
    reset: RESET_PIN < 0 ? undefined : ds.gpio(RESET_PIN),
    flip: ROTATE_180,
  }).init()
  // The panel has the bus to itself, so it stays selected.
  cs.setMode(LOW)
  if (INVERT) await command(hex`21`)
  if (BGR) {
    await command(hex`36`)
    await transfer(Buffer.from([ROTATE_180 ? BGR_TURNED : BGR_UPRIGHT]))
  }
  // Covers the noise in the panel's memory before there is light to see it by.
  markAllDirty()
  finishWindows()
  await send(0)
  await setLight(light)
}

async function setLight(level: Light): Promise<void> {
  light = level
  await command(level ? hex`29` : hex`28`) // DISPON, DISPOFF
  if (BACKLIGHT_PIN < 0) return
  const duty = BACKLIGHT_DUTIES[level]
  await sendCommand(backlight, SET_BRIGHTNESS_COMMAND, Buffer.from([duty, duty]))
}

async function command(code: Buffer): Promise<void> {
  setDc(LOW)
  await transfer(code)
  setDc(HIGH)
}

async function send(pixelsToPoll: number): Promise<void> {
  for (let index = 0; index < windowCount; index++) {
    let left = windowLefts[index]
    let top = windowTops[index]
    let width = windowWidths[index]
    let height = windowHeights[index]
    const tile = TILE_COLUMNS[width] + TILE_ROWS[height]
    const isTile = tile < TILES
    if (isTile) {
      width = TILE_WIDTHS[tile]
      height = TILE_HEIGHTS[tile]
    } else {
      height = stripHeight(height)
      width = stripWidth(width, height)
    }
    if (left + width > WIDTH) left = WIDTH - width
    if (top + height > HEIGHT) top = HEIGHT - height

    // In landscape the controller's rows are our x and its columns our y. The last row stays the panel's last.
    rows[1] = left + OFFSET_X
    columns[1] = top + OFFSET_Y
    columns[3] = top + height + (OFFSET_Y - 1)
    setDc(LOW)
    await transfer(hex`2b`) // RASET
    setDc(HIGH)
    await transfer(rows)
    setDc(LOW)
    await transfer(hex`2a`) // CASET
    setDc(HIGH)
    await transfer(columns)
    setDc(LOW)
    await transfer(hex`2c`) // RAMWR
    setDc(HIGH)

    if (isTile) {
      pixelsToPoll -= TILE_COST_PIXELS
      if (pixelsToPoll < 0) pixelsToPoll = pollButtons(TILE_COST_PIXELS)
      copyToTile[tile](frameBits, -left, top * -PIXEL_BITS)
      await sendImage(tiles[tile], PALETTE, IMAGE_FLAGS)
    } else pixelsToPoll = await sendStrips(left, top, width, height, pixelsToPoll - WINDOW_COST_PIXELS)
  }
}

/** Sends the pixels of a window that no tile fits, some columns at a time. Gives what is left of `pixelsToPoll`. */
async function sendStrips(
  left: number,
  top: number,
  width: number,
  height: number,
  pixelsToPoll: number,
): Promise<number> {
  const step = height === HEIGHT ? WIDTH / 2 : Math.idiv(BLOCK_PIXELS, height) * STRIP_BLOCKS
  for (const right = left + width; left < right; left += step) {
    const count = right - left < step ? right - left : step
    const cost = count * (height + COLUMN_COST_PIXELS)
    pixelsToPoll -= cost
    if (pixelsToPoll < 0) pixelsToPoll = pollButtons(cost)
    await sendImage(stripImage(left, top, count, height), PALETTE, IMAGE_FLAGS)
  }
  return pixelsToPoll
}

/** The firmware runs while we wait for a transfer, and this one holds only no-ops. */
async function serveFirmware(): Promise<void> {
  try {
    await command(FIRMWARE_TURN)
  } catch {
    // The panel has missed nothing.
    await yieldToFirmware()
  }
}
