import { describe, expect, test } from "vitest"
import { ONE } from "../../../src/engine/rules/fixed"
import { Outcome, SKIP_LEVEL } from "../../../src/engine/rules/outcome"
import { balls, BallState } from "../../../src/games/brickfall/rules/balls"
import * as boss from "../../../src/games/brickfall/rules/boss"
import { capsules, dropCapsule } from "../../../src/games/brickfall/rules/capsules"
import { paddleX } from "../../../src/games/brickfall/rules/paddle"
import { gainPower } from "../../../src/games/brickfall/rules/pickups"
import { stacks } from "../../../src/games/brickfall/rules/powers"
import * as run from "../../../src/games/brickfall/rules/run"
import { addScore, score } from "../../../src/games/brickfall/rules/score"
import { Action, Event, Mode, Power } from "../../../src/games/brickfall/rules/constants"
import * as wall from "../../../src/games/brickfall/rules/wall"
import { startInNode } from "../../support/node-run"
import { begin, hitFromBelow, parkBall, throwBall, tick } from "./table"

function loseBall() {
  throwBall(2, 103.5, 0, 1)
  return tick(76)
}

describe("lives and levels", () => {
  test("losing the last ball costs a life and resets all but the bricks, the score and the clocks", () => {
    begin()
    hitFromBelow(4)
    tick(200, Action.Right)
    gainPower(Power.Expand)
    dropCapsule(0, 0, 0, 0)
    const kept = () => [Buffer.from(wall.cells), score, run.seconds, run.secondsBeforeFall]
    const before = kept()
    loseBall()
    expect(kept()).toEqual(before)
    expect([run.lives, capsules.count, stacks[Power.Expand], paddleX]).toEqual([2, 0, 0, 80 * ONE])
    expect([balls.count, balls.items[0].kind]).toEqual([1, BallState.Held])
  })

  test("losing one ball of two costs nothing", () => {
    begin()
    throwBall(2, 70, 0, -1)
    gainPower(Power.Multiball)
    throwBall(2, 103.5, 0, 1)
    tick(2)
    expect([run.lives, balls.count]).toEqual([3, 1])
  })

  test("the third lost life ends the game", () => {
    begin()
    expect([1, 2, 3].map(() => loseBall().outcome)).toEqual([
      Outcome.Playing,
      Outcome.Playing,
      Outcome.GameOver,
    ])
  })

  test("skipping goes through the four levels and scores nothing", () => {
    begin()
    expect([1, 2, 3].map(() => (tick(1, SKIP_LEVEL), run.level))).toEqual([2, 3, 4])
    expect([tick(1, SKIP_LEVEL).outcome, score]).toEqual([Outcome.Victory, 0])
  })

  test("the score and the clock stop at what the HUD can show", () => {
    begin()
    addScore(1e6)
    tick(101 * 60 * 60)
    expect([score, run.seconds]).toEqual([99999, 5999])
  })
})

describe("the boss", () => {
  function hit() {
    throwBall(boss.bossX / ONE - 2, 28.5, 0, -1)
    const { seen } = tick()
    parkBall()
    return [...seen, ...tick().seen]
  }

  /** Leaves the ball hanging in a corner. */
  function beginServed() {
    begin({ level: 4 })
    throwBall(2, 2, 0, 0)
  }

  test.each([
    [0, 3],
    [2, 2],
  ])("before the serve, under revision %i (0 is the latest), leaves %i lives", (revision, lives) => {
    begin({ level: 4, revision })
    expect([tick(280).seen.includes(Event.BombDrops), run.lives]).toEqual([lives < 3, lives])
  })

  test("chases the paddle", () => {
    beginServed()
    tick(139, Action.Left)
    expect(boss.bossX).toBeLessThan(45 * ONE)
  })

  test("warns, then drops a bomb every 3 s", () => {
    beginServed()
    const times = { [Event.BossWarns]: [], [Event.BombDrops]: [] }
    for (let now = 1; now <= 360; now++) {
      for (const event of tick(1, now > 140 ? Action.Left : 0).seen) times[event]?.push(now)
    }
    expect(Object.values(times)).toEqual([
      [140, 320],
      [180, 360],
    ])
    expect(run.lives).toBe(3)
  })

  test("a caught bomb costs a life", () => {
    beginServed()
    tick(280)
    expect(run.lives).toBe(2)
  })

  test("each hit takes 1 of 10; shields come at 5 and 2; the last wins 1,000", () => {
    begin({ level: 4 })
    const shieldsAt = []
    for (let health = 9; health >= 0; health--) {
      if (hit().includes(Event.BossBuilds)) shieldsAt.push(health)
      expect(boss.bossHealth).toBe(health)
    }
    expect(shieldsAt).toEqual([5, 2])
    expect([tick(100).outcome, score]).toEqual([Outcome.Victory, 1000])
  })

  test("its bricks drop nothing", () => {
    begin({ level: 4 })
    for (let hits = 0; hits < 8; hits++) hit()
    expect(wall.bricksLeft).toBeGreaterThan(12)
    wall.cells.forEach((brick, at) => brick && wall.strike(at, balls.items[0], 0, 0))
    expect([wall.bricksLeft, capsules.count]).toEqual([0, 0])
  })
})

test("the bot wins Easy on most seeds", async () => {
  let wins = 0
  for (let seed = 0; seed < 50; seed++) {
    const { step } = await startInNode("brickfall", Mode.Easy, seed)
    let outcome = Outcome.Playing
    while (!outcome) outcome = step()
    if (outcome === Outcome.Victory) wins++
  }
  expect(wins).toBeGreaterThanOrEqual(42)
})
