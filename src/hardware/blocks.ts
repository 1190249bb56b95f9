// Chooses window widths that suit the way the firmware splits an image into SPI transfers.
import { WIDTH } from "../engine/graphics/display"

/** The firmware sends an image in blocks of whole columns, with at most this many pixels in each. */
export const BLOCK_PIXELS = 512
/**
 * A window is widened until its last block has this many pixels. A shorter one can end just as a Pico's firmware
 * goes to sleep, which then misses the end and sleeps on for up to 10 ms. At 96, an interrupt still does so
 * to one in a thousand.
 */
export const LAST_BLOCK_PIXELS = 112

/** A width near this one whose last block is long enough. */
export function stripWidth(width: number, height: number): number {
  const lastColumns = ((width - 1) % Math.idiv(BLOCK_PIXELS, height)) + 1
  if (lastColumns * height >= LAST_BLOCK_PIXELS) return width
  width += Math.idiv(LAST_BLOCK_PIXELS - 1, height) + 1 - lastColumns
  return width < WIDTH ? width : WIDTH
}
