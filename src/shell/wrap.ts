// Measures and wraps text. The fonts are the same on every panel, so rules may depend on it.
import { BOX_GLYPH, FIRST_CHARACTER, Font, GLYPH_BYTES, NO_GLYPH } from "../engine/formats"
import { plainGlyph } from "./accents"
import { GLYPHS } from "./data/fonts"

const TAB = 9
const NEWLINE = 10
const RETURN = 13
const SPACE = 32
const HYPHEN = 45

/** Where the line after `lineEnd`'s starts. After the last line it is past the text's length. */
export let nextLine = 0

/** How far the character at `index`, whose code is given, moves the next one along. */
function advanceOf(text: string, index: number, code: number, font: Font): number {
  let glyph = code - FIRST_CHARACTER
  if (glyph < 0 || glyph >= BOX_GLYPH) glyph = plainGlyph(text, index)
  return glyph === NO_GLYPH ? 0 : GLYPHS[(font + glyph) * GLYPH_BYTES]
}

/** The width of a line of text in pixels, as `drawText` draws it. Its font is `Font.Small` unless given. */
export function measureText(text: string, font?: Font): number {
  const length = text.length
  let width = 0
  for (let index = 0; index < length; index++)
    width += advanceOf(text, index, text.charCodeAt(index), font | 0)
  return width && width - 1
}

/** Where the line that begins at `start` ends, without the spaces after it. It sets `nextLine`. */
export function lineEnd(text: string, start: number, width: number, font: Font): number {
  const length = text.length
  let pixels = -1
  let end = start
  let lastBreak = -1
  for (let index = start; index < length; index++) {
    const code = text.charCodeAt(index)
    const advance = advanceOf(text, index, code, font)
    pixels += advance
    if (code <= SPACE) {
      if (code === NEWLINE || code === RETURN) {
        nextLine = index + (code === RETURN && text[index + 1] === "\n" ? 2 : 1)
        return end
      }
      if (code === SPACE || code === TAB) {
        lastBreak = end
        continue
      }
    }
    if (pixels > width && advance > 0 && index > start) {
      if (lastBreak >= 0) end = lastBreak
      nextLine = end
      while (text[nextLine] === " " || text[nextLine] === "\t") nextLine++
      return end
    }
    // A hyphen that starts a word is a minus sign.
    if (code === HYPHEN && end === index && index > start) lastBreak = index + 1
    end = index + 1
  }
  nextLine = length + 1
  return end
}

/**
 * Splits text into lines of at most `width` pixels. Lines break at `\n`, at spaces, which are then dropped, and after
 * hyphens. A word that is wider than a line is split. It allocates, so call it when the text changes, not in each frame.
 */
export function wrapText(text: string, width: number, font?: Font): string[] {
  if (!(width > 0)) throw new RangeError("wrapText needs a width of more than 0 pixels")
  const lines: string[] = []
  for (let start = 0; start <= text.length; start = nextLine)
    lines.push(text.slice(start, lineEnd(text, start, width, font | 0)))
  return lines
}
