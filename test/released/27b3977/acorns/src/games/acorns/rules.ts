// Collect as many stars as you can in 20 seconds. Rules use whole numbers and know nothing of pixels or clocks,
// so a run is the same on every board, and can be tested in Node.
import { Button, clamp, emit, Outcome, overlaps, random, TICKS_PER_SECOND } from "pocket-arcade/rules"

export enum Event {
  Collected,
}

export const FIELD_WIDTH = 128
export const FIELD_HEIGHT = 54
/** The width and height of the hero, and of a star. */
export const SIZE = 7
export const RUN_TICKS = 20 * TICKS_PER_SECOND

export let x = 0
export let y = 0
export let starX = 0
export let starY = 0
export let score = 0
export let ticksLeft = 0

export function start(): void {
  x = (FIELD_WIDTH - SIZE) >> 1
  y = (FIELD_HEIGHT - SIZE) >> 1
  score = 0
  ticksLeft = RUN_TICKS
  moveStar()
}

export function step(held: number): Outcome {
  if (held & Button.Left) x--
  if (held & Button.Right) x++
  if (held & Button.Up) y--
  if (held & Button.Down) y++
  x = clamp(x, 0, FIELD_WIDTH - SIZE)
  y = clamp(y, 0, FIELD_HEIGHT - SIZE)
  if (touchesStar()) {
    score++
    emit(Event.Collected)
    moveStar()
  }
  return --ticksLeft > 0 ? Outcome.Playing : Outcome.GameOver
}

function touchesStar(): boolean {
  return overlaps(x, y, SIZE, SIZE, starX, starY, SIZE, SIZE)
}

function moveStar(): void {
  while (true) {
    starX = random(FIELD_WIDTH - SIZE)
    starY = random(FIELD_HEIGHT - SIZE)
    if (!touchesStar()) return
  }
}

/** Plays the demo, and `--bot` runs. */
export function bot(): number {
  const across = starX < x ? Button.Left : starX > x ? Button.Right : 0
  return across | (starY < y ? Button.Up : starY > y ? Button.Down : 0)
}
