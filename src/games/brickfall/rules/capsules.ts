import { ONE, Pool, random } from "pocket-arcade/rules"
import { Body, makeBody, setBody } from "./body"
import { overPaddle } from "./paddle"
import {
  CAPSULE_HEIGHT,
  CAPSULE_WIDTH,
  FIELD_HEIGHT,
  FIELD_WIDTH_FIXED,
  MAX_CAPSULES,
  PADDLE_HEIGHT,
  PADDLE_Y_FIXED,
  POWER_KINDS,
} from "./constants"

const GRAVITY_FIXED = 16
export const FALL_SPEED_FIXED = 0.75 * ONE
/** Sideways speed loses 1/32 a move, so that a capsule from a fast ball can still be caught. */
const DRAG_SHIFT = 5
const MAX_X_FIXED = FIELD_WIDTH_FIXED - CAPSULE_WIDTH * ONE

export let capsules: Pool<Body>

export function makeCapsules(): void {
  capsules = new Pool(MAX_CAPSULES, makeBody)
}

export function freeCapsules(): void {
  capsules = undefined
}

/** Drops a capsule, unless three are already falling. */
export function dropCapsule(x: number, y: number, vx: number, vy: number): void {
  const capsule = capsules.take()
  if (capsule) setBody(capsule, x, y, vx, vy, random(POWER_KINDS))
}

/** Moves the capsules by two ticks' worth, every other tick. Returns the capsule that the paddle caught, if it did. */
export function moveCapsules(): Body | undefined {
  for (let index = capsules.count - 1; index >= 0; index--) {
    const capsule = capsules.items[index]
    let vx = capsule.vx
    let vy = capsule.vy
    let x = capsule.x + 2 * vx
    let y = capsule.y + 2 * vy
    if (x < 0 || x > MAX_X_FIXED) {
      x = capsule.x
      vx = -vx
    }
    if (y < 0) {
      y = 0
      vy = -vy
    }
    capsule.x = x
    capsule.y = y
    capsule.vx = vx - (vx >> DRAG_SHIFT)
    capsule.vy = vy < FALL_SPEED_FIXED ? vy + GRAVITY_FIXED : FALL_SPEED_FIXED
    if (y < PADDLE_Y_FIXED - CAPSULE_HEIGHT * ONE) continue
    if (y < PADDLE_Y_FIXED + PADDLE_HEIGHT * ONE && overPaddle(x, CAPSULE_WIDTH * ONE)) {
      capsules.release(index)
      // One catch is enough work for a tick.
      return capsule
    } else if (y > FIELD_HEIGHT * ONE) capsules.release(index)
  }
  return undefined
}
