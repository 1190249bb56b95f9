// The glyphs of accented letters and typographers' punctuation, packed for accents.ts.
import { BOX_GLYPH } from "../../engine/formats"
import { glyphIndex, placedCharacters } from "../../pack/characters"

/** In a span, a character that takes no place. */
export const UNPLACED = 255

/** The Latin letters, Vietnamese included, and the punctuation that has a stand-in. At most 255 to a span. */
const SPANS = [
  [0xa0, 0x17f],
  [0x1a0, 0x233],
  [0x1e00, 0x1ef9],
  [0x2002, 0x2033],
  [0x2060, 0x2060],
  [0x2212, 0x2212],
  [0x2764, 0x2764],
  [0xfeff, 0xfeff],
]

function glyphFor(code: number): number {
  const [character] = placedCharacters(String.fromCharCode(code))
  if (!character) return UNPLACED
  return glyphIndex(character) < 0 ? BOX_GLYPH : glyphIndex(character)
}

/** Each span is its first code in 16 bits, a count, and that many glyphs. */
export const SPAN_HEAD_BYTES = 3
export const ACCENT_SPANS = Buffer.from(
  SPANS.flatMap(([first, last]) => {
    const glyphs = Array.from({ length: last - first + 1 }, (_, at) => glyphFor(first + at))
    return [first & 255, first >> 8, glyphs.length, ...glyphs]
  }),
)
