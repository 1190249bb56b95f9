import {
  Colour,
  drawRect,
  drawSprite,
  drawText,
  Font,
  frameOf,
  type Game,
  HEIGHT,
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
  .ccccc.
  ccccccc
  ckcckcc
  ckcckcc
  ccccccc
  ccccccc
  c.c.c.c`)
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

// The field is as large as fits the smallest panel, and is stretched over a larger one.
const TOP = 10
const columnOf = (fieldX: number): number => Math.idiv(fieldX * WIDTH, FIELD_WIDTH)
const rowOf = (fieldY: number): number => TOP + Math.idiv(fieldY * (HEIGHT - TOP), FIELD_HEIGHT)

function draw(): void {
  drawText(`STARS ${score}`, 1, 1, Colour.White, Font.Big)
  drawRect(WIDTH - 61, 2, Math.idiv(60 * ticksLeft, RUN_TICKS), 5, Colour.Green)
  drawSprite(frameOf(STAR, ticksLeft), columnOf(starX), rowOf(starY))
  drawSprite(HERO, columnOf(x), rowOf(y))
}

export const game: Game = { start, step, draw, bot, sounds: SOUNDS }
