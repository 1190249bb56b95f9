import { Image } from "@devicescript/graphics"
import { PART_BYTES, SceneOp } from "../formats"
import { latchButtons } from "../platform/input"
import { countPaint, markPainted, paintSprite } from "./background"
import { background } from "./buffers"
import { allDirty } from "./dirty"
import { stampGlyph } from "./text"

const MAX_TEXT_HEIGHT = 8

/** Paints a packed scene on the background. */
export function paintScene(scene: Buffer): void {
  let at = 0
  while (at < scene.length) {
    const op = scene[at]
    const colour = scene[at + 1]
    const x = scene[at + 2]
    const y = scene[at + 3]
    let first = scene[at + 4]
    const second = scene[at + 5]
    at += PART_BYTES
    if (op === SceneOp.Rect) {
      // Most parts are these, so it is `paintRect` without its check or its calls.
      background.fillRect(x, y, first, second, colour)
      if (allDirty) countPaint()
      else markPainted(x, y, first, second)
    } else if (op === SceneOp.Sprite) paintSprite(first, x, y)
    else if (op === SceneOp.Text) {
      let right = x
      while (first--) right = stampGlyph(scene[at++], right, y, colour)
      markPainted(x, y, right - x, MAX_TEXT_HEIGHT)
    } else if (op === SceneOp.Page) at += first
    else {
      background.drawTransparentImage(Image.alloc(first, second, 1, scene, at), x, y, colour)
      markPainted(x, y, first, second)
      at += first * ((second + 7) >> 3)
      latchButtons()
    }
  }
}
