// Sends the mono layout, white on black, to a TFT that is too small for the colour one.
import * as ds from "@devicescript/core"
import { Image, SpiImageFlags } from "@devicescript/graphics"
import { pollButtons } from "../engine/platform/devices"
import { frame } from "../engine/graphics/buffers"
import {
  setOnlyWindow,
  windowCount,
  windowHeights,
  windowLefts,
  windowTops,
  windowWidths,
} from "../engine/graphics/dirty"
import { HEIGHT, WIDTH } from "../engine/graphics/display"
import { stripWidth } from "./blocks"
import { Native } from "./native"
import { setStillSteps } from "./tft-stillness"
import { openWindow } from "./tft-registers"

const IMAGE_FLAGS = SpiImageFlags.MODE_565 | SpiImageFlags.BY_COL
/** A window's fixed cost, in the pixels that take as long on this bus. The engine's costs are for I2C. */
const WINDOW_COST_PIXELS = 1400
const WHITE = 1

const sendImage = (ds as Native).spiSendImage
const allocImage = Image.alloc
/** The VM sends colour only from a 4-bit image, so each window is first drawn into one. */
const bytes = Buffer.alloc((WIDTH * HEIGHT) / 2)
const palette = Buffer.alloc(3 * 16)
palette.fillAt(3 * WHITE, 3, 0xff)

/** `Panel.send`. */
export async function send(pixelsToPoll: number): Promise<void> {
  setStillSteps(0)
  let total = 0
  for (let index = 0; index < windowCount; index++) {
    total += windowWidths[index] * windowHeights[index] + WINDOW_COST_PIXELS
  }
  if (total > WIDTH * HEIGHT + WINDOW_COST_PIXELS) setOnlyWindow(0, WIDTH)

  for (let index = 0; index < windowCount; index++) {
    const height = (windowHeights[index] + 7) & -8
    const width = stripWidth(windowWidths[index], height)
    const left = Math.min(windowLefts[index], WIDTH - width)
    const top = Math.min(windowTops[index], HEIGHT - height)
    // Even at the slowest clock, a pixel takes no longer than on I2C.
    const cost = width * height + WINDOW_COST_PIXELS
    pixelsToPoll -= cost
    if (pixelsToPoll < 0) pixelsToPoll = pollButtons(cost)
    bytes.fillAt(0, (width * height) >> 1, 0)
    const window = allocImage(width, height, 4, bytes)
    window.drawTransparentImage(frame, -left, -top, WHITE)
    await openWindow(left, top, width, height)
    await sendImage(window, palette, IMAGE_FLAGS)
  }
}
