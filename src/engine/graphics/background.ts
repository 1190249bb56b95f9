// Painting the background, which stays from frame to frame under the sprites. Each call marks its area dirty.
import { latchButtons } from "../platform/input"
import type { Whole } from "../rules/whole"
import { background, backgroundBits } from "./buffers"
import { allDirty, markAllDirty, markEntryDirty, setPainted } from "./dirty"
import { PIXEL_BITS } from "./display"
import { panelColour } from "./panel-colour"
import { heights, stampSprite } from "./sheet"

/** Painting a whole screen takes longer than a short press lasts, so the buttons are read this often. */
const PAINTS_PER_POLL = 32

// The VM binds a method when it is read, which saves looking it up at every call. These mark nothing dirty.
export const fillRect = background.fillRect
export const drawLayer = background.drawTransparentImage

let paints = 0

/** Fills a rectangle of the background. */
export function paintRect(x: Whole, y: Whole, width: Whole, height: Whole, colour: Whole): void {
  if (colour >> PIXEL_BITS) colour = panelColour(colour)
  fillRect(x, y, width, height, colour)
  markPainted(x, y, width, height)
}

/** Paints a sprite on the background, with its top left corner at (x, y). */
export function paintSprite(sprite: Whole, x: Whole, y: Whole): void {
  stampSprite(background, backgroundBits, sprite, x, y)
  markEntryDirty(sprite, x | 0, y | 0, 0, 0)
  countPaint()
}

/**
 * Paints a row of `count` sprites, `pitch` pixels apart and no wider, much faster than one by one. The bytes of `cells` from
 * index `first` on pick them from the table `sprites`.
 */
export function paintRow(
  sprites: Buffer,
  cells: Buffer,
  first: Whole,
  count: Whole,
  x: Whole,
  y: Whole,
  pitch: Whole,
): void {
  let tallest = 0
  let left = x
  for (const end = first + count; first < end; first++, left += pitch) {
    const sprite = sprites[cells[first]]
    if (!sprite) continue
    stampSprite(background, backgroundBits, sprite, left, y)
    if (heights[sprite] > tallest) tallest = heights[sprite]
  }
  // With room for outlines.
  markPainted(x - 1, y - 1, left - x + 2, tallest + 2)
  paints += count
}

/** Marks a rectangle dirty, after a direct change to the background's pixels. */
export function markPainted(x: number, y: number, width: number, height: number): void {
  if (!allDirty) markEntryDirty(0, x | 0, y | 0, width | 0, height | 0)
  countPaint()
}

export function fillBackground(colour: number): void {
  background.fill(panelColour(colour))
  markAllDirty()
}

/**
 * Follows each piece of painting. It has anything that is already drawn in this frame drawn again, and reads the
 * buttons every few pieces, so that no press is missed in a long repaint.
 */
export function countPaint(): void {
  setPainted(true)
  if (++paints < PAINTS_PER_POLL) return
  paints = 0
  latchButtons()
}
