import {
  clearScreen,
  Colour,
  drawRect,
  drawSprite,
  drawText,
  Font,
  frameOf,
  type Game,
  HEIGHT,
  paintRect,
  WIDTH,
} from "pocket-arcade"
import { animation, Priority, soundBank, sprite } from "pocket-arcade/assets"
import {
  bot,
  Event,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  RUN_TICKS,
  score,
  starX,
  starY,
  start,
  step,
  ticksLeft,
  x,
  y,
} from "./rules"

// Assets are made during the build. Art is text, a letter a pixel: y is yellow, k is black, and . is clear.
const HERO = sprite(`
  ...r...
  .lllll.
  .lklkl.
  .lllll.
  o.ooo.o
  ..ooo..
  .ll.ll.`)
const STAR = animation(
  [
    `...y...
     ...y...
     ..yyy..
     yyywyyy
     ..yyy..
     ...y...
     ...y...`,
    `.......
     .y...y.
     ..yyy..
     ..ywy..
     ..yyy..
     .y...y.
     .......`,
  ],
  15,
)
// A note is a pitch and a length in ticks.
const SOUNDS = soundBank([Event.Collected, Priority.Effect, "G5:2 D6:4"])

// The field fills the smallest panel, and lies in the middle of a larger one.
const BAR_HEIGHT = 10
const LEFT = (WIDTH - FIELD_WIDTH) / 2
const TOP = (HEIGHT - FIELD_HEIGHT + BAR_HEIGHT) / 2

/** What is painted stays. */
function drawAll(): void {
  clearScreen(Colour.Black)
  paintRect(LEFT, TOP, FIELD_WIDTH, FIELD_HEIGHT, Colour.Navy)
}

/** What is drawn lasts for one frame. */
function draw(): void {
  drawText(`STARS ${score}`, LEFT + 1, TOP - 9, Colour.White, Font.Big)
  drawRect(LEFT + 67, TOP - 8, Math.idiv(60 * ticksLeft, RUN_TICKS), 5, Colour.Green)
  drawSprite(frameOf(STAR, ticksLeft), LEFT + starX, TOP + starY)
  drawSprite(HERO, LEFT + x, TOP + y)
}

export const game: Game = { start, step, bot, drawAll, draw, sounds: SOUNDS }
