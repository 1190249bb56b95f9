// Plain sprites: the hottest path of all. The build copies `drawSprite` into a game's loops.
import type { Whole } from "../rules/whole"
import { frame, frameBits } from "./buffers"
import { cameraLeft, cameraTop, hasCamera } from "./camera"
import { PIXEL_BITS } from "./display"
import { betweenFrames, startFrame } from "./draw"
import { listEntry, unlisted } from "./list"
import { checkSprite, colours, inks, masks, stampSprite } from "./sheet"
import { drawVariant } from "./variants"

// The VM binds a method when it is read, which saves looking it up at every call.
const drawMask = frame.drawTransparentImage
const drawInk = frameBits.drawTransparentImage
const drawSolid = frameBits.drawImage

/**
 * Draws a sprite in this frame, over what was drawn before it, with its top left corner at (x, y) in pixels.
 * Whatever lies off the screen is clipped. Sprite 0 draws nothing. `flipX` swaps its left and right, and `flipY` its
 * top and bottom. With a `colour`, all of it has that colour, as for a flash when it is hit; in mono a lit flash also
 * swells it by a pixel, so that it shows. On lit ground, a sprite that has an outline keeps it.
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
  if (flipX || flipY || colour !== undefined) return drawVariant(sprite, x, y, flipX, flipY, colour)
  if (betweenFrames) startFrame()
  // `stampSprite`, without the call for the usual kinds.
  const mask = masks[sprite]
  if (PIXEL_BITS === 1) {
    if (mask) drawMask(mask, x, y)
    else stampSprite(frame, frameBits, sprite, x, y)
  } else {
    const ink = inks[sprite]
    if (mask) {
      if (ink) {
        drawMask(mask, x, y, 0)
        drawInk(ink, x, y * PIXEL_BITS)
      } else drawMask(mask, x, y, colours[sprite])
    } else if (ink) drawSolid(ink, x, y * PIXEL_BITS)
    else checkSprite(sprite)
  }
  if (!unlisted) listEntry(sprite, x, y)
}
