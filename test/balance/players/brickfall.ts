// A model player of Brickfall: a function that returns the actions held in the coming tick.
import { clamp, ONE } from "../../../src/engine/rules/fixed"
import { TICKS_PER_SECOND } from "../../../src/engine/rules/outcome"
import { BallState, BOUNCE_SPIN_FIXED, nextBall } from "../../../src/games/brickfall/rules/balls"
import * as boss from "../../../src/games/brickfall/rules/boss"
import * as size from "../../../src/games/brickfall/rules/constants"
import * as paddle from "../../../src/games/brickfall/rules/paddle"
import * as wall from "../../../src/games/brickfall/rules/wall"
import { chance, delayed } from "../measure"

export interface Skill {
  reactionMs: number
  /** The standard deviation of where it puts the paddle, in units of the field. The paddle is 32 wide. */
  aimError: number
}

const { Action, BALL_FIXED, FIELD_WIDTH_FIXED, REST_Y_FIXED } = size
const SPAN_FIXED = FIELD_WIDTH_FIXED - BALL_FIXED
const FLIGHT_TICKS = 56
const BOMB_PASSES_TICKS = 10
const SERVE_EVERY_TICKS = 60
/** It aims with no more than this share of each half of the paddle. */
const DARING = 0.6

/** Where a falling ball will reach the paddle, its sideways speed then, and in how many ticks. */
function landing({ x, y, vx, vy }: Record<"x" | "y" | "vx" | "vy", number>) {
  const ticks = (REST_Y_FIXED - y) / vy
  for (x += vx * ticks; x < 0 || x > SPAN_FIXED; vx = -vx) x = x < 0 ? -x : 2 * SPAN_FIXED - x
  return { x: x + BALL_FIXED / 2, vx, ticks }
}

/** The x to send the ball at: a stem, a portal or else any brick; or the boss, and the Warden by way of a wall. */
function pickTarget(luck: () => number): number {
  if (boss.boss === size.Boss.Warden) return luck() < 0.5 ? -boss.bossX : 2 * FIELD_WIDTH_FIXED - boss.bossX
  if (boss.boss) return boss.bossX
  const cells = [...wall.cells.keys()].filter((cell) => wall.cells[cell])
  const stems = cells.filter((cell) => wall.cells[cell] >> size.KIND_SHIFT === size.Brick.Stem)
  const bricks = cells.filter((cell) => wall.cells[cell] & size.STRENGTH_MASK)
  const portal = cells.findLast((cell) => wall.cells[cell] === size.PORTAL_CELL)
  const choices = stems.length ? stems : portal && luck() < 0.5 ? [portal] : bricks
  return wall.cellX(choices[Math.floor(luck() * choices.length)] ?? 0) + (size.BRICK_WIDTH / 2) * ONE
}

/** Plays from a picture that is a reaction time old, with a new error of aim for each ball that comes down. */
export function attentive({ reactionMs, aimError }: Skill, seed: number): () => number {
  const luck = chance(seed)
  const look = () => ({ ball: { ...nextBall() }, bombX: boss.bombX, bombY: boss.bombY, bombVx: boss.bombVx })
  const see = delayed<ReturnType<typeof look>>(reactionMs)
  const lag = (reactionMs * TICKS_PER_SECOND) / 1000
  let tick = 0
  let wasFalling = false
  let error = 0
  let target = 0
  return () => {
    const { ball, bombX, bombY, bombVx } = see(look())
    const falling = ball.vy > 0
    if (falling && !wasFalling) {
      error = aimError * ONE * Math.sqrt(-2 * Math.log(1 - luck())) * Math.cos(2 * Math.PI * luck())
      target = pickTarget(luck)
    }
    wasFalling = falling

    let goal = ball.kind === BallState.Held ? paddle.paddleX : (ball.x + FIELD_WIDTH_FIXED / 2) / 2
    let ballTicks = Infinity
    if (falling) {
      const { x, vx, ticks } = landing(ball)
      const offset = clamp(((target - x) / FLIGHT_TICKS - vx) / BOUNCE_SPIN_FIXED, -DARING, DARING)
      goal = x - offset * paddle.paddleHalf + error
      ballTicks = ticks
    }
    const bombTicks = (size.PADDLE_Y_FIXED - size.BOMB_SIZE * ONE - bombY) / boss.BOMB_SPEED_FIXED
    // It dodges a bomb that is near and not yet past, unless the ball will be back first.
    if (bombY && bombTicks < lag + 35 && bombTicks > lag - BOMB_PASSES_TICKS && bombTicks < ballTicks + 10) {
      const bomb = bombX + (size.BOMB_SIZE / 2) * ONE + bombVx * (bombTicks + 5)
      const berth = paddle.paddleHalf + size.BOMB_SIZE * ONE
      const fits = (x: number): boolean =>
        x >= paddle.paddleHalf && x <= FIELD_WIDTH_FIXED - paddle.paddleHalf
      const goesLeft =
        fits(bomb - berth) && ((bombTicks > lag + 15 ? goal : paddle.paddleX) < bomb || !fits(bomb + berth))
      goal = goesLeft ? Math.min(goal, bomb - berth) : Math.max(goal, bomb + berth)
    }

    const launch = ++tick % SERVE_EVERY_TICKS ? 0 : Action.Launch
    if (Math.abs(goal - paddle.paddleX) <= 2 * ONE) return launch
    return launch | (goal < paddle.paddleX ? Action.Left : Action.Right)
  }
}
