import type { Whole } from "../rules/whole"
import { cameraLeft, cameraTop, hasCamera } from "./camera"
import { drawEntry } from "./draw"
import { drawVariant } from "./variants"

/**
 * Draws a sprite in this frame, over what was drawn before it, with its top left corner at (x, y) in pixels.
 * Whatever lies off the screen is clipped. Sprite 0 draws nothing. `flipX` swaps its left and right, and `flipY` its
 * top and bottom. With a `colour`, all of it has that colour, as for a flash when it is hit; in mono a lit flash also
 * swells it by a pixel, so that it shows.
 */
export function drawSprite(
  sprite: Whole,
  x: Whole,
  y: Whole,
  flipX?: boolean,
  flipY?: boolean,
  colour?: Whole,
): void {
  if (hasCamera) {
    x -= cameraLeft
    y -= cameraTop
  }
  if (flipX || flipY || colour !== undefined) drawVariant(sprite, x, y, flipX, flipY, colour)
  else drawEntry(sprite, x, y)
}
