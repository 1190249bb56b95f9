import { BIG_FONT, FIRST_CHARACTER, Font, GLYPH_BYTES } from "../engine/formats"
import { block, packColumns, rowsOf, times } from "./art"
import { buttonArt, ICON_HEIGHT } from "./button-art"
import { BIG_GLYPHS, SMALL_GLYPHS } from "./glyphs"
import { iconButtons } from "./prompts"

export { Font } from "../engine/formats"

/** Symbols take the places of ASCII characters that no game needs. */
const SYMBOLS = "←→↑↓♥×‖"
const STAND_INS = "<>^_$*@"

/** The font's height in pixels. */
export function fontHeight(font: Font): number {
  return font === Font.Big ? 7 : 5
}

function indexOf(character: string): number {
  return (STAND_INS[SYMBOLS.indexOf(character)] ?? character).charCodeAt(0) - FIRST_CHARACTER
}

/** The rows of each glyph, by its number. */
const shapes: string[][] = []
for (const font of [Font.Small, Font.Big]) {
  shapes[font] = rowsOf(block(font === Font.Big ? 3 : 2, fontHeight(font), "."))
  for (const group of font === Font.Big ? BIG_GLYPHS : SMALL_GLYPHS) {
    const [names, ...rows] = group.split("\n").map((line) => line.split(" ").filter((word) => word !== ""))
    names.forEach((name, column) => (shapes[font + indexOf(name)] = rows.map((row) => row[column])))
  }
}

export function hasGlyph(character: string, font: Font): boolean {
  const index = indexOf(character)
  return index >= 0 && index < BIG_FONT && !!shapes[font + index]
}

function glyphOf(character: string, words: string, font: Font): number {
  if (!hasGlyph(character, font)) throw new Error(`no font has the "${character}" of "${words}"`)
  return font + indexOf(character)
}

export function glyphsOf(words: string, font: Font): number[] {
  return words.split("").map((character) => glyphOf(character, words, font))
}

/** The rows of a glyph, or of a picture of buttons. */
function shapeOf(character: string, words: string, font: Font): string[] {
  const buttons = iconButtons(character)
  return buttons ? rowsOf(buttonArt(buttons)) : shapes[glyphOf(character, words, font)]
}

/** Words as art in one colour, for a sprite or for lettering to enlarge. Buttons keep their own colours. */
export function lettering(words: string, font: Font, letter: string): string {
  const parts = words.split("").map((character) => shapeOf(character, words, font))
  const height = parts.some((rows) => rows.length === ICON_HEIGHT) ? ICON_HEIGHT : fontHeight(font)
  const rowOf = (rows: string[], y: number): string =>
    rows[y - (height - rows.length) / 2] ?? ".".repeat(rows[0].length)
  return times(height, (y) => parts.map((rows) => rowOf(rows, y)).join("."))
    .join("\n")
    .replaceAll("#", letter)
}

/** The width of some words in pixels. */
export function textWidth(words: string, font: Font): number {
  return words
    .split("")
    .reduce((width, character) => width + shapeOf(character, words, font)[0].length + 1, -1)
}

/** The first of some wordings that is no wider than `width` in the small font, or else the last. */
export function firstThatFits(width: number, ...wordings: string[]): string {
  return wordings.find((words) => textWidth(words, Font.Small) <= width) ?? wordings.at(-1)
}

export function packGlyphs(): Buffer {
  const packed = Buffer.alloc(2 * BIG_FONT * GLYPH_BYTES)
  shapes.forEach((rows, glyph) => {
    const bytes = [rows[0].length + 1, ...packColumns(rows, 1, () => 1)]
    bytes.forEach((byte, index) => (packed[glyph * GLYPH_BYTES + index] = byte))
  })
  return packed
}
