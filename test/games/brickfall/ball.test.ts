import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { ONE } from "../../../src/engine/rules/fixed"
import { balls, BallState, EASY_MAX_VX_FIXED } from "../../../src/games/brickfall/rules/balls"
import * as paddle from "../../../src/games/brickfall/rules/paddle"
import { gainPower } from "../../../src/games/brickfall/rules/pickups"
import * as run from "../../../src/games/brickfall/rules/run"
import { Action, Brick, Event, KIND_SHIFT, Mode } from "../../../src/games/brickfall/rules/constants"
import * as wall from "../../../src/games/brickfall/rules/wall"
import { begin, cell, throwBall, tick } from "./table"

const SEEDED = { seed: 7, numRuns: 300 }
const TAN_20 = Math.tan((20 * Math.PI) / 180)

function bounceAt(offset, vx = 0) {
  const ball = throwBall(78 + offset - vx, 92.5, vx, 1)
  tick()
  return ball
}

describe("serving", () => {
  test("the ball starts at a random spot on the paddle, and rides along", () => {
    const offsets = new Set()
    for (let seed = 0; seed < 30; seed++) {
      begin({ seed })
      const offset = balls.items[0].x + 2 * ONE - paddle.paddleX
      expect(Math.abs(offset)).toBeLessThan(paddle.paddleHalf)
      tick(10, Action.Left)
      expect(balls.items[0].x + 2 * ONE - paddle.paddleX).toBe(offset)
      offsets.add(offset)
    }
    expect(offsets.size).toBeGreaterThan(25)
  })

  test("the farther from the centre, the faster it leaves that way", () => {
    const speeds = [-12, -4, 0, 4, 12].map((offset) => {
      begin()
      balls.items[0].vx = offset * ONE
      tick(1, 0, Action.Launch)
      expect(balls.items[0].vy).toBeLessThan(0)
      return balls.items[0].vx
    })
    expect(speeds).toEqual([-240, -80, 0, 80, 240])
  })
})

describe("bouncing", () => {
  test("the paddle reflects vertical speed and adds sideways speed by where it was hit", () => {
    const gains = [-12, -4, 4, 12].map((offset) => {
      begin()
      const ball = bounceAt(offset, 0.25)
      expect(ball.vy).toBe(-ONE)
      return ball.vx - ONE / 4
    })
    expect(gains).toEqual([-216, -72, 72, 216])
  })

  test("walls and the ceiling reflect", () => {
    begin()
    expect(tickWith(0.5, 60, -1, 1)).toEqual([ONE, ONE])
    expect(tickWith(155.5, 60, 1, 1)).toEqual([-ONE, ONE])
    expect(tickWith(2, 0.5, 1, -1)).toEqual([ONE, ONE])
    function tickWith(...flight) {
      const ball = throwBall(...flight)
      tick()
      return [ball.vx, ball.vy]
    }
  })

  test("Easy caps sideways speed; Hard does not, and speeds the ball up instead", () => {
    begin({ mode: Mode.Easy })
    expect(bounceAt(14, 1.4)).toMatchObject({ vx: EASY_MAX_VX_FIXED, vy: -ONE })
    begin({ mode: Mode.Hard })
    const ball = bounceAt(14, 3)
    expect(ball.vx).toBeGreaterThan(3.9 * ONE)
    expect(-ball.vy / ball.vx).toBeGreaterThan(TAN_20)
    expect(-ball.vy / ball.vx).toBeLessThan(TAN_20 + 0.01)
  })
})

describe("at any speed", () => {
  const speed = fc.integer({ min: -30 * ONE, max: 30 * ONE }).map((value) => value / ONE)
  const climb = fc.integer({ min: ONE, max: 30 * ONE }).map((value) => value / ONE)
  const across = fc.integer({ min: 0, max: 156 })

  /** Worked out afresh, not with the rules' own look-up. */
  function overlapsBrick({ x, y }) {
    for (let row = 0; row < 7; row++) {
      for (let column = 0; column < 10; column++) {
        const [left, top] = [column * 16 * ONE, wall.wallTop + row * 8 * ONE]
        const touches = x < left + 16 * ONE && x + 4 * ONE > left && y < top + 8 * ONE && y + 4 * ONE > top
        if (touches && wall.cells[cell(column, row)]) return true
      }
    }
    return false
  }

  test("a row of steel is never passed, nor a wall", () => {
    const property = fc.property(across, speed, climb, (x, vx, vy) => {
      begin({ mode: Mode.Hard })
      for (let column = 0; column < 10; column++) wall.cells[cell(column, 5)] = Brick.Steel << KIND_SHIFT
      const ball = throwBall(x, 80, vx, -vy)
      for (let i = 0; i < 200 && !run.stoppedFor; i++) {
        tick()
        if (ball.y < 48 * ONE || ball.x < 0 || ball.x > 156 * ONE) return false
      }
      return true
    })
    fc.assert(property, SEEDED)
  })

  test("a ball that comes down on the paddle goes back up", () => {
    const property = fc.property(fc.integer({ min: -12, max: 12 }), speed, climb, (offset, vx, vy) => {
      begin({ mode: Mode.Hard })
      // It is aimed at `offset` from the paddle's middle, from 20 units above or one tick away.
      const ticks = Math.min(20 / vy, 1)
      const ball = throwBall(78 + offset - vx * ticks, 93 - vy * ticks, vx, vy)
      expect(tick(2).seen).toContain(Event.PaddleBounce)
      expect(ball.y).toBeLessThanOrEqual(93 * ONE)
    })
    fc.assert(property, SEEDED)
  })

  test("in play no ball is ever inside a brick, or flatter than 20°, as the wall falls and powers come", () => {
    const powers = fc.array(fc.integer({ min: 0, max: 7 }), { maxLength: 4 })
    const level = fc.integer({ min: 1, max: 4 })
    const property = fc.property(fc.nat(), level, fc.boolean(), powers, (seed, level, hard, powers) => {
      begin({ seed, level, mode: hard ? Mode.Hard : Mode.Easy })
      if (level < 4) tick(100 * 60)
      powers.forEach(gainPower)
      for (let i = 0; i < 1500 && !run.stoppedFor; i++) {
        const toward = balls.items[0].x + ((seed + (i >> 6)) % 17) * ONE - 6 * ONE - paddle.paddleX
        tick(1, toward < 0 ? Action.Left : Action.Right, Action.Launch)
        for (const ball of run.stoppedFor ? [] : balls.items.slice(0, balls.count)) {
          if (overlapsBrick(ball)) return false
          if (ball.kind !== BallState.Held && Math.abs(ball.vy) < Math.abs(ball.vx) * TAN_20) return false
        }
      }
      return true
    })
    fc.assert(property, { ...SEEDED, numRuns: 120 })
  })

  test("a ball among steel never loops for ever", () => {
    const steel = fc.array(fc.tuple(fc.integer({ min: 0, max: 9 }), fc.integer({ min: 1, max: 6 })), {
      maxLength: 9,
    })
    const property = fc.property(steel, across, fc.constantFrom(0, 0.5, 1, -1), (places, x, vx) => {
      begin({ level: 1 })
      wall.cells.fill(0)
      for (const [column, row] of places) wall.cells[cell(column, row)] = Brick.Steel << KIND_SHIFT
      const ball = throwBall(x, 2, vx, 1)
      for (let i = 0; i < 60 * 60; i++) {
        tick()
        if (ball.y > 80 * ONE) return true
      }
      return false
    })
    fc.assert(property, SEEDED)
  })
})
