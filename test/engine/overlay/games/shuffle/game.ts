// Plays scene.ts through the drawing calls.
import { clearScreen, drawLabel, drawRect, drawSprite, drawText, Font, Game } from "pocket-arcade"
import { Outcome, paintRect, paintSprite } from "pocket-arcade"
import { FIRST, KINDS } from "./data/art"
import { COLOURS, HEIGHT, WIDTH } from "./data/panel"
import { Canvas, drawScene, startScene, stepScene } from "./scene"

const canvas: Canvas = {
  width: WIDTH,
  height: HEIGHT,
  colours: COLOURS,
  kinds: KINDS,
  clear: clearScreen,
  paintRect,
  paintSprite: (kind, x, y) => paintSprite(FIRST + kind, x, y),
  draw(kind, x, y, variety) {
    if (kind === KINDS) drawRect(x, y, variety % 3 ? variety % 30 : variety, variety % 17, variety % COLOURS)
    else if (kind === KINDS + 1)
      drawText("N" + variety, x, y, COLOURS - 1, variety & 1 ? Font.Big : Font.Small)
    else if (kind === KINDS + 2) drawLabel("" + variety, x, y, 1, variety % 2 ? 0 : COLOURS - 2)
    else drawSprite(FIRST + kind, x, y)
  },
}

export const game: Game = {
  start(mode, level, option) {
    startScene(option)
  },
  step() {
    stepScene(canvas)
    return Outcome.Playing
  },
  draw: () => drawScene(canvas),
}
