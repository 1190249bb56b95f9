// Which glyph shows a character that is not printable ASCII.
import { BOX_GLYPH, SPACE_GLYPH, SYMBOLS } from "../formats"

const TAB = 9

/** The glyph for the character at `index`, or `NO_GLYPH` if it takes no place. */
export type GlyphFinder = (text: string, index: number) => number

/** A symbol's glyph, or else the box. */
export function symbolGlyph(text: string, index: number): number {
  return text.charCodeAt(index) === TAB ? SPACE_GLYPH : BOX_GLYPH + 1 + SYMBOLS.indexOf(text[index])
}

export let otherGlyph: GlyphFinder = symbolGlyph

/** For an image whose text may have accents. */
export function useGlyphFinder(finder: GlyphFinder): void {
  otherGlyph = finder
}
