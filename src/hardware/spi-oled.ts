// An OLED on SPI. The whole frame takes less time than two windows would.
import { Image } from "@devicescript/graphics"
import { Light, Panel, pollButtons } from "../engine/platform/devices"
import { frame, frameBytes } from "../engine/graphics/buffers"
import { windowCount, windowHeights, windowTops } from "../engine/graphics/dirty"
import { HEIGHT, PIXELS_PER_MS, WIDTH } from "../engine/graphics/display"
import { lightCommands } from "./oled-light"
import { refreshSpiPanel } from "./refresh"
import { CAN_IDLE, command, idle, reselect, serveFirmware, startSpi } from "./spi"
import { IS_PAGED, OFFSET_X, writeSetUp } from "./wiring"

const ALL_PAGES = (1 << (HEIGHT / 8)) - 1
/** The longest that a frame takes, in the engine's units. */
const FRAME_COST_PIXELS = (IS_PAGED ? 9 : 2) * PIXELS_PER_MS

let light = Light.Full
// A paged controller takes eight rows at a time: the cursor's place, then its pixels.
let cursor: Buffer
let pageBytes: Buffer
let pageImage: Image

export const panel: Panel = {
  bus: "SPI",
  canDim: true,
  start,
  send,
  refresh,
  setLight,
  serveFirmware,
  idle: CAN_IDLE ? idle : undefined,
}

async function start(): Promise<void> {
  if (IS_PAGED) {
    cursor = Buffer.from([0, OFFSET_X, 0x10])
    pageBytes = Buffer.alloc(WIDTH)
    pageImage = Image.alloc(WIDTH, 8, 1, pageBytes)
  }
  await startSpi(async () => {
    await writeSetUp(command)
    // Overwrites the random pixels in the panel's memory before it is lit.
    await sendPages(ALL_PAGES)
    await setLight(light)
  })
}

async function setLight(level: Light): Promise<void> {
  light = level
  await reselect()
  await command(lightCommands(level))
}

async function rewriteRegisters(): Promise<void> {
  await writeSetUp(command)
  await setLight(light)
}

async function refresh(hasTime: boolean): Promise<void> {
  if (light) await refreshSpiPanel(hasTime, send, rewriteRegisters)
}

async function send(pixelsToPoll: number): Promise<void> {
  if (pixelsToPoll < FRAME_COST_PIXELS) pollButtons(0)
  let pages = 0
  if (IS_PAGED) {
    for (let index = 0; index < windowCount; index++) {
      const top = windowTops[index]
      pages |= (2 << ((top + windowHeights[index] - 1) >> 3)) - (1 << (top >> 3))
    }
  }
  await sendPages(pages)
}

/** `pages` has a bit for each. Only a paged controller is sent less than all of them. */
async function sendPages(pages: number): Promise<void> {
  if (IS_PAGED) {
    for (let page = 0; pages >> page; page++) {
      if (!((pages >> page) & 1)) continue
      cursor[0] = 0xb0 | page
      pageImage.drawImage(frame, 0, page * -8)
      await command(cursor, pageBytes)
    }
  } else await command(hex`21 00 7f 22 00 07`, frameBytes) // every column of every page
}
