// Shows an accented letter as its base letter. This file is in an image only if its text may have one: see
// tools/build/game/extras.ts.
import { NO_GLYPH } from "../engine/formats"
import { symbolGlyph, useGlyphFinder } from "../engine/graphics/characters"
import { ACCENT_SPANS, SPAN_HEAD_BYTES, UNPLACED } from "./data/accents"

const JOINER = 0x200d

useGlyphFinder(plainGlyph)

/** For a character that is not printable ASCII. */
export function plainGlyph(text: string, index: number): number {
  if (joinsLast(text, index)) return NO_GLYPH
  const code = text.charCodeAt(index)
  for (let at = 0; at < ACCENT_SPANS.length; at += SPAN_HEAD_BYTES + ACCENT_SPANS[at + 2]) {
    const offset = code - (ACCENT_SPANS[at] | (ACCENT_SPANS[at + 1] << 8))
    if (offset < 0) break
    if (offset >= ACCENT_SPANS[at + 2]) continue
    const glyph = ACCENT_SPANS[at + SPAN_HEAD_BYTES + offset]
    return glyph === UNPLACED ? NO_GLYPH : glyph
  }
  return symbolGlyph(text, index)
}

/** Whether it is a combining accent, a variation selector, or a later part of an emoji. */
function joinsLast(text: string, index: number): boolean {
  const code = text.charCodeAt(index)
  if (code < 0x370) return code >= 0x300
  return (
    (code >= 0xdc00 && code <= 0xdfff) ||
    (code >= 0xfe00 && code <= 0xfe0f) ||
    (code >= 0x1f3fb && code <= 0x1f3ff) ||
    (index > 0 && text.charCodeAt(index - 1) === JOINER)
  )
}
