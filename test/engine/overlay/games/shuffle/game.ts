// Plays scene.ts through the drawing calls.
import { clearScreen, drawCircle, drawLabel, drawLine, drawPixel, drawRect, drawSprite } from "pocket-arcade"
import { drawText, Font, Game, Outcome, paintRect, paintSprite, setCamera } from "pocket-arcade"
import { FIRST, KINDS } from "./data/art"
import { Canvas, drawScene, startScene, stepScene } from "./scene"

const canvas: Canvas = {
  width: 160,
  height: 128,
  colours: 16,
  kinds: KINDS,
  clear: clearScreen,
  paintRect,
  paintSprite: (kind, x, y) => paintSprite(FIRST + kind, x, y),
  setCamera,
  sprite: (kind, x, y, flipX, flipY, colour) => drawSprite(FIRST + kind, x, y, flipX, flipY, colour),
  pixel: drawPixel,
  line: drawLine,
  rect: drawRect,
  circle: drawCircle,
  text: (text, x, y, isBig) => drawText(text, x, y, canvas.colours - 1, isBig ? Font.Big : Font.Small),
  label: (text, x, y, plateColour) => drawLabel(text, x, y, 1, plateColour),
}

export const game: Game = {
  start(mode, level, option) {
    // Rules may not read the panel, so the mode names it.
    if (mode) {
      canvas.width = 128
      canvas.height = 64
      canvas.colours = 2
    }
    startScene(option)
  },
  step() {
    stepScene(canvas)
    return Outcome.Playing
  },
  draw: () => drawScene(canvas),
}
