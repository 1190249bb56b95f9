// The characters that the fonts show, some as a plainer one.
import { BOX_GLYPH, FIRST_CHARACTER, SYMBOLS } from "../engine/formats"

/** Characters that Unicode does not split into a letter and an accent, after the one that stands for them. */
const STAND_INS = [
  " \t\u00a0\u2002\u2003\u2009\u202f",
  "'‘’‚′",
  '"“”„″',
  "-‐‑‒–—―−",
  "♥❤",
  ...["DĐÐ", "dđ", "HĦ", "hħ", "iı", "LŁĿ", "lłŀ", "OØ", "oø", "TŦ", "tŧ"],
]

/** A character's place in a font, or -1 if it has none. */
export function glyphIndex(character: string): number {
  const base = /^\p{L}$/u.test(character) ? character.normalize("NFD")[0] : character
  const plain = STAND_INS.find((group) => group.includes(base))?.[0] ?? base
  if (SYMBOLS.includes(plain)) return BOX_GLYPH + 1 + SYMBOLS.indexOf(plain)
  return plain >= " " && plain <= "~" ? plain.charCodeAt(0) - FIRST_CHARACTER : -1
}

/** The characters that take a place. Combining accents, joiners, variation selectors and soft hyphens do not. */
export function placedCharacters(words: string): string[] {
  return [...words].filter((character) => !/[\p{Mn}\p{Cf}]/u.test(character))
}
