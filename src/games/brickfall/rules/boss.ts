// The five bosses. All have the same size, health and bomb, and differ in how they move, aim and defend.
import { clamp, emit, ONE, random, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { overPaddle, paddleX } from "./paddle"
import { addScore } from "./score"
import { current, turnCurrent, world } from "./world"
import {
  BOMB_SIZE,
  Boss,
  BOSS_HEALTH,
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
/** Longer, since the Tour's bosses have bricks that send the ball back sooner. */
const TOUR_BOMB_INTERVAL_TICKS = 5 * TICKS_PER_SECOND
export const BOMB_WARNING_TICKS = 40
export const BOMB_SPEED_FIXED = 0.875 * ONE
const BOSS_SPEED_FIXED = ONE / 2
const WARDEN_SPEED_FIXED = ONE / 4
/** The Wasp gains this much speed with each hit. */
const WASP_ANGER_FIXED = 20
/** The Squid's bomb drifts at this many times the current. */
const DRIFT_FACTOR = 6
/** From a boss's mouth to the paddle. */
const BOMB_FALL_TICKS = 80
/** The Saucer builds its wall again each time that it has lost this much health. */
const REBUILD_EVERY = 4
/** The score for hitting a boss, in the Tour. */
export const BOSS_HIT_POINTS = 50
/** After each bomb the Kiln roams to a random place, and for this last part of the interval it chases the paddle. */
export const CHASE_TICKS = 120
/** A place to roam to is one of 2 to the power of this. */
const ROAM_BITS = 15
const FLINCH_TICKS = 16
const HALF_WIDTH_FIXED = (BOSS_WIDTH / 2) * ONE
export const BOMB_START_Y_FIXED = (BOSS_Y + BOSS_HEIGHT - BOMB_SIZE) * ONE
export const FIRST_SHIELD_HEALTH = 5
export const SECOND_SHIELD_HEALTH = 2

export let boss = Boss.None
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
export let bombVx = 0

export function summonBoss(kind: Boss): void {
  boss = kind
  bossHealth = kind ? BOSS_HEALTH : 0
  bossX = roamX = FIELD_WIDTH_FIXED / 2
  flinchTicks = shieldDue = bombX = bombVx = 0
  clearBomb()
}

export function clearBomb(): void {
  bombY = 0
  ticksToBomb = BOMB_INTERVAL_TICKS
}

export function hitBoss(): void {
  bossHealth--
  flinchTicks = FLINCH_TICKS
  if (world) addScore(BOSS_HIT_POINTS)
  if (boss === Boss.Kiln) {
    if (bossHealth === FIRST_SHIELD_HEALTH) shieldDue = 1
    if (bossHealth === SECOND_SHIELD_HEALTH) shieldDue = 2
  } else if (boss === Boss.Saucer && (BOSS_HEALTH - bossHealth) % REBUILD_EVERY === 0) shieldDue = 1
  emit(Event.BossHit)
}

export function shieldBuilt(): void {
  shieldDue = 0
  emit(Event.BossBuilds)
}

/** Moves the boss and its bomb, and returns whether the bomb has hit the paddle. */
export function moveBoss(): boolean {
  if (flinchTicks && !--flinchTicks && boss === Boss.Squid) dive()
  // It stands still while it warns, so the player can tell where the bomb will fall.
  if (--ticksToBomb > BOMB_WARNING_TICKS) travel()
  else if (ticksToBomb === BOMB_WARNING_TICKS) emit(Event.BossWarns)
  else if (!ticksToBomb) dropBomb()
  if (!bombY) return false
  bombY += BOMB_SPEED_FIXED
  if (bombVx) bombX = clamp(bombX + bombVx, 0, FIELD_WIDTH_FIXED - BOMB_SIZE * ONE)
  if (bombY > FIELD_HEIGHT * ONE) bombY = 0
  return (
    bombY > PADDLE_Y_FIXED - BOMB_SIZE * ONE &&
    bombY < PADDLE_Y_FIXED + (PADDLE_HEIGHT - BOMB_SIZE / 2) * ONE &&
    overPaddle(bombX, BOMB_SIZE * ONE)
  )
}

function travel(): void {
  let goal = roamX
  let speed = BOSS_SPEED_FIXED
  if (boss === Boss.Kiln) {
    if (ticksToBomb <= CHASE_TICKS) goal = paddleX
  } else if (boss === Boss.Wasp) {
    // From wall to wall.
    if (bossX === roamX)
      roamX = bossX > HALF_WIDTH_FIXED ? HALF_WIDTH_FIXED : FIELD_WIDTH_FIXED - HALF_WIDTH_FIXED
    speed += (BOSS_HEALTH - bossHealth) * WASP_ANGER_FIXED
  } else if (boss === Boss.Warden) {
    // It keeps its shield over the paddle, so only a shot off a side wall gets round it.
    goal = paddleX
    speed = WARDEN_SPEED_FIXED
  } else if (boss === Boss.Squid) return
  const x = bossX + clamp(goal - bossX, -speed, speed)
  if (x >= HALF_WIDTH_FIXED && x <= FIELD_WIDTH_FIXED - HALF_WIDTH_FIXED) bossX = x
}

/** The Squid comes up in the other half of the field, and the current turns. */
function dive(): void {
  const fromSide = HALF_WIDTH_FIXED + random(FIELD_WIDTH_FIXED / 2 - 2 * HALF_WIDTH_FIXED)
  bossX = bossX > FIELD_WIDTH_FIXED / 2 ? fromSide : FIELD_WIDTH_FIXED - fromSide
  turnCurrent()
}

function dropBomb(): void {
  ticksToBomb = world ? TOUR_BOMB_INTERVAL_TICKS : BOMB_INTERVAL_TICKS
  if (boss !== Boss.Wasp) roamX = (random(1 << ROAM_BITS) * FIELD_WIDTH_FIXED) >> ROAM_BITS
  bombX = bossX - (BOMB_SIZE / 2) * ONE
  bombY = BOMB_START_Y_FIXED
  bombVx = boss === Boss.Saucer ? Math.idiv(paddleX - bossX, BOMB_FALL_TICKS) : current * DRIFT_FACTOR
  emit(Event.BombDrops)
}
