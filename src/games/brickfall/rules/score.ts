// The score, the Tour's combo bonus, and how long it is since the last point.
import { emit, min } from "pocket-arcade/rules"
import { Event } from "./constants"
import { world } from "./world"

export const MAX_SCORE = 99999
/** Each brick of a combo earns this much more than the one before, up to `MAX_COMBO_BONUS`. */
const COMBO_STEP = 5
export const MAX_COMBO_BONUS = 20
const COMBO_CHEER_EVERY = 5

export let score = 0
/** Bricks broken in the Tour since a ball last met the paddle. */
export let combo = 0
/** Seconds of play since the last point. */
export let idleSeconds = 0

export function resetScore(): void {
  score = idleSeconds = 0
}

export function addScore(points: number): void {
  idleSeconds = 0
  score += points
  if (score > MAX_SCORE) score = MAX_SCORE
}

export function scoreBrick(points: number): void {
  if (world) {
    points += min(combo * COMBO_STEP, MAX_COMBO_BONUS)
    if (++combo % COMBO_CHEER_EVERY === 0) emit(Event.Combo, min(combo, 255))
  }
  addScore(points)
}

export function endCombo(): void {
  combo = 0
}

export function countIdleSecond(): void {
  idleSeconds++
}
