// Circles, as runs of pixels. The VM's own are square up to a radius of three, and cannot be outlined.
import { inRange } from "../rules/range"
import type { Whole } from "../rules/whole"
import { cameraLeft, cameraTop, checkCoordinate, hasCamera } from "./camera"
import { HEIGHT, WIDTH } from "./display"
import { drawEntry, pixelOf } from "./draw"
import { entryWidth, Kind, sizedEntry } from "./entry"
import { fillFrame } from "./shapes"

/** Its box fits an entry. */
export const MAX_RADIUS = 511
/** Beside an entry's colour. */
const OUTLINED = 16

/**
 * Draws a circle in this frame, round the pixel (x, y): filled, or only its edge if it is `outlined`. It is
 * `2 * radius + 1` pixels across, and a negative radius draws nothing.
 */
export function drawCircle(x: Whole, y: Whole, radius: Whole, colour: Whole, outlined?: boolean): void {
  if (hasCamera) {
    x -= cameraLeft
    y -= cameraTop
  }
  colour = pixelOf(colour)
  if (radius < 0) return
  radius = inRange("a radius", radius, 0, MAX_RADIUS)
  x = checkCoordinate(x) - radius
  y = checkCoordinate(y) - radius
  const size = 2 * radius + 1
  if (x >= WIDTH || y >= HEIGHT || x + size <= 0 || y + size <= 0) return
  if (outlined) colour |= OUTLINED
  drawEntry(sizedEntry(Kind.Circle | colour, size, size), x, y, renderCircle)
}

/** Works inwards from the sides. Column `reach` has the rows `from` to `to` of one eighth of the edge. */
function renderCircle(entry: number, x: number, y: number): void {
  let reach = entryWidth(entry) >> 1
  x += reach
  y += reach
  const colour = entry & 15
  // A pixel is inside if the square of its distance is less. That is nearly half a pixel past the radius.
  const limit = reach * (reach + 1)
  for (let from = 0, to = 0; from <= reach; from = to + 1, reach--) {
    while (to < reach && (to + 1) * (to + 1) + reach * reach < limit) to++
    if (entry & OUTLINED && from) {
      fillSides(x, y, reach, from, to - from + 1, colour)
      fillSides(x, y, reach, -to, to - from + 1, colour)
    } else fillSides(x, y, reach, -to, 2 * to + 1, colour)
  }
  if (!(entry & OUTLINED)) fillFrame(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1, colour)
}

/** Fills one run on each of the four sides. */
function fillSides(x: number, y: number, reach: number, start: number, length: number, colour: number): void {
  fillFrame(x - reach, y + start, 1, length, colour)
  fillFrame(x + reach, y + start, 1, length, colour)
  fillFrame(x + start, y - reach, length, 1, colour)
  fillFrame(x + start, y + reach, length, 1, colour)
}
