// Sends the colour layout to a TFT.
import * as ds from "@devicescript/core"
import { SpiImageFlags } from "@devicescript/graphics"
import { PALETTE } from "./data/palette"
import { HAS_OWN_PALETTES } from "../engine/data/features"
import { palette } from "../engine/graphics/palette"
import { pollButtons } from "../engine/platform/devices"
import {
  costOf,
  windowCost,
  windowCount,
  windowHeights,
  windowLefts,
  windowTops,
  windowWidths,
} from "../engine/graphics/dirty"
import { COLUMN_COST_PIXELS, HEIGHT, WIDTH, WINDOW_COST_PIXELS } from "../engine/graphics/display"
import { BLOCK_PIXELS, LAST_BLOCK_PIXELS, stripWidth } from "./blocks"
import { LEAST_HEIGHTS } from "./data/heights"
import { SET_COLUMNS, SET_ROWS, WRITE_PIXELS } from "./data/tft"
import { Native } from "./native"
import { HIGH, idling, LOW, reselect, setDc, transfer } from "./spi"
import { setStillSteps } from "./tft-stillness"
import { columnsOfFrame, copyOfFrame, MAX_COPIED_PIXELS, STRIP_BLOCKS, stripHeight } from "./windows"
import { OFFSET_X, OFFSET_Y } from "./wiring"

const IMAGE_FLAGS = SpiImageFlags.MODE_565 | SpiImageFlags.BY_COL

const sendImage = (ds as Native).spiSendImage
/** The first and last address of a window, each with its high byte first. */
const rows = Buffer.from([0, 0, (WIDTH - 1 + OFFSET_X) >> 8, (WIDTH - 1 + OFFSET_X) & 255])
const columns = Buffer.alloc(4)

/** `Panel.send`. */
export async function send(pixelsToPoll: number): Promise<void> {
  setStillSteps(0)
  if (idling) await reselect()
  const isLong = windowCost > pixelsToPoll
  for (let index = 0; index < windowCount; index++) {
    let left = windowLefts[index]
    let top = windowTops[index]
    let width = windowWidths[index]
    // The VM sends only images of an even height.
    let height = (windowHeights[index] + 1) & -2
    let inStrips = false
    if (width * height > BLOCK_PIXELS) {
      height = stripHeight(height)
      width = stripWidth(width, height)
      if (left + width > WIDTH) left = WIDTH - width
      inStrips = height === HEIGHT || width * height > MAX_COPIED_PIXELS
      // Copying takes as long for any height, so a small window grows in that.
    } else if (width * height < LAST_BLOCK_PIXELS) height = LEAST_HEIGHTS[width]
    if (top + height > HEIGHT) top = HEIGHT - height

    // Images go by columns, so the controller's rows are our x. The last row stays the layout's last.
    rows[1] = OFFSET_X ? left + OFFSET_X : left
    columns[1] = OFFSET_Y ? top + OFFSET_Y : top
    columns[3] = top + height + (OFFSET_Y - 1)
    if (OFFSET_X + WIDTH > 256) rows[0] = (left + OFFSET_X) >> 8
    if (OFFSET_Y + HEIGHT > 256) {
      columns[0] = (top + OFFSET_Y) >> 8
      columns[2] = (top + height + (OFFSET_Y - 1)) >> 8
    }
    setDc(LOW)
    await transfer(SET_ROWS)
    setDc(HIGH)
    await transfer(rows)
    setDc(LOW)
    await transfer(SET_COLUMNS)
    setDc(HIGH)
    await transfer(columns)
    setDc(LOW)
    await transfer(WRITE_PIXELS)
    setDc(HIGH)

    if (inStrips) pixelsToPoll = await sendStrips(left, top, width, height, pixelsToPoll - WINDOW_COST_PIXELS)
    else {
      if (isLong) {
        const cost = costOf(width, height)
        pixelsToPoll -= cost
        if (pixelsToPoll < 0) pixelsToPoll = pollButtons(cost)
      }
      await sendImage(
        copyOfFrame(left, top, width, height),
        HAS_OWN_PALETTES && palette ? palette : PALETTE,
        IMAGE_FLAGS,
      )
    }
  }
}

/** Sends the pixels of a large window, some columns at a time. Returns what is left of `pixelsToPoll`. */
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
    const strip = height === HEIGHT ? columnsOfFrame(left, count) : copyOfFrame(left, top, count, height)
    await sendImage(strip, HAS_OWN_PALETTES && palette ? palette : PALETTE, IMAGE_FLAGS)
  }
  return pixelsToPoll
}
