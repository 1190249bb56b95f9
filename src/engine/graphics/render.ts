// Makes the frame, and finds where it differs from the last. This is the hottest path of all, so it is one flat
// loop: a call costs about 60 µs, and reading an array 15.
import { Image } from "@devicescript/graphics"
import { JUMP_PIXELS, PIXEL_BITS } from "./display"
import { markGone, realign } from "./align"
import { backgroundBytes, frame, frameBits, frameBytes, SCREEN_BYTES } from "./buffers"
import { comparing, crowdedFrames, noteChanges } from "./crowd"
import { allDirty, closeWindows, finishWindows, markAllDirty, markDirty, markSpriteDirty } from "./dirty"
import { renderShape, restartShapes } from "./shapes"
import { clearOutline, colours, heights, inks, margins, masks, widths } from "./sheet"
import { shownCount, shownSprites, shownXs, shownYs, spriteCount, sprites } from "./sprites"
import { swapSpriteLists, xs, ys } from "./sprites"

const FAR_AWAY = 1 << 28

// The VM binds a method when it is read, which saves looking it up at every call.
const copyToFrame = frameBytes.blitAt
const drawMask = frame.drawTransparentImage
const drawInk = frameBits.drawTransparentImage
const drawSolid = frameBits.drawImage

/** Draws the listed sprites over a copy of the background, and leaves the windows to send in dirty.ts. */
export function render(): void {
  const compares = !allDirty && comparing()
  if (crowdedFrames) markAllDirty()
  copyToFrame(0, backgroundBytes, 0, SCREEN_BYTES)
  // No sprite is near this, so the comparison never runs off the end of the last list.
  shownXs[shownCount] = shownYs[shownCount] = FAR_AWAY

  let changes = 0
  let from = 0
  let last = 0
  let mask: Image
  let ink: Image
  for (let at = 0; at < spriteCount; at++) {
    const sprite = sprites[at]
    let x = xs[at]
    let y = ys[at]
    if (sprite !== last) {
      last = sprite
      mask = masks[sprite]
      ink = inks[sprite]
    }
    if (mask) {
      if (PIXEL_BITS === 1) drawMask(mask, x, y)
      else if (ink) {
        drawMask(mask, x, y, 0)
        drawInk(ink, x, y * PIXEL_BITS)
      } else drawMask(mask, x, y, colours[sprite])
    } else if (ink) {
      if (PIXEL_BITS > 1) drawSolid(ink, x, y * PIXEL_BITS)
      else if (margins[sprite]) {
        clearOutline(frame, sprite, x, y)
        drawInk(ink, x, y)
      } else drawSolid(ink, x, y)
    } else if (sprite !== 0) renderShape(at, sprite, x, y)
    if (!compares) continue

    const oldX = shownXs[from]
    const oldY = shownYs[from]
    const old = shownSprites[from]
    from++
    if (x === oldX && y === oldY && sprite === old) continue
    changes++
    if (allDirty) continue
    if (Math.abs(x - oldX) + Math.abs(y - oldY) > JUMP_PIXELS) {
      from = realign(from - 1, sprite, x, y)
      continue
    }

    // One rectangle takes in both places.
    let right = widths[sprite]
    let bottom = heights[sprite]
    if (old !== sprite) {
      if (widths[old] > right) right = widths[old]
      if (heights[old] > bottom) bottom = heights[old]
      if (PIXEL_BITS === 1) {
        if (margins[old]) markSpriteDirty(old, oldX, oldY)
      }
    }
    if (oldX < x) {
      right += x
      x = oldX
    } else right += oldX
    if (oldY < y) {
      bottom += y
      y = oldY
    } else bottom += oldY
    if (PIXEL_BITS === 1) {
      if (ink && margins[sprite]) {
        x--
        y--
        right++
        bottom++
      }
    }
    markDirty(x, y, right, bottom)
  }
  if (!allDirty && from < shownCount) markGone(from, shownCount)
  closeWindows()
  noteChanges(compares, changes)
  finishWindows()
  swapSpriteLists()
  restartShapes()
}
