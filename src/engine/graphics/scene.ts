import { Image } from "@devicescript/graphics"
import { POOL } from "../data/pool"
import { IS_POOLED, PART_BYTES, SCENE_OP_MASK, SceneOp } from "../formats"
import { latchButtons } from "../platform/input"
import { countPaint, drawLayer, fillRect, markPainted, paintSprite } from "./background"
import { backgroundBits } from "./buffers"
import { allDirty } from "./dirty"
import { PIXEL_BITS } from "./display"
import { stampGlyph } from "./text"

const MAX_TEXT_HEIGHT = 8
/** A larger picture can take a millisecond, so the buttons are read after it. */
const SMALL_PICTURE_PIXELS = 1000

// The VM binds a method when it is read, which saves looking it up at every call.
const allocImage = Image.alloc

/** Paints a packed scene on the background. */
export function paintScene(scene: Buffer): void {
  paintParts(scene, 0, scene.length)
}

function paintParts(parts: Buffer, at: number, end: number): void {
  while (at < end) {
    const head = parts[at]
    const op = head & SCENE_OP_MASK
    const colour = head & 15
    const x = parts[at + 1]
    const y = parts[at + 2]
    let size = parts[at + 3]
    at += PART_BYTES
    if (op === SceneOp.Rect) {
      // Most parts are these, so it is `paintRect` without its check or its calls.
      const height = parts[at++]
      fillRect(x, y, size, height, colour)
      if (allDirty) countPaint()
      else markPainted(x, y, size, height)
    } else if (op === SceneOp.Sprite) paintSprite(size, x, y)
    else if (op === SceneOp.Page) at += size
    else if (op === SceneOp.Run) paintParts(POOL, x | (y << 8), (x | (y << 8)) + (size | (colour << 8)))
    else {
      // A glyph is one byte, as a column of that height is.
      let height = op === SceneOp.Text ? MAX_TEXT_HEIGHT : parts[at++]
      if (PIXEL_BITS > 1 && op === SceneOp.Ink) height *= PIXEL_BITS
      let source = parts
      let from = at
      if (head & IS_POOLED) {
        source = POOL
        from = parts[at++] | (parts[at++] << 8)
      } else at += size * ((height + 7) >> 3)

      if (op === SceneOp.Text) {
        let right = x
        while (size--) right = stampGlyph(source[from++], right, y, colour)
        markPainted(x, y, right - x, height)
        continue
      }
      let image = allocImage(size, height, 1, source, from)
      if (op === SceneOp.DoubledLayer) {
        const small = image
        image = Image.alloc(2 * size, 2 * height, 1)
        // The compiler takes so many arguments only as an array.
        image.blit(
          ...([0, 0, 2 * size, 2 * height, small, 0, 0, size, height] as unknown as Parameters<
            Image["blit"]
          >),
        )
        size *= 2
        height *= 2
      }
      // The part before an ink has cleared its place, and marked it.
      if (PIXEL_BITS > 1 && op === SceneOp.Ink) backgroundBits.drawTransparentImage(image, x, y * PIXEL_BITS)
      else {
        drawLayer(image, x, y, colour)
        if (allDirty) countPaint()
        else markPainted(x, y, size, height)
      }
      if (size * height > SMALL_PICTURE_PIXELS || op === SceneOp.DoubledLayer) latchButtons()
    }
  }
}
