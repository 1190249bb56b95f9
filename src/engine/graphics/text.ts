// Text and numbers. `Image.print` takes 0.4 ms a character and allocates; a glyph here is two native calls.
import { Image } from "@devicescript/graphics"
import {
  BIG_FONT,
  BOX_GLYPH,
  FIELD_BACKGROUND_SHIFT,
  FIELD_COLOUR_SHIFT,
  FIELD_DIGITS_SHIFT,
  FIELD_ID_SHIFT,
  FIELD_IS_BIG,
  FIELD_Y_SHIFT,
  FIRST_CHARACTER,
  Font,
  GLYPH_BYTES,
  MAX_FIELDS,
  NO_GLYPH,
  ZERO_GLYPH,
} from "../formats"
import type { Whole } from "../rules/whole"
import { countPaint, drawLayer, fillRect, markPainted, paintRect } from "./background"
import { otherGlyph } from "./characters"
import { WIDTH } from "./display"
import { panelColour } from "./panel-colour"

const GLYPH_WIDTH = GLYPH_BYTES - 1
const BIG_HEIGHT = 7
const SMALL_HEIGHT = 5
/** With a tail. */
const GLYPH_HEIGHT = 8
/** The glyphs before this are the capitals, the digits and most punctuation. */
const FIRST_SMALL_GLYPH = 64
/** A sprite's width fits in a byte, a label's margin included. */
const MAX_TEXT_PIXELS = 254
/** A text that runs off the screen's left is made again each time that it has moved this far. */
const SKIP_STEP = 64

let glyphs: Buffer
/** The whole width of the last `textImage`'s text, less what it skipped. */
let textPixels = 0
const glyphColumns = Buffer.alloc(GLYPH_WIDTH)
const glyphImage = Image.alloc(GLYPH_WIDTH, GLYPH_HEIGHT, 1, glyphColumns)
const loadColumns = glyphColumns.blitAt
const shownNumbers = new Array<number>(MAX_FIELDS)

/** Counts the numbers that did not fit their fields, and so may have covered something. Only hosts read it. */
export let clippedNumbers = 0

/** Gives the engine its two fonts, packed. */
export function useGlyphs(packed: Buffer): void {
  glyphs = packed
}

/** Puts a glyph's pixels on the background, and returns the x of the next. */
export function stampGlyph(glyph: number, x: number, y: number, colour: number): number {
  loadColumns(0, glyphs, glyph * GLYPH_BYTES + 1, GLYPH_WIDTH)
  drawLayer(glyphImage, x, y, colour)
  countPaint()
  return x + glyphs[glyph * GLYPH_BYTES]
}

/** Paints a glyph that has no tail, `character - FIRST_CHARACTER` plus `BIG_FONT` or not, and returns the x of the next. */
export function paintGlyph(glyph: number, x: number, y: number, colour: number): number {
  markPainted(x, y, GLYPH_WIDTH, BIG_HEIGHT)
  return stampGlyph(glyph, x, y, colour)
}

/** Paints a line of text on the background, as `drawText` draws it, and returns the x after it. */
export function paintText(text: string, x: Whole, y: Whole, colour: Whole, font?: Font): number {
  const skip = hiddenPixels(x)
  const image = textImage(text, font | 0, skip)
  x += skip
  drawLayer(image, x, y, panelColour(colour))
  markPainted(x, y, image.width, image.height)
  return x + textPixels
}

/**
 * How much to skip of a text that starts at `x`, so that its image has all that is on the screen. It leaves a glyph's
 * width to spare, since one that is partly skipped is not drawn.
 */
export function hiddenPixels(x: number): number {
  return x > -SKIP_STEP - GLYPH_BYTES ? 0 : (-x - GLYPH_BYTES) & -SKIP_STEP
}

/**
 * A line of text as a 1-bit image, with a column of space after each character. It holds `MAX_TEXT_PIXELS` from
 * `skip` on, and is a row taller if there are small letters.
 */
export function textImage(text: string, font: Font, skip: number): Image {
  const length = text.length
  const room = length * GLYPH_BYTES + 1
  // Columns that fall outside it are not copied.
  const columns = Buffer.alloc(room < MAX_TEXT_PIXELS ? room : MAX_TEXT_PIXELS)
  let width = -skip
  let tail = 0
  for (let index = 0; index < length; index++) {
    let glyph = text.charCodeAt(index) - FIRST_CHARACTER
    if (glyph & -FIRST_SMALL_GLYPH) {
      if (glyph < 0 || glyph >= BOX_GLYPH) glyph = otherGlyph(text, index)
      if (glyph === NO_GLYPH) continue
      if (glyph >= FIRST_SMALL_GLYPH && glyph < BOX_GLYPH) tail = 1
    }
    const at = (font + glyph) * GLYPH_BYTES
    columns.blitAt(width, glyphs, at + 1, GLYPH_WIDTH)
    width += glyphs[at]
  }
  textPixels = width
  if (width > MAX_TEXT_PIXELS) width = MAX_TEXT_PIXELS
  return Image.alloc(width > 0 ? width : 1, (font ? BIG_HEIGHT : SMALL_HEIGHT) + tail, 1, columns)
}

/**
 * Keeps a field of the background showing `value`, padded with zeros. Only digits that change are sent. One that is
 * too long for the field is shown whole, and runs past it.
 */
export function showNumber(field: number, value: Whole): void {
  if (shownNumbers[field >> FIELD_ID_SHIFT] !== value) changeNumber(field, value)
}

function changeNumber(field: number, value: number): void {
  let old = shownNumbers[field >> FIELD_ID_SHIFT]
  shownNumbers[field >> FIELD_ID_SHIFT] = value
  const limit = 10 ** ((field >> FIELD_DIGITS_SHIFT) & 7)
  if (old < 0 || old >= limit) {
    paintInFull(field, old, true)
    old = -1
  }
  if (value >= limit) paintInFull(field, value)
  else paintNumber(field, value, old)
}

/** Paints a number with a sign or with more digits than its field has, or with `erase` only its background. */
function paintInFull(field: number, value: number, erase?: boolean): void {
  const digits = `${value}`
  const big = field & FIELD_IS_BIG
  const width = Math.max(digits.length, (field >> FIELD_DIGITS_SHIFT) & 7) * (big ? 6 : 4) - 1
  const x = Math.min(field & 255, WIDTH - width)
  const y = (field >> FIELD_Y_SHIFT) & 127
  paintRect(x, y, width, big ? BIG_HEIGHT : SMALL_HEIGHT, (field >> FIELD_BACKGROUND_SHIFT) & 15)
  if (!erase) paintText(digits, x, y, (field >> FIELD_COLOUR_SHIFT) & 15, big && Font.Big)
  clippedNumbers++
}

/** Paints the last digits of `value` that differ from those of `old`; all of them if `old` is negative. */
export function paintNumber(field: number, value: Whole, old: Whole): void {
  if (value < 0) return paintInFull(field, value)
  const big = field & FIELD_IS_BIG
  const advance = big ? 6 : 4
  const height = big ? BIG_HEIGHT : SMALL_HEIGHT
  const zero = big ? BIG_FONT + ZERO_GLYPH : ZERO_GLYPH
  const left = field & 255
  const y = (field >> FIELD_Y_SHIFT) & 127
  const right = left + ((field >> FIELD_DIGITS_SHIFT) & 7) * advance
  let x = right
  while (x > left && value !== old) {
    x -= advance
    fillRect(x, y, advance - 1, height, (field >> FIELD_BACKGROUND_SHIFT) & 15)
    stampGlyph(zero + (value % 10), x, y, (field >> FIELD_COLOUR_SHIFT) & 15)
    value = Math.idiv(value, 10)
    if (old > 0) old = Math.idiv(old, 10)
  }
  if (value && value !== old) clippedNumbers++
  markPainted(x, y, right - x - 1, height)
}

export function forgetNumbers(): void {
  for (let id = 0; id < MAX_FIELDS; id++) shownNumbers[id] = undefined
}
