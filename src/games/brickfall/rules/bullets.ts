import { emit, ONE, Pool, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { Body, makeBody, setBody } from "./body"
import { paddleHalf, paddleX } from "./paddle"
import { ARMOUR_CELL, Event, MAX_BULLETS, REST_Y_FIXED } from "./constants"
import { cellAt, cells, strike, struck, wallBottom, wallTop } from "./wall"

/** How far a bullet moves every two ticks. It is less than a brick's height, so it skips none. */
const BULLET_SPEED_FIXED = 5 * ONE
const GUN_INSET_FIXED = 2 * ONE

export let bullets: Pool<Body>
export let reloadTicks = 0

export function makeBullets(): void {
  bullets = new Pool(MAX_BULLETS, makeBody)
  reloadTicks = 0
}

export function freeBullets(): void {
  bullets = undefined
}

/** Once a tick with Shooter: a bullet from each end of the paddle, every second. */
export function shoot(): void {
  if (reloadTicks--) return
  reloadTicks = TICKS_PER_SECOND - 1
  for (let side = -1; side <= 1; side += 2) {
    const bullet = bullets.take()
    const x = paddleX + side * (paddleHalf - GUN_INSET_FIXED)
    if (bullet) setBody(bullet, x, REST_Y_FIXED, 0, -BULLET_SPEED_FIXED / 2, 0)
  }
  emit(Event.Shot)
}

/** Moves the bullets, every other tick. They pass through the boss, and armour and portals absorb them. */
export function moveBullets(): void {
  for (let index = bullets.count - 1; index >= 0 && !struck; index--) {
    const bullet = bullets.items[index]
    const y = bullet.y - BULLET_SPEED_FIXED
    bullet.y = y
    if (y < 0) bullets.release(index)
    else if (y < wallBottom && y >= wallTop) {
      const cell = cellAt(bullet.x, y)
      if (cells[cell]) {
        if (cells[cell] < ARMOUR_CELL) strike(cell, bullet, 0, 0)
        bullets.release(index)
      }
    }
  }
}
