import { describe, expect, test } from "vitest"
import { ONE } from "../../../src/engine/rules/fixed"
import { Outcome } from "../../../src/engine/rules/outcome"
import { balls } from "../../../src/games/brickfall/rules/balls"
import { setBody } from "../../../src/games/brickfall/rules/body"
import { capsules } from "../../../src/games/brickfall/rules/capsules"
import { gainPower } from "../../../src/games/brickfall/rules/pickups"
import * as run from "../../../src/games/brickfall/rules/run"
import { score } from "../../../src/games/brickfall/rules/score"
import { Brick, Event, KIND_SHIFT, Power } from "../../../src/games/brickfall/rules/constants"
import * as wall from "../../../src/games/brickfall/rules/wall"
import { begin, cell, expose, hitFromBelow, parkBall, throwBall, tick, tickWithoutDrops } from "./table"

describe("bricks", () => {
  test.each([
    [Brick.Weak, 10],
    [Brick.Firm, 30],
    [Brick.Tough, 100],
  ])("strength %i takes that many hits and scores %i", (strength, points) => {
    begin()
    const at = expose(4, strength)
    for (let hit = 0; hit < strength; hit++) {
      expect([wall.cells[at] & 3, score]).toEqual([strength - hit, 0])
      expect(hitFromBelow(4).bounced).toBe(true)
    }
    expect([wall.cells[at], score]).toEqual([0, points])
  })

  test("steel stands up to hits, and falls to Thru for 200", () => {
    begin()
    const at = expose(4, Brick.Steel)
    for (let hit = 0; hit < 5; hit++) expect(hitFromBelow(4).seen).toContain(Event.Clank)
    expect(wall.cells[at]).not.toBe(0)
    gainPower(Power.Thru)
    hitFromBelow(4)
    expect([wall.cells[at], score]).toEqual([0, 200])
  })

  test("an exploding brick takes its eight neighbours, steel too", () => {
    begin()
    expose(2, Brick.Steel)
    hitFromBelow(1)
    tickWithoutDrops(20)
    const left = (row) => [0, 1, 2, 3].map((column) => wall.cells[cell(column, row)] > 0)
    expect([left(3), left(4)]).toEqual(Array(2).fill([false, false, false, true]))
    expect(score).toBe(30 + 200 + 4 * 10)
  })

  test("explosions chain, one brick at a time", () => {
    begin({ level: 2 })
    wall.strike(cell(2, 3), balls.items[0], 0, 0)
    for (let i = 0; i < 120; i++) {
      const before = wall.bricksLeft
      tickWithoutDrops(1)
      expect(before - wall.bricksLeft).toBeLessThanOrEqual(1)
    }
    expect([...wall.cells].filter((brick) => brick >> KIND_SHIFT === Brick.Exploding)).toEqual([])
    expect(wall.cells[cell(9, 1)]).toBe(0)
  })

  test("a rainbow cycles until it is touched, then keeps the strength that it had", () => {
    begin()
    const at = expose(4, Brick.Rainbow)
    expect([0, 1, 2, 3].map(() => (tick(30), wall.rainbowStrength))).toEqual([2, 3, 1, 2])
    tick(30)
    hitFromBelow(4)
    tick(45)
    expect(wall.cells[at]).toBe((Brick.Tough << KIND_SHIFT) | 2)
  })

  test("one broken brick in three drops a power-up, with the ball's velocity", () => {
    let drops = 0
    const kinds = new Set()
    for (let seed = 0; seed < 900; seed++) {
      begin({ seed })
      wall.strike(cell(4, 4), throwBall(70, 41, 0.5, -1), 0, 0)
      if (!capsules.count) continue
      drops++
      kinds.add(capsules.items[0].kind)
      expect(capsules.items[0]).toMatchObject({ x: 66 * ONE, y: 32 * ONE, vx: ONE / 2, vy: -ONE })
    }
    expect(drops).toBeGreaterThan(260)
    expect(drops).toBeLessThan(340)
    expect(kinds.size).toBe(8)
  })

  test("steel need not be cleared", () => {
    begin({ level: 2 })
    wall.cells.forEach((brick, at) => brick && brick >> KIND_SHIFT !== Brick.Steel && wall.removeBrick(at))
    expect(tick().seen).toContain(Event.LevelCleared)
    tick(75)
    expect(run.level).toBe(3)
  })
})

describe("the falling wall", () => {
  function hitPaddle() {
    throwBall(78, 92.5, 0, 1)
    const result = tick()
    parkBall()
    return result
  }

  test("stays put until its time, then steps down at each paddle hit", () => {
    begin()
    hitPaddle()
    expect(wall.wallTop).toBe(0)
    expect(tick(80 * 60).seen).toContain(Event.WallWarning)
    expect(wall.wallTop).toBe(0)
    hitPaddle()
    hitPaddle()
    expect(wall.wallTop).toBe(2 * wall.WALL_STEP_FIXED)
  })

  test("Multiball's extra balls do not move it", () => {
    begin()
    tick(80 * 60)
    throwBall(20, 60, 0, -1)
    gainPower(Power.Multiball)
    setBody(balls.items[1], 78 * ONE, 92.5 * ONE, 0, ONE, 0)
    expect(tick().seen).toContain(Event.PaddleBounce)
    expect(wall.wallTop).toBe(0)
  })

  test("steel crumbles at the paddle, and a breakable brick there ends the game", () => {
    begin()
    wall.cells[cell(0, 5)] = Brick.Steel << KIND_SHIFT
    tick(80 * 60)
    const seen = []
    while (!run.stoppedFor) seen.push(...hitPaddle().seen)
    expect(seen.indexOf(Event.Crumble)).toBeGreaterThan(0)
    expect(seen.lastIndexOf(Event.WallMoves)).toBeGreaterThan(seen.indexOf(Event.Crumble))
    // The bottom row ends at 40, and a ball on the paddle starts at 93.
    expect(wall.wallTop).toBe(54 * ONE)
    expect([tick(100).outcome, run.lives, score]).toEqual([Outcome.GameOver, 3, 0])
  })
})
