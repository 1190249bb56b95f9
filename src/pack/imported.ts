// Turns a decoded PNG file into art as text. The module that stands for the file calls this.
import { PIXEL_BITS } from "../engine/graphics/display"
import { COLOUR_TOLERANCE, DARK_LETTERS, LETTERS, PALETTE_RGB, TRANSPARENT } from "./colours"
import { channelsOf, ownLetter } from "./own-colours"
import { isLit } from "./palette"
import { plan, survey } from "./plan"
import type { DecodedPicture } from "./decoded"

/** The console's letter that is within the tolerance of a colour, if one is. */
function nearLetter(rgb: number): string | undefined {
  const [red, green, blue] = channelsOf(rgb)
  const distances = PALETTE_RGB.map(channelsOf).map(([r, g, b]) => Math.hypot(r - red, g - green, b - blue))
  const least = Math.min(...distances)
  return least <= COLOUR_TOLERANCE ? LETTERS[distances.indexOf(least)] : undefined
}

function lettersOf({ colours, pixels, isForMono }: DecodedPicture): string[] {
  const isOurs = colours.every(nearLetter)
  const near = isOurs ? colours.map(nearLetter) : []
  if (isForMono) return isOurs ? near : colours.map((rgb) => (isLit(rgb) ? "w" : "k"))
  survey.hasOwnPictures ||= !isOurs
  // Beside art in other colours, one that is only near ours, such as pure white, is the game's own too.
  const takesOurs = isOurs && (!plan.hasOwnPictures || colours.every((rgb) => PALETTE_RGB.includes(rgb)))
  const wouldVanish =
    PIXEL_BITS === 1 && pixels.includes(0) && near.every((letter) => DARK_LETTERS.includes(letter))
  return takesOurs && !wouldVanish ? near : colours.map(ownLetter)
}

export function importedArt(picture: DecodedPicture): string {
  const { width, pixels } = picture
  const letters = [TRANSPARENT, ...lettersOf(picture)]
  const rows: string[] = []
  for (let at = 0; at < pixels.length; at += width) {
    const row = pixels.slice(at, at + width)
    rows.push(row.map((pixel) => letters[pixel]).join(""))
  }
  return rows.join("\n")
}
