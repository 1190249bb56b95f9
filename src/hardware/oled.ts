// An SSD1306, or its lookalike the SH1106, on I2C.
import * as ds from "@devicescript/core"
import { SSD1306Driver } from "@devicescript/drivers"
import { Image } from "@devicescript/graphics"
import { Panel } from "../engine/devices"
import { Native, spin } from "./native"
import { IS_SH1106, NO_PANEL_MESSAGE, ROTATE_180 } from "./wiring"

const RETRY_MS = 500
/** An empty loop takes 21 µs a turn on a Pico, so this is over a millisecond. */
const BUSY_TURNS = 60
/** The SH1106 has 132 columns, with the glass in the middle. */
const SH1106_FIRST_COLUMN = 2
const PIXELS_FOLLOW = 0x40

const transact = (ds as Native)._i2cTransaction
let address: 0x3c | 0x3d = 0x3d
/** Commands follow: set the columns, then set the pages. */
const bounds = Buffer.from(hex`00 21 00 00 22 00 00`)

export const panel: Panel = { start, send, serveFirmware }

async function start(): Promise<void> {
  for (let tries = 1; ; tries++) {
    address = address === 0x3c ? 0x3d : 0x3c
    try {
      const driver = new SSD1306Driver({ width: 128, height: 64, devAddr: address })
      await driver.init()
      if (ROTATE_180) await driver.rotate(false)
      return
    } catch {
      if (tries & 1) continue
      console.log(NO_PANEL_MESSAGE)
      await spin(RETRY_MS)
      await serveFirmware()
    }
  }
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

/**
 * I2C never yields, so this has to sleep, and the firmware's timer cannot be trusted to end a sleep. A sleep
 * counts from the last wake-up, so after the loop it is already over; and a pending log line makes the
 * firmware go round once more, and wake us, instead of waiting.
 */
async function serveFirmware(): Promise<void> {
  for (let turn = 0; turn < BUSY_TURNS; turn++);
  console.log("")
  await ds.sleep(1)
}
