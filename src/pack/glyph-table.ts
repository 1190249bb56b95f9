// The fonts by glyph number, and packed for the device. Nothing here depends on the panel, so rules can measure text.
import { BOX_GLYPH, Font, GLYPH_BYTES } from "../engine/formats"
import { glyphIndex } from "./characters"
import { BIG_GLYPHS, BOX, SMALL_GLYPHS } from "./glyphs"

/** The font's height in pixels. The tails of g, j, p, q and y hang one lower. */
export function fontHeight(font: Font): number {
  return font === Font.Big ? 7 : 5
}

/** The rows of each glyph, by its number. One with a tail has a row more. */
export const GLYPH_ROWS: string[][] = []
for (const font of [Font.Small, Font.Big]) {
  GLYPH_ROWS[font] = Array(fontHeight(font)).fill(font === Font.Big ? "..." : "..")
  for (const group of font === Font.Big ? BIG_GLYPHS : SMALL_GLYPHS) {
    const [names, ...lines] = group.split("\n").map((line) => line.trim().split(/ +/))
    names.forEach((name, column) => {
      const rows = lines.map((line) => line[column])
      const index = name === BOX ? BOX_GLYPH : glyphIndex(name)
      GLYPH_ROWS[font + index] = rows.filter((row, y) => y < fontHeight(font) || row.includes("#"))
    })
  }
}

export function packGlyphs(): Buffer {
  const packed = Buffer.alloc(GLYPH_ROWS.length * GLYPH_BYTES)
  GLYPH_ROWS.forEach((rows, glyph) => {
    const at = glyph * GLYPH_BYTES
    packed[at] = rows[0].length + 1
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) if (row[x] === "#") packed[at + 1 + x] |= 1 << y
    })
  })
  return packed
}
