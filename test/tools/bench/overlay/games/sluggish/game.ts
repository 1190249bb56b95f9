// Left shows at once, right only in its tenth tick, and up is counted but does nothing.
// The screen is drawn anew every 50 ticks, and every other time that is a new level.
import { Button, clearScreen, drawRect, Game, Outcome } from "pocket-arcade"

let tenths = 0
let upTicks = 0
let ticks = 0
export let level = 0

export const game: Game = { start, step, draw }

function start(): void {
  tenths = 500
  upTicks = ticks = 0
  level = 1
}

function step(held: number): Outcome {
  if (held & Button.Left) tenths -= 10
  if (held & Button.Right) tenths++
  upTicks = held & Button.Up ? upTicks + 1 : 0
  if (++ticks % 100 === 0) level++
  return Outcome.Playing
}

function draw(): void {
  if (ticks % 50 === 0) clearScreen(0)
  drawRect(Math.idiv(tenths, 10), 20, 8, 8, 1)
}
