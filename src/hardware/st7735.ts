import * as ds from "@devicescript/core"
import { ST7735Driver } from "@devicescript/drivers"
import { Image, SpiImageFlags } from "@devicescript/graphics"
import { background } from "../engine/canvas"
import { PALETTE } from "../engine/data/tables"
import { Light, Panel } from "../engine/devices"
import { Native, spin, yieldToFirmware } from "./native"
import { sendCommand } from "./services"
import {
  BACKLIGHT_PIN,
  BGR,
  CS_PIN,
  DC_PIN,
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

const transfer = (ds as Native).spiXfer
const sendImage = (ds as Native).spiSendImage
/** The VM binds a method when it is read, which saves looking it up at every call. */
let setDc: (mode: ds.GPIOMode) => void
const range = Buffer.alloc(4)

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
  await new ST7735Driver(background, {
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
  await send(0, 0, background.width, background.height, background)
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

/** In landscape the controller's rows are our x and its columns our y. Flat, since calls are dear here. */
async function send(x: number, y: number, width: number, height: number, window: Image): Promise<void> {
  setDc(LOW)
  await transfer(hex`2b`) // RASET
  setDc(HIGH)
  range[1] = x + OFFSET_X
  range[3] = x + width + (OFFSET_X - 1)
  await transfer(range)
  setDc(LOW)
  await transfer(hex`2a`) // CASET
  setDc(HIGH)
  range[1] = y + OFFSET_Y
  range[3] = y + height + (OFFSET_Y - 1)
  await transfer(range)
  setDc(LOW)
  await transfer(hex`2c`) // RAMWR
  setDc(HIGH)
  await sendImage(window, PALETTE, SpiImageFlags.MODE_565 | SpiImageFlags.BY_COL)
}

/** The firmware runs while any transfer is in flight, and this one is the controller's no-op. */
async function serveFirmware(): Promise<void> {
  try {
    await command(hex`00`)
  } catch {
    // The panel has missed nothing.
    await yieldToFirmware()
  }
}
