import { clamp, emit, ONE, Pool, random, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { Body, makeBody, setBody } from "./body"
import { boss, bossHealth, bossX, hitBoss } from "./boss"
import { overPaddle, paddleHalf, paddleX } from "./paddle"
import { stacks } from "./powers"
import { endCombo } from "./score"
import {
  ARMOUR_CELL,
  BALL_FIXED,
  Boss,
  BOSS_HEIGHT,
  BOSS_WIDTH,
  BOSS_Y,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  Event,
  FIELD_HEIGHT,
  FIELD_WIDTH_FIXED,
  MAX_BALLS,
  PADDLE_HEIGHT,
  PORTAL_CELL,
  Power,
  REST_Y_FIXED,
  STRENGTH_MASK,
} from "./constants"
import {
  cellAt,
  cells,
  cellX,
  cellY,
  COLUMN_SHIFT,
  ROW_SHIFT,
  strike,
  struck,
  WALL_STEP_FIXED,
  wallBottom,
  wallTop,
} from "./wall"
import { current } from "./world"

export enum BallState {
  Flying,
  /** On the paddle, `vx` from its middle. */
  Held,
  /** Flying, but still in contact from its last hit on the boss. */
  OnBoss,
}

/** The sideways speed that a launch, and a bounce, gives at the very end of the paddle. */
export const LAUNCH_SPIN_FIXED = 1.25 * ONE
export const BOUNCE_SPIN_FIXED = 1.125 * ONE
export const EASY_MAX_VX_FIXED = 1.5 * ONE
/** Just over the tangent of 20°, in 256ths. */
const MIN_SLOPE = 94
/** A ball goes no further than its own size between two checks, so it can skip nothing. */
const STEP_SHIFT = 10
const LAST_PIXEL = BALL_FIXED - 1
/** Far enough below the boss that a ball which leaves it is seen to have left. */
const NEAR_BOSS_FIXED = (BOSS_Y + BOSS_HEIGHT) * ONE + 2 * BALL_FIXED
const SPLIT_SPREAD_FIXED = ONE / 2
/** Balls that have met neither the paddle nor a breakable brick for this long are knocked off their path. */
export const LOOP_TICKS = 4 * TICKS_PER_SECOND

export let balls: Pool<Body>
export let capsSideways = false
/** The level's vertical speed, in fixed point. */
export let serveSpeed = 0
export let aimlessTicks = 0
/** Set when the first ball meets the paddle. Only it moves the wall, so Multiball does not hurry that. */
export let leadBallReturned = false

export function makeBalls(easy: boolean): void {
  balls = new Pool(MAX_BALLS, makeBody)
  capsSideways = easy
}

export function freeBalls(): void {
  balls = undefined
}

/** Leaves one ball, somewhere on the paddle. */
export function serve(speed: number): void {
  serveSpeed = speed
  aimlessTicks = 0
  leadBallReturned = false
  balls.count = 1
  const reach = paddleHalf - BALL_FIXED / 2
  const offset = random(2 * reach + 1) - reach
  setBody(balls.items[0], paddleX + offset - BALL_FIXED / 2, REST_Y_FIXED, offset, -speed, BallState.Held)
}

/** Each ball gets a twin that heads the other way, for as long as the pool lasts. */
export function splitBalls(): void {
  for (let index = balls.count - 1; index >= 0; index--) {
    const ball = balls.items[index]
    const twin = balls.take()
    if (!twin) return
    const vx = ball.kind === BallState.Held ? 0 : ball.vx
    setBody(twin, ball.x, ball.y, 0, ball.vy, ball.kind & BallState.OnBoss)
    steer(twin, vx > 0 ? -vx - SPLIT_SPREAD_FIXED : SPLIT_SPREAD_FIXED - vx)
  }
}

/** The lowest ball that is coming down, or the first if none is. */
export function nextBall(): Body {
  let next = balls.items[0]
  for (let index = 1; index < balls.count; index++) {
    const ball = balls.items[index]
    if (ball.vy > 0 && (next.vy <= 0 || ball.y > next.y)) next = ball
  }
  return next
}

export function limitBalls(most: number): void {
  if (balls.count > most) balls.count = most
}

/** Sets the sideways speed: capped on Easy, and on Hard matched by enough vertical speed. */
function steer(ball: Body, vx: number): void {
  if (capsSideways) vx = clamp(vx, -EASY_MAX_VX_FIXED, EASY_MAX_VX_FIXED)
  ball.vx = vx
  const least = ((Math.abs(vx) * MIN_SLOPE) >> 8) + 1
  if (Math.abs(ball.vy) < least) ball.vy = ball.vy < 0 ? -least : least
}

/**
 * Applies the Reef's current, every fourth tick. A falling ball flies straight, so the current tests aim and not
 * catching.
 */
export function bendRisingBalls(): void {
  for (let index = 0; index < balls.count; index++) {
    const ball = balls.items[index]
    if (ball.vy < 0 && ball.kind !== BallState.Held) steer(ball, ball.vx + current)
  }
}

/** After the wall has moved: a ball that it came down on goes down with it. */
export function pushBallsDown(): void {
  for (let index = 0; index < balls.count; index++) {
    const ball = balls.items[index]
    if (brickUnder(ball)) ball.y += WALL_STEP_FIXED
  }
}

/** The cell of a brick that the ball overlaps, or 0. */
export function brickUnder(ball: Body): number {
  const { x, y } = ball
  if (y >= wallBottom || y + LAST_PIXEL < wallTop) return 0
  const first = cellAt(x, y)
  const last = cellAt(x + LAST_PIXEL, y + LAST_PIXEL)
  const across = (last - first) & 1
  if (cells[first]) return first
  if (cells[first + across]) return first + across
  if (cells[last - across]) return last - across
  return cells[last] ? last : 0
}

export function moveBalls(launching: number): void {
  leadBallReturned = false
  aimlessTicks++
  const items = balls.items
  const fast = stacks[Power.Fast]
  for (let index = balls.count - 1; index >= 0; index--) {
    const ball = items[index]
    if (ball.kind === BallState.Held) carry(ball, launching)
    else if (!fly(ball, fast)) balls.release(index)
    else if (aimlessTicks >= LOOP_TICKS) steer(ball, ball.vx + random(ONE) - ONE / 2)
  }
  if (aimlessTicks >= LOOP_TICKS) aimlessTicks = LOOP_TICKS / 2
}

function carry(ball: Body, launching: number): void {
  const offset = clamp(ball.vx, BALL_FIXED / 2 - paddleHalf, paddleHalf - BALL_FIXED / 2)
  ball.x = paddleX + offset - BALL_FIXED / 2
  aimlessTicks = 0
  if (!launching) return
  ball.kind = BallState.Flying
  steer(ball, Math.idiv(offset * LAUNCH_SPIN_FIXED, paddleHalf))
  emit(Event.Launch)
}

/**
 * One tick of flight, an axis at a time; false if the ball is lost. It is one long function for speed, since it
 * runs for every ball.
 */
function fly(ball: Body, fast: number): boolean {
  let x = ball.x
  let y = ball.y
  let dx = ball.vx
  let dy = ball.vy
  if (fast) {
    // A quarter faster for each.
    dx += (dx * fast) >> 2
    dy += (dy * fast) >> 2
  }
  let steps = 1 + (((dx < 0 ? -dx : dx) | (dy < 0 ? -dy : dy)) >> STEP_SHIFT)
  if (steps > 1) {
    dx = Math.idiv(dx, steps)
    dy = Math.idiv(dy, steps)
  }
  while (steps--) {
    // Bricks matter only when the leading edge enters a new column or row.
    let edge = dx > 0 ? x + LAST_PIXEL : x
    let next = edge + dx
    let bounces = next < 0 || next >= FIELD_WIDTH_FIXED
    if (bounces) emit(Event.WallBounce)
    else if ((next ^ edge) >> COLUMN_SHIFT && y < wallBottom && y + LAST_PIXEL >= wallTop) {
      const first = cellAt(next, y)
      const second = cellAt(next, y + LAST_PIXEL)
      if (cells[first] | cells[second]) {
        if (struck) break
        const cell = cells[first] ? first : second
        if (cells[cell] === PORTAL_CELL) return warp(ball, cell)
        bounces = strikeBricks(ball, cell, second, false)
      }
    }
    if (bounces) {
      dx = -dx
      ball.vx = -ball.vx
    } else x += dx

    edge = dy > 0 ? y + LAST_PIXEL : y
    next = edge + dy
    bounces = next < 0
    if (bounces) emit(Event.WallBounce)
    else if (next < wallBottom && next >= wallTop && ((next - wallTop) ^ (edge - wallTop)) >> ROW_SHIFT) {
      const first = cellAt(x, next)
      const second = cellAt(x + LAST_PIXEL, next)
      if (cells[first] | cells[second]) {
        if (struck) break
        const cell = cells[first] ? first : second
        if (cells[cell] === PORTAL_CELL) return warp(ball, cell)
        bounces = strikeBricks(ball, cell, second, dy < 0)
      }
    }
    if (bounces) {
      dy = -dy
      ball.vy = -ball.vy
    } else y += dy

    if (y >= REST_Y_FIXED) {
      if (dy > 0 && y < REST_Y_FIXED + BALL_FIXED + PADDLE_HEIGHT * ONE && overPaddle(x, BALL_FIXED)) {
        y = REST_Y_FIXED
        bounceOffPaddle(ball, x)
        break
      }
    } else if (bossHealth && y < NEAR_BOSS_FIXED && bounceOffBoss(ball, x, y)) break
  }
  ball.x = x
  ball.y = y
  return y < FIELD_HEIGHT * ONE
}

/** Moves the ball to the middle of the wall's other portal, on the same heading. It stays in play. */
function warp(ball: Body, entrance: number): boolean {
  let exit = cells.indexOf(PORTAL_CELL)
  if (exit === entrance) exit = cells.indexOf(PORTAL_CELL, entrance + 1)
  ball.x = cellX(exit) + (BRICK_WIDTH * ONE - BALL_FIXED) / 2
  ball.y = cellY(exit) + (BRICK_HEIGHT * ONE - BALL_FIXED) / 2
  emit(Event.Warp, exit)
  return true
}

/** Strikes the first brick along an edge of the ball, or with Thru both, and returns whether it bounces. */
function strikeBricks(ball: Body, cell: number, second: number, fromBelow: boolean): boolean {
  const thru = stacks[Power.Thru]
  if (fromBelow && cells[cell] === ARMOUR_CELL && !thru) {
    emit(Event.Clank, cell)
    return true
  }
  if (cells[cell] & STRENGTH_MASK) aimlessTicks = 0
  strike(cell, ball, thru, stacks[Power.Fireball])
  if (thru && cells[second] && cells[second] !== PORTAL_CELL) strike(second, ball, thru, 0)
  return !thru
}

function bounceOffPaddle(ball: Body, x: number): void {
  const offset = x + BALL_FIXED / 2 - paddleX
  ball.vy = -ball.vy
  aimlessTicks = 0
  endCombo()
  if (ball === balls.items[0]) leadBallReturned = true
  if (stacks[Power.Grab]) {
    ball.kind = BallState.Held
    ball.vx = offset
  } else steer(ball, ball.vx + Math.idiv(offset * BOUNCE_SPIN_FIXED, paddleHalf))
  emit(Event.PaddleBounce)
}

function bounceOffBoss(ball: Body, x: number, y: number): boolean {
  const fromMiddle = x + BALL_FIXED / 2 - bossX
  const touches =
    y < (BOSS_Y + BOSS_HEIGHT) * ONE && Math.abs(fromMiddle) < (BOSS_WIDTH * ONE + BALL_FIXED) / 2
  const isNew = touches && ball.kind === BallState.Flying
  ball.kind = touches ? BallState.OnBoss : BallState.Flying
  if (isNew) {
    // Always down and away, so that no ball rattles between the boss and the ceiling.
    ball.vy = Math.abs(ball.vy)
    const onFlank = y < (BOSS_Y + BOSS_HEIGHT) * ONE - BALL_FIXED
    if (fromMiddle * ball.vx < 0 && onFlank) ball.vx = -ball.vx
    aimlessTicks = 0
    if (onFlank || boss !== Boss.Warden) hitBoss()
    else emit(Event.Clank)
  }
  return isNew
}
