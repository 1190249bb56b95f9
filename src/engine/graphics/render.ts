// Makes the frame, and finds where it differs from the last. This is the hottest path, so the optimiser
// inlines every call in this file's loops.
import { JUMP_PIXELS, PIXEL_BITS } from "../panel"
import { alignLists } from "./align"
import { backgroundBytes, frame, frameBits, frameBytes, SCREEN_BYTES } from "./buffers"
import { allDirty, finishWindows, markAllDirty, markDirty, markSpriteDirty } from "./dirty"
import { restartShapes, shapePainters } from "./shapes"
import { clearOutline, colours, heights, inks, margins, masks, sheet, widths } from "./sheet"
import { shownCount, shownSprites, shownXs, shownYs, spriteCount, sprites } from "./sprites"
import { swapSpriteLists, xs, ys } from "./sprites"

/** In a crowded scene, windows are planned only this often: the plan would be thrown away. */
const CROWDED_FRAMES = 16

// The VM binds a method when it is read, which saves looking it up at every call.
const copyToFrame = frameBytes.blitAt
const drawMask = frame.drawTransparentImage
const drawInk = frameBits.drawTransparentImage
const drawSolid = frameBits.drawImage

/** How many sprites had changed when their windows last cost more than the whole frame, or 0. */
let crowd = 0
let unplannedFrames = 0

/** Draws the listed sprites over a copy of the background, and leaves the windows to send in dirty.ts. */
export function render(): void {
  const planned = !allDirty && !unplannedFrames
  if (unplannedFrames) markAllDirty()
  copyToFrame(0, backgroundBytes, 0, SCREEN_BYTES)

  if (spriteCount !== shownCount) alignLists()

  let changes = 0
  for (let at = 0; at < spriteCount; at++) {
    const sprite = sprites[at]
    const x = xs[at]
    const y = ys[at]
    if (PIXEL_BITS === 1) {
      if (margins[sprite]) clearOutline(frame, sprite, x, y)
    }
    const mask = masks[sprite]
    if (mask) {
      if (PIXEL_BITS === 1) drawMask(mask, x, y)
      else {
        drawMask(mask, x, y, colours[sprite])
        const ink = inks[sprite]
        if (ink) drawInk(ink, x, y * PIXEL_BITS)
      }
    } else {
      const ink = inks[sprite]
      if (ink) drawSolid(ink, x, y * PIXEL_BITS)
      else if (sprite >= sheet[0]) shapePainters[sprite - sheet[0]](x, y, sprite)
    }

    if (x === shownXs[at] && y === shownYs[at] && sprite === shownSprites[at]) continue
    changes++
    if (!allDirty) markMove(shownSprites[at], shownXs[at], shownYs[at], sprite, x, y)
  }
  finishWindows()
  swapSpriteLists()
  restartShapes()

  if (unplannedFrames) unplannedFrames = changes < crowd - 1 ? 0 : unplannedFrames - 1
  else if (planned && allDirty) {
    if (crowd) unplannedFrames = CROWDED_FRAMES
    crowd = changes
  } else crowd = 0
}

/** One window takes in both places, unless the sprite has jumped. */
function markMove(old: number, oldX: number, oldY: number, sprite: number, x: number, y: number): void {
  let right = x + widths[sprite]
  let bottom = y + heights[sprite]
  const oldRight = oldX + widths[old]
  const oldBottom = oldY + heights[old]
  if (Math.abs(x - oldX) + Math.abs(y - oldY) > JUMP_PIXELS) markSpriteDirty(old, oldX, oldY)
  else {
    if (oldX < x) x = oldX
    if (oldY < y) y = oldY
    if (oldRight > right) right = oldRight
    if (oldBottom > bottom) bottom = oldBottom
  }
  if (PIXEL_BITS === 1) {
    if (margins[sprite] | margins[old]) {
      x--
      y--
      right++
      bottom++
    }
  }
  markDirty(x, y, right, bottom)
}
