// An OLED on I2C.
import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"
import { Light, Panel, pollButtons } from "../engine/platform/devices"
import { frame, frameBytes } from "../engine/graphics/buffers"
import {
  allDirty,
  finishWindows,
  markAllDirty,
  windowCount,
  windowHeights,
  windowLefts,
  windowTops,
  windowWidths,
} from "../engine/graphics/dirty"
import { HEIGHT, WINDOW_COST_PIXELS } from "../engine/graphics/display"
import { idleOnBus, yieldToFirmware } from "./firmware"
import { Native } from "./native"
import { lightCommands } from "./oled-light"
import { resetPanel } from "./reset"
import { sendCommand, serveUntil } from "./services"
import { HAS_IDLE_BUS, IS_PAGED, NO_PANEL_MESSAGE, OFFSET_X, writeSetUp } from "./wiring"

/** With no panel, the LED is on and off for this long between two tries. */
const BLINK_MS = 250
const STATUS_LIGHT_COMMAND = 0x84
const PIXELS_FOLLOW = 0x40
/** The narrowest part that a window is split into. A shorter transfer is not worth its overhead. */
const MIN_COLUMNS = 16
/** At full height, this many columns take most of the time between two readings of the buttons. */
const MAX_COLUMNS = 88

const transact = (ds as Native)._i2cTransaction
// Looking a native function up by name takes longer than calling it.
const allocImage = Image.alloc
const allocBuffer = Buffer.alloc
let address: 0x3c | 0x3d = 0x3c
/** Commands follow: set the columns, whose last stays the panel's last, then set the pages. */
const bounds = Buffer.from(hex`00 21 00 7f 22 00 00`)

let light = Light.Full
let sentWhole = false
let control: ds.Control

export const panel: Panel = {
  bus: "I2C",
  canDim: true,
  start,
  send,
  setLight,
  serveFirmware: yieldToFirmware,
  idle: HAS_IDLE_BUS ? idleOnBus : undefined,
}

async function start(): Promise<void> {
  await resetPanel()
  for (let tries = 1; ; tries++) {
    try {
      sentWhole = false
      await writeSetUp(writeCommands)
      // Overwrites the random pixels in the panel's memory before it is lit.
      markAllDirty()
      finishWindows()
      await send(0)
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

/** Sets the module's LED for one blink. `colour` is red, green, blue, and how slowly to fade. */
async function showStatus(colour: Buffer): Promise<void> {
  if (!control) control = new ds.Control("control[int:0]")
  await sendCommand(control, STATUS_LIGHT_COMMAND, colour)
  await serveUntil(ds.millis() + BLINK_MS)
}

async function setLight(level: Light): Promise<void> {
  light = level
  await writeCommands(lightCommands(level))
}

/** A first byte of 0 says that commands follow. */
async function writeCommands(commands: Buffer): Promise<void> {
  const bytes = allocBuffer(1 + commands.length)
  bytes.blitAt(1, commands, 0, commands.length)
  await write(bytes)
}

async function write(bytes: Buffer): Promise<void> {
  if (await transact(address, bytes)) throw new Error("I2C")
}

async function send(pixelsToPoll: number): Promise<void> {
  for (let index = 0; index < windowCount; index++) {
    let left = windowLefts[index]
    const right = left + windowWidths[index]
    const top = windowTops[index]
    let page = top >> 3
    const lastPage = (top + windowHeights[index] - 1) >> 3
    if (IS_PAGED) {
      const column = left + OFFSET_X
      for (; page <= lastPage; page++) {
        await write(Buffer.from([0, 0xb0 | page, column & 15, 0x10 | (column >> 4)]))
        pixelsToPoll = await sendPixels(left, page, right - left, 8, pixelsToPoll)
      }
    } else {
      // After one whole frame the panel's cursor is back at the start of the next.
      if (!(allDirty && sentWhole)) {
        bounds[2] = left
        bounds[5] = page
        bounds[6] = lastPage
        // Not through `write`: a call costs about 60 µs.
        if (await transact(address, bounds)) throw new Error("I2C")
      }
      sentWhole = allDirty
      const height = (lastPage + 1 - page) << 3
      while (left < right) {
        let width = right - left
        if (width * height > pixelsToPoll - WINDOW_COST_PIXELS)
          width = columnsBeforePoll(width, height, pixelsToPoll)
        pixelsToPoll = await sendPixels(left, page, width, height, pixelsToPoll)
        left += width
      }
    }
  }
}

/** A long window is sent in parts, so that the buttons can be read between them. */
function columnsBeforePoll(width: number, height: number, pixelsToPoll: number): number {
  const room = Math.idiv(pixelsToPoll - WINDOW_COST_PIXELS, height)
  return room >= MIN_COLUMNS ? room : width < MAX_COLUMNS ? width : MAX_COLUMNS
}

/**
 * Sends part of the frame, in a new buffer since the VM sends only whole ones. Returns what is left of
 * `pixelsToPoll`.
 */
async function sendPixels(
  left: number,
  page: number,
  width: number,
  height: number,
  pixelsToPoll: number,
): Promise<number> {
  const cost = width * height + WINDOW_COST_PIXELS
  pixelsToPoll -= cost
  if (pixelsToPoll < 0) pixelsToPoll = pollButtons(cost)
  const bytes = allocBuffer(1 + ((width * height) >> 3))
  if (height === HEIGHT) bytes.blitAt(1, frameBytes, left * (HEIGHT >> 3), width * (HEIGHT >> 3))
  else allocImage(width, height, 1, bytes, 1).drawTransparentImage(frame, -left, page * -8)
  bytes[0] = PIXELS_FOLLOW
  if (await transact(address, bytes)) throw new Error("I2C")
  return pixelsToPoll
}
