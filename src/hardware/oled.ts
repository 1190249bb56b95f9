// An SSD1306, or its lookalike the SH1106, on I2C.
import * as ds from "@devicescript/core"
import { SSD1306Driver } from "@devicescript/drivers"
import { Image } from "@devicescript/graphics"
import { Light, Panel } from "../engine/devices"
import { Native, yieldToFirmware } from "./native"
import { sendCommand, serveUntil } from "./services"
import { IS_SH1106, NO_PANEL_MESSAGE, ROTATE_180 } from "./wiring"

/** With no panel, the LED is on and off for this long between two tries. */
const BLINK_MS = 250
const STATUS_LIGHT_COMMAND = 0x84
/** By `Light`. */
const CONTRASTS = hex`00 00 10 30 60 a8 ff`
const SET_CONTRAST = 0x81
const DISPLAY_OFF = 0xae
const DISPLAY_ON = 0xaf
/** The SH1106 has 132 columns, with the glass in the middle. */
const SH1106_FIRST_COLUMN = 2
/** It takes some of the driver's SSD1306 bytes for other commands. These set start line 0, and its converter on. */
const SH1106_REPAIRS = hex`00 40 ad 8b`
const PIXELS_FOLLOW = 0x40

const transact = (ds as Native)._i2cTransaction
let address: 0x3c | 0x3d = 0x3c
/** Commands follow: set the columns, then set the pages. */
const bounds = Buffer.from(hex`00 21 00 00 22 00 00`)

let light = Light.Full
let control: ds.Control

// The compiler takes no shorthand for an imported name.
export const panel: Panel = {
  bus: "I2C",
  canDim: true,
  start,
  send,
  setLight,
  serveFirmware: yieldToFirmware,
}

async function start(): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      const driver = new SSD1306Driver({ width: 128, height: 64, devAddr: address })
      await driver.init()
      if (IS_SH1106) await write(SH1106_REPAIRS)
      if (ROTATE_180) await driver.rotate(false)
      await setLight(light)
      return
    } catch {
      address = address === 0x3c ? 0x3d : 0x3c
    }
    if (tries & 1) continue
    console.log(NO_PANEL_MESSAGE)
    await showStatus(hex`ff 00 00 00`)
    await showStatus(hex`00 00 00 00`)
  }
}

/** Red, green, blue, and how slowly to fade. */
async function showStatus(colour: Buffer): Promise<void> {
  if (!control) control = new ds.Control("control[int:0]")
  await sendCommand(control, STATUS_LIGHT_COMMAND, colour)
  await serveUntil(ds.millis() + BLINK_MS)
}

async function setLight(level: Light): Promise<void> {
  light = level
  await write(Buffer.from([0, SET_CONTRAST, CONTRASTS[level], level ? DISPLAY_ON : DISPLAY_OFF]))
}

async function write(bytes: Buffer): Promise<void> {
  if (await transact(address, bytes)) throw new Error("I2C")
}

async function send(
  x: number,
  y: number,
  width: number,
  height: number,
  window: Image,
  bytes: Buffer,
): Promise<void> {
  if (IS_SH1106) {
    // It has no windows, only a cursor that moves along one page of eight rows.
    const column = x + SH1106_FIRST_COLUMN
    const pageBytes = Buffer.alloc(1 + width)
    const page = Image.alloc(width, 8, 1, pageBytes, 1)
    pageBytes[0] = PIXELS_FOLLOW
    for (let row = 0; row < height; row += 8) {
      page.drawImage(window, 0, -row)
      await write(Buffer.from([0, 0xb0 | ((y + row) >> 3), column & 15, 0x10 | (column >> 4)]))
      await write(pageBytes)
    }
  } else {
    bounds[2] = x
    bounds[3] = x + width - 1
    bounds[5] = y >> 3
    bounds[6] = (y + height - 1) >> 3
    bytes[0] = PIXELS_FOLLOW
    // Not through `write`: calls are dear on this path.
    if ((await transact(address, bounds)) || (await transact(address, bytes))) throw new Error("I2C")
  }
}
