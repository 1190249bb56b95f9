import { clamp, emit, ONE, random, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { overPaddle, paddleX } from "./paddle"
import {
  BOMB_SIZE,
  BOSS_HEIGHT,
  BOSS_WIDTH,
  BOSS_Y,
  Event,
  FIELD_HEIGHT,
  FIELD_WIDTH_FIXED,
  PADDLE_HEIGHT,
  PADDLE_Y_FIXED,
} from "./constants"

export const BOMB_INTERVAL_TICKS = 3 * TICKS_PER_SECOND
export const BOMB_WARNING_TICKS = 40
export const BOMB_SPEED_FIXED = 0.875 * ONE
const BOSS_SPEED_FIXED = ONE / 2
/** After each bomb it roams to a random place, and for this last part of the interval it chases the paddle. */
export const CHASE_TICKS = 120
const FLINCH_TICKS = 16
const HALF_WIDTH_FIXED = (BOSS_WIDTH / 2) * ONE
export const FIRST_SHIELD_HEALTH = 5
export const SECOND_SHIELD_HEALTH = 2

/** 0 when there is no boss. */
export let bossHealth = 0
/** Its middle, in fixed point. */
export let bossX = 0
export let roamX = 0
export let ticksToBomb = 0
export let flinchTicks = 0
/** 1 or 2 when that shield is due to be built. */
export let shieldDue = 0
/** The top left corner in fixed point. There is no bomb while `bombY` is 0. */
export let bombX = 0
export let bombY = 0

export function summonBoss(health: number): void {
  bossHealth = health
  bossX = roamX = FIELD_WIDTH_FIXED / 2
  flinchTicks = shieldDue = bombX = 0
  clearBomb()
}

export function clearBomb(): void {
  bombY = 0
  ticksToBomb = BOMB_INTERVAL_TICKS
}

export function hitBoss(): void {
  bossHealth--
  flinchTicks = FLINCH_TICKS
  if (bossHealth === FIRST_SHIELD_HEALTH) shieldDue = 1
  if (bossHealth === SECOND_SHIELD_HEALTH) shieldDue = 2
  emit(Event.BossHit)
}

export function shieldBuilt(): void {
  shieldDue = 0
  emit(Event.BossBuilds)
}

/** Says whether the paddle has caught a bomb. */
export function moveBoss(): boolean {
  if (flinchTicks) flinchTicks--
  // It stands still while it warns, so the player can tell where the bomb will fall.
  if (--ticksToBomb > BOMB_WARNING_TICKS) {
    const goal = ticksToBomb > CHASE_TICKS ? roamX : paddleX
    const x = bossX + clamp(goal - bossX, -BOSS_SPEED_FIXED, BOSS_SPEED_FIXED)
    if (x >= HALF_WIDTH_FIXED && x <= FIELD_WIDTH_FIXED - HALF_WIDTH_FIXED) bossX = x
  } else if (ticksToBomb === BOMB_WARNING_TICKS) emit(Event.BossWarns)
  else if (!ticksToBomb) {
    ticksToBomb = BOMB_INTERVAL_TICKS
    roamX = random(FIELD_WIDTH_FIXED)
    bombX = bossX - (BOMB_SIZE / 2) * ONE
    bombY = (BOSS_Y + BOSS_HEIGHT - BOMB_SIZE) * ONE
    emit(Event.BombDrops)
  }
  if (!bombY) return false
  bombY += BOMB_SPEED_FIXED
  if (bombY > FIELD_HEIGHT * ONE) bombY = 0
  return (
    bombY > PADDLE_Y_FIXED - BOMB_SIZE * ONE &&
    bombY < PADDLE_Y_FIXED + (PADDLE_HEIGHT - BOMB_SIZE / 2) * ONE &&
    overPaddle(bombX, BOMB_SIZE * ONE)
  )
}
