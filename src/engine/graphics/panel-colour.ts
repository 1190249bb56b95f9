import { inRange } from "../rules/range"
import { PIXEL_BITS } from "./display"

const LAST_COLOUR = 15
/** Besides black, the one colour of the palette that is dark in mono. */
const NAVY = 2

/** A number of the palette as this panel's pixel. One with no bits above `PIXEL_BITS` is that already. */
export function panelColour(colour: number): number {
  colour = inRange("a colour", colour, 0, LAST_COLOUR)
  if (PIXEL_BITS === 1) return colour && colour !== NAVY ? 1 : 0
  return colour
}
