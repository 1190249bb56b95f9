import { PIXEL_BITS } from "../engine/graphics/display"
import { LETTERS } from "./colours"

export { PALETTE_RGB, TRANSPARENT } from "./colours"

/** The panel's value for a letter. On a mono panel black and navy are dark, and all the others lit. */
export function colour(letter: string): number {
  const index = LETTERS.indexOf(letter === "#" ? "w" : letter)
  if (index < 0 || letter.length !== 1) throw new Error(`"${letter}" is not a colour; use one of ${LETTERS}`)
  if (PIXEL_BITS > 1) return index
  return letter === "k" || letter === "n" ? 0 : 1
}
