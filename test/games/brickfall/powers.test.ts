import { beforeEach, expect, test } from "vitest"
import { ONE } from "../../../src/engine/rules/fixed"
import { balls, BallState } from "../../../src/games/brickfall/rules/balls"
import { bossHealth } from "../../../src/games/brickfall/rules/boss"
import { bullets } from "../../../src/games/brickfall/rules/bullets"
import { capsules, dropCapsule } from "../../../src/games/brickfall/rules/capsules"
import { paddleHalf } from "../../../src/games/brickfall/rules/paddle"
import { gainPower } from "../../../src/games/brickfall/rules/pickups"
import { stacks } from "../../../src/games/brickfall/rules/powers"
import { Action, Brick, Event, Power } from "../../../src/games/brickfall/rules/constants"
import { cells } from "../../../src/games/brickfall/rules/wall"
import { begin, cell, expose, hitFromBelow, throwBall, tick, tickWithoutDrops } from "./table"

beforeEach(() => begin())

const width = () => (2 * paddleHalf) / ONE

test("a capsule bounces off a wall, turns down, and is caught with the paddle", () => {
  dropCapsule(1 * ONE, 30 * ONE, -1.25 * ONE, -ONE)
  const capsule = capsules.items[0]
  tick(2)
  expect([capsule.vx > 0, capsule.vy < 0]).toEqual([true, true])
  tick(180)
  expect([capsules.count, stacks[capsule.kind]]).toEqual([0, 1])
})

test("a missed capsule does nothing, and a full pool drops no more", () => {
  for (let i = 0; i < 5; i++) dropCapsule(0, 80 * ONE, 0, 0)
  expect(capsules.count).toBe(3)
  tick(60)
  expect([capsules.count, Math.max(...stacks)]).toEqual([0, 0])
})

test("each lasts 10 s on its own timer", () => {
  gainPower(Power.Expand)
  tick(120)
  gainPower(Power.Expand)
  gainPower(Power.Thru)
  const after = (ticks) => (tick(ticks), [width(), stacks[Power.Thru]])
  expect([479, 1, 119, 1].map(after)).toEqual([
    [48, 1],
    [40, 1],
    [40, 1],
    [32, 0],
  ])
})

test("Expand and Shrink step, cancel, and stop at two steps", () => {
  const order = [Power.Shrink, Power.Shrink, Power.Shrink, Power.Expand, Power.Expand, Power.Expand]
  expect(order.map((power) => (gainPower(power), width()))).toEqual([24, 16, 16, 24, 32, 32])
})

test("Multiball splits each ball, up to four, and the extras go when it ends", () => {
  const holdAll = () => balls.items.forEach((ball) => (ball.kind = BallState.Held))
  throwBall(70, 70, 1, -1)
  gainPower(Power.Multiball)
  expect([balls.count, Math.sign(balls.items[1].vx)]).toEqual([2, -1])
  holdAll()
  tick(100)
  gainPower(Power.Multiball)
  holdAll()
  expect([0, 500, 100].map((ticks) => (tick(ticks), balls.count))).toEqual([4, 2, 1])
})

test("Fast adds a quarter to the speed for each", () => {
  const distances = [0, 1, 2].map(() => {
    const ball = throwBall(70, 80, 0, -1)
    tick(8)
    gainPower(Power.Fast)
    return 80 - ball.y / ONE
  })
  expect(distances).toEqual([8, 10, 12])
})

test("Thru destroys any brick without bouncing", () => {
  gainPower(Power.Thru)
  const at = expose(4, Brick.Tough)
  expect([hitFromBelow(4).bounced, cells[at]]).toEqual([false, 0])
})

test("Grab holds the ball until it is launched", () => {
  gainPower(Power.Grab)
  const ball = throwBall(84, 92.5, 0, 1)
  tick(700)
  expect([ball.x, ball.y]).toEqual([84 * ONE, 93 * ONE])
  tick(3, 0, Action.Launch)
  expect([ball.vx > 0, ball.y < 93 * ONE]).toEqual([true, true])
})

test("Shooter fires every second, and a bullet takes 1 from a brick", () => {
  const tough = expose(4, Brick.Tough)
  const steel = expose(5, Brick.Steel)
  gainPower(Power.Shooter)
  tick(40)
  expect([cells[tough] & 3, cells[steel] > 0, bullets.count]).toEqual([2, true, 0])
  const shots = Array.from({ length: 660 }, () => ((capsules.count = 0), tick().seen.includes(Event.Shot)))
  expect(shots.flatMap((shot, at) => (shot ? [at] : []))).toEqual(
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => 20 + 60 * n),
  )
})

test("bullets do the boss no harm", () => {
  begin({ level: 4 })
  gainPower(Power.Shooter)
  expect(tick(170).seen).toContain(Event.Shot)
  expect(bossHealth).toBe(10)
})

test("Fireball blasts the neighbours of the brick that it hits", () => {
  gainPower(Power.Fireball)
  expect(hitFromBelow(4).bounced).toBe(true)
  tickWithoutDrops(20)
  for (const row of [3, 4]) {
    expect([2, 3, 4, 5, 6].map((column) => Math.sign(cells[cell(column, row)]))).toEqual([1, 0, 0, 0, 1])
  }
})
