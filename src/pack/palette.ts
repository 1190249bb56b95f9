import { PIXEL_BITS } from "../engine/panel"

/**
 * Art names colours by letter: blacK, White, Navy, Blue, Cyan, Tree green, Green, Yellow, Orange, Red, Pink,
 * Violet, Umber, Sand, Light grey and Dark grey. `#` is white too, and `.` is transparent.
 */
const LETTERS = "kwnbctgyorpvusld"
export const PALETTE_RGB = [
  0x000000, 0xfff8ec, 0x141c3c, 0x2f6bdc, 0x6fd0f7, 0x1e7a4a, 0x6ccb45, 0xffdc3c, 0xf58a24, 0xe2353c,
  0xff8fb5, 0x8a4bd0, 0x7a4526, 0xe8b983, 0xaab3c5, 0x4a5470,
]
export const TRANSPARENT = "."

/** The panel's value for a letter. On a mono panel black and navy are dark, and all the others lit. */
export function colour(letter: string): number {
  const index = LETTERS.indexOf(letter === "#" ? "w" : letter)
  if (index < 0 || letter.length !== 1) throw new Error(`"${letter}" is not a colour; use one of ${LETTERS}`)
  if (PIXEL_BITS > 1) return index
  return letter === "k" || letter === "n" ? 0 : 1
}
