import { Image } from "@devicescript/graphics"
import { background, drawSprite, paint } from "./canvas"
import { PART_BYTES, SceneOp } from "./formats"
import { latchButtons } from "./input"
import { drawGlyph } from "./text"

/** Draws a packed scene on the background. One drawn in play must start with a `rect` that holds the rest. */
export function drawScene(scene: Buffer): void {
  let at = 0
  while (at < scene.length) {
    const op = scene[at]
    const colour = scene[at + 1]
    let x = scene[at + 2]
    const y = scene[at + 3]
    let first = scene[at + 4]
    const second = scene[at + 5]
    at += PART_BYTES
    if (op === SceneOp.Rect) paint(x, y, first, second, colour)
    else if (op === SceneOp.Sprite) drawSprite(first, x, y)
    else if (op === SceneOp.Text) while (first--) x = drawGlyph(scene[at++], x, y, colour)
    else if (op === SceneOp.Page) at += first
    else {
      background.drawTransparentImage(Image.alloc(first, second, 1, scene, at), x, y, colour)
      at += first * ((second + 7) >> 3)
      latchButtons()
    }
  }
}
