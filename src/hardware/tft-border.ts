// Clears the part of a TFT that lies round the layout, in upright bands of about 2 ms each.
import * as ds from "@devicescript/core"
import { Image, SpiImageFlags } from "@devicescript/graphics"
import { frameBytes } from "../engine/graphics/buffers"
import { HEIGHT, WIDTH } from "../engine/graphics/display"
import { BAND_WIDTH } from "./data/tft"
import { Native } from "./native"
import { openWindow } from "./tft-registers"
import { BORDER_BOTTOM, BORDER_LEFT, BORDER_TOP } from "./wiring"

export async function clearBorderBand(band: number): Promise<void> {
  const left = band * BAND_WIDTH - BORDER_LEFT
  if (left < 0 || left >= WIDTH) await clear(left, -BORDER_TOP, BORDER_TOP + HEIGHT + BORDER_BOTTOM)
  else {
    await clear(left, -BORDER_TOP, BORDER_TOP)
    await clear(left, HEIGHT, BORDER_BOTTOM)
  }
}

async function clear(left: number, top: number, height: number): Promise<void> {
  await openWindow(left, top, BAND_WIDTH, height)
  // Any pixels will do, in a palette of blacks. They are rounded up to a size that is even, and not too short for a
  // Pico (see blocks.ts); those left over stay in the window.
  const pixels = Image.alloc(BAND_WIDTH, (height + 15) & -16, 4, frameBytes)
  await (ds as Native).spiSendImage(
    pixels,
    Buffer.alloc(3 * 16),
    SpiImageFlags.MODE_565 | SpiImageFlags.BY_COL,
  )
}
