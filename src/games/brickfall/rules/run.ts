// A run from its first serve to its end: lives, levels and clocks, and the order of a tick.
import { emit, Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { SECONDS_BEFORE_FALL } from "../data/levels"
import {
  balls,
  brickUnder,
  freeBalls,
  leadBallReturned,
  makeBalls,
  moveBalls,
  pushBallsDown,
  serve,
} from "./balls"
import { bossHealth, clearBomb, moveBoss, shieldBuilt, shieldDue, summonBoss } from "./boss"
import { bullets, freeBullets, makeBullets, moveBullets, shoot } from "./bullets"
import { capsules, freeCapsules, makeCapsules, moveCapsules } from "./capsules"
import { centrePaddle, movePaddle } from "./paddle"
import { agePowers, gainPower } from "./pickups"
import { clearPowers, freePowers, makePowers, nextPowerEnd, stacks } from "./powers"
import { addScore, resetScore } from "./score"
import { Action, BOSS_HEALTH, BOSS_LEVEL, Event, Mode, Power } from "./constants"
import {
  bricksLeft,
  buildWall,
  blastCell,
  cycleRainbows,
  freeWall,
  fusesLit,
  lowerWall,
  makeWall,
  removeBrick,
  settleWall,
  struck,
} from "./wall"

/** What play has stopped for. */
export enum Break {
  None,
  LifeLost,
  LevelCleared,
  GameOver,
  Victory,
}

const LIVES = 3
const BREAK_TICKS = 75
const BOSS_POINTS = 1000
const FALL_WARNING_SECONDS = 3
/** The clock stops at 99:59. */
const MAX_SECONDS = 5999
/** A ball's vertical speed in fixed point: this, plus a little for each level and for Hard. */
const BASE_SPEED_FIXED = 236
const LEVEL_SPEED_FIXED = 20
const HARD_SPEED_FIXED = 48

export let mode = Mode.Easy
export let level = 0
export let lives = 0
export let seconds = 0
/** Of the second that is under way. */
export let ticks = 0
export let secondsBeforeFall = 0
export let stoppedFor = Break.None
export let breakTicks = 0

export function start(newMode: Mode, firstLevel: number): void {
  mode = newMode
  lives = LIVES
  seconds = ticks = breakTicks = 0
  resetScore()
  makeWall()
  makeBalls(mode === Mode.Easy)
  makeCapsules()
  makeBullets()
  makePowers()
  startLevel(firstLevel)
}

export function stop(): void {
  freeWall()
  freeBalls()
  freeCapsules()
  freeBullets()
  freePowers()
}

function startLevel(number: number): void {
  level = number
  secondsBeforeFall = SECONDS_BEFORE_FALL[level - 1]
  buildWall(level - 1)
  summonBoss(level === BOSS_LEVEL ? BOSS_HEALTH : 0)
  startLife()
}

function startLife(): void {
  stoppedFor = Break.None
  capsules.count = bullets.count = 0
  clearPowers()
  clearBomb()
  centrePaddle()
  serve(BASE_SPEED_FIXED + level * LEVEL_SPEED_FIXED + mode * HARD_SPEED_FIXED)
}

function stopFor(reason: Break, event: Event): void {
  stoppedFor = reason
  breakTicks = BREAK_TICKS
  emit(event)
}

export function step(held: number, pressed: number): Outcome {
  if (held & SKIP_LEVEL && stoppedFor !== Break.GameOver) {
    stoppedFor = level === BOSS_LEVEL ? Break.Victory : Break.LevelCleared
    breakTicks = 1
  }
  if (stoppedFor) return --breakTicks ? Outcome.Playing : endBreak()

  if (++ticks === TICKS_PER_SECOND) {
    ticks = 0
    if (seconds < MAX_SECONDS) seconds++
    if (secondsBeforeFall && --secondsBeforeFall <= FALL_WARNING_SECONDS) emit(Event.WallWarning)
  }
  if (!ticks || ticks === TICKS_PER_SECOND / 2) cycleRainbows()
  if (nextPowerEnd) agePowers()
  movePaddle(held)
  moveBalls(pressed & Action.Launch)
  if (stacks[Power.Shooter]) shoot()
  // These take turns, to keep the worst tick short.
  if (ticks & 1) moveBullets()
  else if (shieldDue) buildShield()
  else if (!struck) {
    const caught = moveCapsules()
    if (caught) gainPower(caught.kind)
  }
  if (struck || ticks & 1) settleWall()

  if (level === BOSS_LEVEL && !bossHealth) {
    addScore(BOSS_POINTS)
    stopFor(Break.Victory, Event.Victory)
  } else if (level < BOSS_LEVEL && !bricksLeft) {
    if (!fusesLit && !blastCell) stopFor(Break.LevelCleared, Event.LevelCleared)
  } else if (!balls.count || (bossHealth && moveBoss())) {
    if (--lives) stopFor(Break.LifeLost, Event.LifeLost)
    else stopFor(Break.GameOver, Event.GameOver)
  } else if (leadBallReturned && !secondsBeforeFall && bricksLeft) {
    if (lowerWall()) stopFor(Break.GameOver, Event.GameOver)
    pushBallsDown()
  }
  return Outcome.Playing
}

function endBreak(): Outcome {
  if (stoppedFor === Break.GameOver) return Outcome.GameOver
  if (stoppedFor === Break.Victory) return Outcome.Victory
  if (stoppedFor === Break.LifeLost) startLife()
  else {
    startLevel(level + 1)
    emit(Event.LevelStarts)
  }
  return Outcome.Playing
}

/** The shield replaces what is left of the last, and leaves a gap wherever a ball is. */
function buildShield(): void {
  buildWall(BOSS_LEVEL - 1 + shieldDue)
  for (let index = 0; index < balls.count; index++) {
    for (let cell = brickUnder(balls.items[index]); cell; cell = brickUnder(balls.items[index]))
      removeBrick(cell)
  }
  shieldBuilt()
}
