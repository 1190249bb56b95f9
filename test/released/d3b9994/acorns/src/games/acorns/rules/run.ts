import { emit } from "../../../engine/events"
import { clamp } from "../../../engine/fixed"
import { Pool } from "../../../engine/pool"
import { random } from "../../../engine/random"
import { Outcome } from "../../../engine/rules"

export enum Action {
  Left = 1,
  Right = 2,
}

export enum Event {
  Caught,
  Dropped,
}

export interface Acorn {
  id: number
  x: number
  y: number
}

/** The field is this many units across, and as many from the branches down to the basket. */
export const FIELD = 1024
export const MAX_ACORNS = 4
export const GOAL = 40
export const BASKET_UNITS_PER_TICK = 20
const REACH_UNITS = 100
const FIRST_UNITS_PER_TICK = 7
const FIRST_GAP_TICKS = 80

export let acorns: Pool<Acorn>
export let basketX = 0
export let ticksToNext = 0
export let score = 0
export let lives = 0

export function start(): void {
  acorns = new Pool<Acorn>(MAX_ACORNS, (id) => ({ id, x: 0, y: 0 }))
  basketX = FIELD / 2
  ticksToNext = FIRST_GAP_TICKS
  score = 0
  lives = 3
}

export function stop(): void {
  acorns = undefined
}

export function step(held: number): Outcome {
  if (held & Action.Left) basketX -= BASKET_UNITS_PER_TICK
  if (held & Action.Right) basketX += BASKET_UNITS_PER_TICK
  basketX = clamp(basketX, 0, FIELD)

  // Acorns come sooner and fall faster as the score rises.
  if (--ticksToNext === 0) {
    ticksToNext = FIRST_GAP_TICKS - score
    const acorn = acorns.take()
    if (acorn) {
      acorn.x = random(FIELD)
      acorn.y = 0
    }
  }
  for (let index = acorns.count - 1; index >= 0; index--) {
    const acorn = acorns.items[index]
    acorn.y += FIRST_UNITS_PER_TICK + (score >> 2)
    if (acorn.y < FIELD) continue
    const caught = Math.abs(acorn.x - basketX) <= REACH_UNITS
    if (caught) score++
    else lives--
    emit(caught ? Event.Caught : Event.Dropped, acorn.id)
    acorns.release(index)
  }
  return lives === 0 ? Outcome.GameOver : score === GOAL ? Outcome.Victory : Outcome.Playing
}
