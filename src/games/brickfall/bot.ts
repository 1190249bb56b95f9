// Predicts where the most urgent ball will land, and meets it with the part of the paddle that sends it
// towards a brick.
import { clamp, FIXED_BITS, max, min, ONE } from "pocket-arcade/rules"
import { balls, BallState, BOUNCE_SPIN_FIXED, nextBall } from "./rules/balls"
import { Body } from "./rules/body"
import { bombVx, bombX, bombY, bossHealth, bossX } from "./rules/boss"
import { capsules } from "./rules/capsules"
import { paddleHalf, paddleX } from "./rules/paddle"
import { seconds, ticks } from "./rules/run"
import {
  Action,
  BALL_FIXED,
  BOMB_SIZE,
  CELLS,
  FIELD_WIDTH_FIXED,
  PADDLE_Y_FIXED,
  REST_Y_FIXED,
  ROW_CELLS,
  STRENGTH_MASK,
} from "./rules/constants"
import { cells, COLUMN_SHIFT } from "./rules/wall"

const SPAN_FIXED = FIELD_WIDTH_FIXED - BALL_FIXED
/** It thinks on every fourth tick, and steers on all. */
const THINK_MASK = 3
/** Roughly how long a ball takes from the paddle to a brick. */
const FLIGHT_SHIFT = 6
const WANDER_FIXED = ONE / 4
const CLOSE_ENOUGH_FIXED = 2 * ONE
const BOMB_NEAR_Y_FIXED = PADDLE_Y_FIXED - 28 * ONE
const BOMB_BERTH_FIXED = (BOMB_SIZE / 2 + 4) * ONE
const CELLS_SEARCHED_A_THOUGHT = 6

let goalX = 0
let targetCell = 0

export function resetBot(): void {
  goalX = paddleX
  targetCell = 0
}

export function bot(): number {
  if (!(ticks & THINK_MASK)) think()
  // It holds a ball for up to half a second, as a person might.
  const launch = ticks & 31 ? 0 : Action.Launch
  if (goalX < paddleX - CLOSE_ENOUGH_FIXED) return launch | Action.Left
  return goalX > paddleX + CLOSE_ENOUGH_FIXED ? launch | Action.Right : launch
}

function think(): void {
  for (let tries = CELLS_SEARCHED_A_THOUGHT; tries; tries--) {
    if (cells[targetCell] & STRENGTH_MASK) break
    targetCell = (targetCell || CELLS) - 1
  }
  const next = nextBall()
  if (balls.count && next.vy > 0) meet(next)
  else if (balls.items[0].kind !== BallState.Held)
    goalX = capsules.count ? capsules.items[0].x : balls.items[0].x

  if (bombY > BOMB_NEAR_Y_FIXED) {
    // A bomb falls about a unit in a tick.
    const bomb = bombX + (BOMB_SIZE / 2) * ONE + bombVx * ((PADDLE_Y_FIXED - bombY) >> FIXED_BITS)
    const berth = paddleHalf + BOMB_BERTH_FIXED
    const leftHasRoom = bomb - berth >= paddleHalf
    const rightHasRoom = bomb + berth <= FIELD_WIDTH_FIXED - paddleHalf
    if (leftHasRoom && (paddleX < bomb || !rightHasRoom)) goalX = min(goalX, bomb - berth)
    else goalX = max(goalX, bomb + berth)
  }
}

function meet(ball: Body): void {
  let vx = ball.vx
  let x = ball.x + vx * Math.idiv(REST_Y_FIXED - ball.y, ball.vy)
  while (x < 0 || x > SPAN_FIXED) {
    x = x < 0 ? -x : 2 * SPAN_FIXED - x
    vx = -vx
  }
  const aimX = bossHealth
    ? bossX
    : ((targetCell & (ROW_CELLS - 1)) << COLUMN_SHIFT) - (1 << (COLUMN_SHIFT - 1))
  // The aim wanders with the clock, which gets it round steel that stands in the way.
  const spin = ((aimX - x) >> FLIGHT_SHIFT) - vx + ((seconds & 3) - 1) * WANDER_FIXED
  const reach = paddleHalf - BALL_FIXED
  goalX = x + BALL_FIXED / 2 - clamp(Math.idiv(spin * paddleHalf, BOUNCE_SPIN_FIXED), -reach, reach)
}
