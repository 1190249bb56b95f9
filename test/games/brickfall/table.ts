// Sets Brickfall's rules up by hand, one situation at a time.
import { ONE } from "../../../src/engine/rules/fixed"
import { seedRandom } from "../../../src/engine/rules/random"
import { balls, BallState } from "../../../src/games/brickfall/rules/balls"
import { setBody } from "../../../src/games/brickfall/rules/body"
import { capsules } from "../../../src/games/brickfall/rules/capsules"
import * as run from "../../../src/games/brickfall/rules/run"
import { Brick, FIRST_CELL, KIND_SHIFT, Mode, ROW_CELLS } from "../../../src/games/brickfall/rules/constants"
import { cells, removeBrick } from "../../../src/games/brickfall/rules/wall"
import { runTicks } from "../../support/rules"

export const cell = (column, row) => FIRST_CELL + row * ROW_CELLS + column

export function begin({ mode = Mode.Easy, level = 1, seed = 1, revision = 0 } = {}) {
  seedRandom(seed)
  run.start(mode, level, revision)
}

export function tick(count = 1, held = 0, pressed = 0) {
  return runTicks(count, () => run.step(held, pressed))
}

/** As `tick`, but whatever drops is thrown away. */
export function tickWithoutDrops(count) {
  for (let i = 0; i < count; i++) {
    tick()
    capsules.count = 0
  }
}

/** Puts the first ball in flight. Units are the field's. */
export function throwBall(x, y, vx, vy) {
  const fixed = [x, y, vx, vy].map((value) => Math.round(value * ONE))
  setBody(balls.items[0], ...fixed, BallState.Flying)
  return balls.items[0]
}

export function parkBall() {
  balls.count = 1
  balls.items[0].kind = BallState.Held
  balls.items[0].vx = 0
}

/** Clears level 1's bottom row from `column`, and puts one brick of this kind in its place. */
export function expose(column, kind) {
  const strength = kind <= Brick.Tough ? kind : kind === Brick.Steel ? 0 : 1
  if (kind === Brick.Steel) removeBrick(cell(column, 4))
  cells[cell(column, 4)] = (kind << KIND_SHIFT) | strength
  return cell(column, 4)
}

/** Sends the ball straight up into the bottom row, then takes it out of play. */
export function hitFromBelow(column) {
  const ball = throwBall(16 * column + 6, 40.5, 0, -1)
  const { seen } = tick()
  const bounced = ball.vy > 0
  parkBall()
  return { seen, bounced }
}
