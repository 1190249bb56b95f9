// A run from its first serve to its end: lives, levels and clocks, and the order of a tick.
import { emit, Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { SECONDS_BEFORE_FALL } from "../data/levels"
import {
  balls,
  BallState,
  bendRisingBalls,
  brickUnder,
  freeBalls,
  leadBallReturned,
  makeBalls,
  moveBalls,
  pushBallsDown,
  serve,
} from "./balls"
import { boss, bossHealth, clearBomb, moveBoss, shieldBuilt, shieldDue, summonBoss } from "./boss"
import { bullets, freeBullets, makeBullets, moveBullets, shoot } from "./bullets"
import { capsules, freeCapsules, makeCapsules, moveCapsules } from "./capsules"
import { helpIfIdle, resetHelp } from "./help"
import { centrePaddle, movePaddle } from "./paddle"
import { agePowers, gainPower } from "./pickups"
import { clearPowers, freePowers, makePowers, nextPowerEnd, stacks } from "./powers"
import { addScore, endCombo, resetScore } from "./score"
import {
  Action,
  Boss,
  BOSS_LEVEL,
  Event,
  FIRST_TOUR_LAYOUT,
  Mode,
  Power,
  REVISION,
  TOUR_WALLS,
  World,
  WORLD_WALLS,
} from "./constants"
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
  setDropRate,
  settleWall,
  struck,
  wallBottom,
} from "./wall"
import { current, enterWorld, turnCurrent, world } from "./world"

/** What play has stopped for. */
export enum Break {
  None,
  LifeLost,
  LevelCleared,
  GameOver,
  Victory,
  WorldCleared,
}

const LIVES = 3
const BREAK_TICKS = 75
export const BOSS_POINTS = 1000
const FALL_WARNING_SECONDS = 3
/** The clock stops at 99:59. */
const MAX_SECONDS = 5999
/** A ball's vertical speed in fixed point: this, plus a little for each level and for Hard. */
const BASE_SPEED_FIXED = 236
const LEVEL_SPEED_FIXED = 20
const HARD_SPEED_FIXED = 48
const TOUR_WALL_SPEED_FIXED = 4
/** One broken brick in this many drops a capsule. The Tour has fewer, so that aim counts for more. */
const DROP_ONE_IN = 3
const TOUR_DROP_ONE_IN = 6
const CURRENT_TURN_SECONDS = 15

export let mode = Mode.Easy
/** Revision 1 gives no help with the last bricks. */
export let givesHelp = false
/** So that there is time to read how to beat it. Before revision 3 only the Tour's bosses do. */
let bossWaitsForServe = false
export let level = 0
export let lives = 0
export let seconds = 0
/** Ticks into the current second. */
export let ticks = 0
export let secondsBeforeFall = 0
export let stoppedFor = Break.None
export let breakTicks = 0

export function start(newMode: Mode, firstLevel: number, revision?: number): void {
  mode = newMode
  givesHelp = revision !== 1
  bossWaitsForServe = mode === Mode.Tour || (revision || REVISION) >= 3
  lives = LIVES
  seconds = ticks = breakTicks = 0
  resetScore()
  makeWall()
  makeBalls(mode !== Mode.Hard)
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
  enterWorld(mode === Mode.Tour ? worldOf(level) : World.None)
  summonBoss(level % (world ? WORLD_WALLS : BOSS_LEVEL) ? Boss.None : Boss.Kiln + world)
  // The Tour's walls never fall: its timer stands at 1.
  secondsBeforeFall = world ? 1 : SECONDS_BEFORE_FALL[level - 1]
  setDropRate(world ? (boss ? 0 : TOUR_DROP_ONE_IN) : DROP_ONE_IN)
  buildWall(levelLayout())
  resetHelp()
  startLife()
}

export function worldOf(wall: number): World {
  return World.Orchard + Math.idiv(wall - 1, WORLD_WALLS)
}

export function levelLayout(): number {
  return (world ? FIRST_TOUR_LAYOUT : 0) + level - 1
}

function isLastLevel(): boolean {
  return level === (world ? TOUR_WALLS : BOSS_LEVEL)
}

/** Whether the only ball is on the paddle. */
export function isServing(): boolean {
  return balls.count === 1 && balls.items[0].kind === BallState.Held
}

function startLife(): void {
  stoppedFor = Break.None
  capsules.count = bullets.count = 0
  clearPowers()
  clearBomb()
  centrePaddle()
  endCombo()
  const extraSpeed = world
    ? level * TOUR_WALL_SPEED_FIXED
    : level * LEVEL_SPEED_FIXED + mode * HARD_SPEED_FIXED
  serve(BASE_SPEED_FIXED + extraSpeed)
}

function stopFor(reason: Break, event: Event): void {
  stoppedFor = reason
  breakTicks = BREAK_TICKS
  emit(event)
}

export function step(held: number, pressed: number): Outcome {
  if (held & SKIP_LEVEL && stoppedFor !== Break.GameOver) {
    stoppedFor = isLastLevel() ? Break.Victory : Break.LevelCleared
    breakTicks = 1
  }
  if (stoppedFor) return --breakTicks ? Outcome.Playing : endBreak()

  if (++ticks === TICKS_PER_SECOND) passSecond()
  if (!ticks || ticks === TICKS_PER_SECOND / 2) cycleRainbows()
  if (nextPowerEnd) agePowers()
  if (current && (ticks & 3) === 1) bendRisingBalls()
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

  if (boss ? !bossHealth : !bricksLeft) {
    if (boss || (!fusesLit && !blastCell)) clearLevel()
  } else if (!balls.count || (boss && !(bossWaitsForServe && isServing()) && moveBoss())) {
    if (--lives) stopFor(Break.LifeLost, Event.LifeLost)
    else stopFor(Break.GameOver, Event.GameOver)
  } else if (leadBallReturned && !secondsBeforeFall && bricksLeft) {
    if (lowerWall()) stopFor(Break.GameOver, Event.GameOver)
    pushBallsDown()
  }
  return Outcome.Playing
}

function passSecond(): void {
  ticks = 0
  if (seconds < MAX_SECONDS) seconds++
  if (!world && secondsBeforeFall && --secondsBeforeFall <= FALL_WARNING_SECONDS) emit(Event.WallWarning)
  if (current && !boss && seconds % CURRENT_TURN_SECONDS === 0) turnCurrent()
  if (givesHelp && boss !== Boss.Kiln && !isServing()) helpIfIdle()
}

function clearLevel(): void {
  if (world && lives < LIVES) lives++
  if (!boss) return stopFor(Break.LevelCleared, Event.LevelCleared)
  addScore(BOSS_POINTS)
  emit(Event.BossBeaten, boss)
  if (world) emit(Event.WorldCleared, world)
  if (isLastLevel()) stopFor(Break.Victory, Event.Victory)
  else stopFor(Break.WorldCleared, Event.LevelCleared)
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

/**
 * The shield replaces what is left of the last. The Kiln's leaves a gap wherever a ball is. The Saucer waits
 * for the balls to leave instead, since a gap could cost it a portal.
 */
function buildShield(): void {
  if (world) {
    for (let index = 0; index < balls.count; index++) if (balls.items[index].y < wallBottom) return
  }
  buildWall(levelLayout() + (world ? 0 : shieldDue))
  resetHelp()
  for (let index = 0; index < balls.count; index++) {
    for (let cell = brickUnder(balls.items[index]); cell; cell = brickUnder(balls.items[index]))
      removeBrick(cell)
  }
  shieldBuilt()
}
