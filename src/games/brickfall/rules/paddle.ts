import { ONE } from "pocket-arcade/rules"
import { Action, FIELD_WIDTH_FIXED } from "./constants"

/** A tap nudges the paddle; holding on speeds it up. */
const NUDGE_TICKS = 4
const NUDGE_SPEED_FIXED = 1.5 * ONE
const FULL_SPEED_FIXED = 3 * ONE
export const NARROWEST_HALF = 8
export const HALF_STEP = 4
export const NORMAL_SIZE = 2

/** Its middle, and half its width, in fixed point. */
export let paddleX = 0
export let paddleHalf = 0
/** From 0 to 4. */
export let paddleSize = 0
export let steeredTicks = 0

export function centrePaddle(): void {
  paddleX = FIELD_WIDTH_FIXED / 2
  steeredTicks = 0
}

export function resizePaddle(stepsWider: number): void {
  paddleSize = NORMAL_SIZE + stepsWider
  paddleHalf = (NARROWEST_HALF + paddleSize * HALF_STEP) * ONE
}

export function movePaddle(held: number): void {
  const steering = held & (Action.Left | Action.Right)
  if (steering === Action.Left || steering === Action.Right) {
    let speed = FULL_SPEED_FIXED
    if (steeredTicks < NUDGE_TICKS) {
      steeredTicks++
      speed = NUDGE_SPEED_FIXED
    }
    paddleX += steering === Action.Left ? -speed : speed
  } else steeredTicks = 0
  if (paddleX < paddleHalf) paddleX = paddleHalf
  if (paddleX > FIELD_WIDTH_FIXED - paddleHalf) paddleX = FIELD_WIDTH_FIXED - paddleHalf
}

/** Whether something this wide, with its left edge at `x`, is over the paddle. */
export function overPaddle(x: number, width: number): boolean {
  return x < paddleX + paddleHalf && x + width > paddleX - paddleHalf
}
