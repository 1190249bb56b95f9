// The sprites in use, by number. Their pixels stay in flash.
import { Image } from "@devicescript/graphics"
import { POOL } from "../data/pool"
import { HAS_INK, HAS_MASK, HAS_OUTLINE, OUTLINE_RECT_BYTES, SHEET_IS_POOLED_AT } from "../formats"
import { SPRITE_ENTRY_BYTES, SPRITE_INK_AT, SPRITE_MASK_AT } from "../formats"
import { inRange } from "../rules/range"
import type { Whole } from "../rules/whole"
import { HEIGHT, PIXEL_BITS, WIDTH } from "./display"

export let sheet: Buffer
/** The first number that is not one of the sheet's sprites. */
export let spriteLimit = 0
// Sprite 0 is measured even before a sheet is loaded.
export let widths = Buffer.alloc(1)
export let heights = widths
/** A mask is drawn in its sprite's colour, and then the ink's bits are added. Either may be absent. */
export let masks: Image[]
export let colours: Buffer
export let inks: Image[]
/** In mono, how far a sprite's outline reaches beyond its box: 0 or 1. */
export let margins = widths
/** In mono, where the outlines are stored. */
let outlines: Buffer

/** Replaces the sprites in use. A new screen must follow. */
export function loadSprites(packed: Buffer): void {
  const count = packed[0]
  const pixels = packed[SHEET_IS_POOLED_AT] ? POOL : packed
  if (PIXEL_BITS === 1) outlines = pixels
  sheet = packed
  spriteLimit = count
  widths = Buffer.alloc(count)
  heights = Buffer.alloc(count)
  colours = Buffer.alloc(count)
  if (PIXEL_BITS === 1) margins = Buffer.alloc(count)
  masks = new Array<Image>(count)
  inks = new Array<Image>(count)
  for (let sprite = 1; sprite < count; sprite++) {
    const entry = sprite * SPRITE_ENTRY_BYTES
    const width = packed[entry]
    const height = packed[entry + 1]
    const kind = packed[entry + 2]
    widths[sprite] = width
    heights[sprite] = height
    colours[sprite] = kind & 15
    if (PIXEL_BITS === 1) {
      if (kind & HAS_OUTLINE) margins[sprite] = 1
    }
    if (kind & HAS_MASK)
      masks[sprite] = Image.alloc(width, height, 1, pixels, packed.getAt(entry + SPRITE_MASK_AT, "u16"))
    if (kind & HAS_INK)
      inks[sprite] = Image.alloc(
        width,
        height * PIXEL_BITS,
        1,
        pixels,
        packed.getAt(entry + SPRITE_INK_AT, "u16"),
      )
  }
}

/** Throws for a number that is not a sprite. Hot paths call it only once they have found nothing to draw. */
export function checkSprite(sprite: number): void {
  inRange("a sprite", sprite, 0, spriteLimit - 1)
}

/** A sprite's width in pixels, without its outline. */
export function spriteWidth(sprite: Whole): number {
  return widths[sprite]
}

/** A sprite's height in pixels, without its outline. */
export function spriteHeight(sprite: Whole): number {
  return heights[sprite]
}

/** Darkens a mono sprite's silhouette. The VM clears pixels only in rectangles. */
export function clearOutline(image: Image, sprite: number, x: number, y: number): void {
  // In a game with a map, many sprites are off the screen.
  if (x > WIDTH || y > HEIGHT || x + widths[sprite] < 0 || y + heights[sprite] < 0) return
  let at = sheet.getAt(sprite * SPRITE_ENTRY_BYTES + SPRITE_MASK_AT, "u16")
  x--
  y--
  for (const end = at + outlines[at] * OUTLINE_RECT_BYTES; at < end; at += OUTLINE_RECT_BYTES)
    image.fillRect(x + outlines[at + 1], y + outlines[at + 2], outlines[at + 3], outlines[at + 4], 0)
}

/** Puts a sprite's pixels on one of the screen's buffers, given both of its views. */
export function stampSprite(image: Image, bits: Image, sprite: number, x: number, y: number): void {
  const mask = masks[sprite]
  const ink = inks[sprite]
  if (PIXEL_BITS === 1) {
    if (margins[sprite]) {
      clearOutline(image, sprite, x, y)
      bits.drawTransparentImage(ink, x, y)
      return
    }
  }
  if (mask) {
    image.drawTransparentImage(mask, x, y, colours[sprite])
    if (ink) bits.drawTransparentImage(ink, x, y * PIXEL_BITS)
  } else if (ink) bits.drawImage(ink, x, y * PIXEL_BITS)
  else if (sprite !== 0) checkSprite(sprite)
}
