// `Image.print` takes 0.4 ms a character and allocates. A glyph here is two native calls.
import { Image } from "@devicescript/graphics"
import { pixels } from "./canvas"
import { GLYPHS } from "./data/tables"
import {
  BIG_FONT,
  FIELD_BACKGROUND_SHIFT,
  FIELD_COLOUR_SHIFT,
  FIELD_DIGITS_SHIFT,
  FIELD_ID_SHIFT,
  FIELD_IS_BIG,
  FIELD_Y_SHIFT,
  GLYPH_BYTES,
  MAX_FIELDS,
  ZERO_GLYPH,
} from "./formats"
import { changingScreen, keepListening, touch } from "./regions"

const glyphColumns = Buffer.alloc(GLYPH_BYTES - 1)
const glyphImage = Image.alloc(GLYPH_BYTES - 1, 7, 1, glyphColumns)
const loadColumns = glyphColumns.blitAt
const shownNumbers = new Array<number>(MAX_FIELDS)

/** Draws the glyph `character - FIRST_CHARACTER`, plus `BIG_FONT` or not, and gives the x of the next. */
export function drawGlyph(glyph: number, x: number, y: number, colour: number): number {
  loadColumns(0, GLYPHS, glyph * GLYPH_BYTES + 1, GLYPH_BYTES - 1)
  pixels.drawTransparentImage(glyphImage, x, y, colour)
  if (changingScreen) keepListening()
  return x + GLYPHS[glyph * GLYPH_BYTES]
}

/** Keeps a field of the background showing `value`, padded with zeros. Only digits that change are sent. */
export function showNumber(field: number, value: number): void {
  const old = shownNumbers[field >> FIELD_ID_SHIFT]
  if (old === value) return
  shownNumbers[field >> FIELD_ID_SHIFT] = value
  drawNumber(field, value, old)
}

/** Draws the last digits of `value` that differ from those of `old`; all of them if `old` is negative. */
export function drawNumber(field: number, value: number, old: number): void {
  const big = field & FIELD_IS_BIG
  const advance = big ? 6 : 4
  const height = big ? 7 : 5
  const zero = big ? BIG_FONT + ZERO_GLYPH : ZERO_GLYPH
  const left = field & 255
  const y = (field >> FIELD_Y_SHIFT) & 127
  const right = left + ((field >> FIELD_DIGITS_SHIFT) & 7) * advance
  let x = right
  while (x > left && value !== old) {
    x -= advance
    pixels.fillRect(x, y, advance - 1, height, (field >> FIELD_BACKGROUND_SHIFT) & 15)
    drawGlyph(zero + (value % 10), x, y, (field >> FIELD_COLOUR_SHIFT) & 15)
    value = Math.idiv(value, 10)
    if (old > 0) old = Math.idiv(old, 10)
  }
  touch(x, y, right - x - 1, height)
}

export function forgetNumbers(): void {
  for (let id = 0; id < MAX_FIELDS; id++) shownNumbers[id] = -1
}
