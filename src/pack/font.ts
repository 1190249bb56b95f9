import { BIG_FONT, FIRST_CHARACTER, Font, GLYPH_BYTES } from "../engine/formats"
import { block, packColumns, rowsOf, times } from "./art"
import { BIG_GLYPHS, SMALL_GLYPHS } from "./glyphs"

export { Font } from "../engine/formats"

/** Symbols take the places of ASCII characters that no game needs. */
const SYMBOLS = "←→↑↓♥×"
const STAND_INS = "<>^_$*"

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

export function glyphsOf(words: string, font: Font): number[] {
  return words.split("").map((character) => {
    if (!hasGlyph(character, font)) throw new Error(`no font has the "${character}" of "${words}"`)
    return font + indexOf(character)
  })
}

/** Words as art in one colour, for a sprite or for lettering to enlarge. */
export function lettering(words: string, font: Font, letter: string): string {
  const glyphs = glyphsOf(words, font)
  const rows = times(fontHeight(font), (y) => glyphs.map((glyph) => shapes[glyph][y]).join("."))
  return rows.join("\n").replaceAll("#", letter)
}

export function textWidth(words: string, font: Font): number {
  return glyphsOf(words, font).reduce((width, glyph) => width + shapes[glyph][0].length + 1, -1)
}

export function packGlyphs(): Buffer {
  const packed = Buffer.alloc(2 * BIG_FONT * GLYPH_BYTES)
  shapes.forEach((rows, glyph) => {
    const bytes = [rows[0].length + 1, ...packColumns(rows, 1, () => 1)]
    bytes.forEach((byte, index) => (packed[glyph * GLYPH_BYTES + index] = byte))
  })
  return packed
}
