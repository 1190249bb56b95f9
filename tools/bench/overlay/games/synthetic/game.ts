// Scenes that load the renderer alone.
import { clearScreen, drawSprite, Game, Outcome, paintSprite, WIDTH } from "pocket-arcade"
import { BACKDROP, BALL, FEW_HOMES, MANY_HOMES, SWING } from "./data/art"

enum Mode {
  DrawFew,
  DrawMany,
  Scroll,
  Redraw,
}

const SWING_MASK = 15
/** A quarter of a swing, so that a sprite goes round a diamond. */
const Y_LEAD_TICKS = 4

let mode = Mode.DrawFew
let ticks = 0

export const game: Game = { start, step, draw }

function start(newMode: number): void {
  mode = newMode
  ticks = 0
}

function step(): Outcome {
  ticks++
  return Outcome.Playing
}

function draw(): void {
  if (mode >= Mode.Scroll) {
    drawBackdrop()
    return
  }
  const homes = mode === Mode.DrawMany ? MANY_HOMES : FEW_HOMES
  const end = homes.length
  for (let at = 0; at < end; at += 2) {
    const x = homes[at] + SWING[(ticks + at) & SWING_MASK]
    const y = homes[at + 1] + SWING[(ticks + at + Y_LEAD_TICKS) & SWING_MASK]
    drawSprite(BALL, x, y)
  }
}

function drawBackdrop(): void {
  if (mode === Mode.Redraw) clearScreen(0)
  const x = -(ticks % WIDTH)
  paintSprite(BACKDROP, x, 0)
  paintSprite(BACKDROP, x + WIDTH, 0)
  drawSprite(BALL, WIDTH / 2, SWING[ticks & SWING_MASK])
}
