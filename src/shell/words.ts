// Text that is not known until the program runs.
import { pixels } from "../engine/canvas"
import { FIRST_CHARACTER } from "../engine/formats"
import { HEIGHT } from "../engine/panel"
import { painters, placeBox, TOP_SLOT } from "../engine/sprites"
import { drawGlyph } from "../engine/text"
import { VALUE_COLOUR } from "./data/pages"

const SMALL_FONT = 0
/** Around the words, in pixels. */
const BADGE_MARGIN = 1
const BADGE_HEIGHT = 5 + 2 * BADGE_MARGIN

let badgeWords: string
let badgeWidth = 0

/** `font` is `BIG_FONT` or 0. Gives the x after the last glyph. */
export function drawWords(words: string, font: number, x: number, y: number, colour: number): number {
  for (let i = 0; i < words.length; i++)
    x = drawGlyph(words.charCodeAt(i) + font - FIRST_CHARACTER, x, y, colour)
  return x
}

function paintBadge(x: number, y: number): void {
  pixels.fillRect(x, y, badgeWidth, BADGE_HEIGHT, 0)
  drawWords(badgeWords, SMALL_FONT, x + BADGE_MARGIN, y + BADGE_MARGIN, VALUE_COLOUR)
}

/** Shows a few words in front of a game, until its screen next changes. */
export function showBadge(words: string, x: number, y: number): void {
  badgeWords = words
  // Drawing them off the screen measures them.
  badgeWidth = drawWords(words, SMALL_FONT, BADGE_MARGIN, HEIGHT, 0)
  painters[TOP_SLOT] = paintBadge
  placeBox(TOP_SLOT, x, y, badgeWidth, BADGE_HEIGHT)
}
