// Words as glyphs and as art, during the build.
import { Font } from "../engine/formats"
import { rowsOf, times } from "./art"
import { buttonArt, ICON_HEIGHT } from "./button-art"
import { glyphIndex, placedCharacters } from "./characters"
import { fontHeight, GLYPH_ROWS } from "./glyph-table"
import { letterOf } from "./own-colours"
import { iconButtons } from "./prompts"

export { Font } from "../engine/formats"
export { fontHeight } from "./glyph-table"

export function hasGlyph(character: string, font: Font): boolean {
  return glyphIndex(character) >= 0 && !!GLYPH_ROWS[font + glyphIndex(character)]
}

function glyphOf(character: string, words: string, font: Font): number {
  if (!hasGlyph(character, font))
    throw new Error(`no font has the ${JSON.stringify(character)} of ${JSON.stringify(words)}`)
  return font + glyphIndex(character)
}

/** There may be fewer than `words.length`, as a combining accent has none. */
export function glyphsOf(words: string, font: Font): number[] {
  return placedCharacters(words).map((character) => glyphOf(character, words, font))
}

/** The rows of each glyph, or picture of buttons. */
function shapesOf(words: string, font: Font): string[][] {
  return placedCharacters(words).map((character) => {
    const buttons = iconButtons(character)
    return buttons ? rowsOf(buttonArt(buttons)) : GLYPH_ROWS[glyphOf(character, words, font)]
  })
}

/** Words as art in one colour, for a sprite or for lettering to enlarge. Buttons keep their own colours. */
export function lettering(words: string, font: Font, letter: string): string {
  const isIcon = placedCharacters(words).map((character) => iconButtons(character) > 0)
  const drop = isIcon.includes(true) ? (ICON_HEIGHT - fontHeight(font)) / 2 : 0
  const parts = shapesOf(words, font).map((rows, at) =>
    times(isIcon[at] ? 0 : drop, () => ".".repeat(rows[0].length)).concat(rows),
  )
  const height = Math.max(fontHeight(font), ...parts.map(({ length }) => length))
  return times(height, (y) => parts.map((rows) => rows[y] ?? ".".repeat(rows[0].length)).join("."))
    .join("\n")
    .replaceAll("#", letterOf(letter))
}

/** The width of some words in pixels. */
export function textWidth(words: string, font: Font): number {
  return shapesOf(words, font).reduce((width, rows) => width + rows[0].length + 1, -1)
}

/** The height of some words in pixels, with any tails. */
export function textHeight(words: string, font: Font): number {
  const letters = placedCharacters(words).filter((character) => !iconButtons(character))
  return Math.max(fontHeight(font), ...shapesOf(letters.join(""), font).map(({ length }) => length))
}

/** The first of some wordings that is no wider than `width` in the small font, or else the last. */
export function firstThatFits(width: number, ...wordings: string[]): string {
  return wordings.find((words) => textWidth(words, Font.Small) <= width) ?? wordings.at(-1)
}
