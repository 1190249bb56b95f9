import { describe, expect, test } from "vitest"
import { ONE } from "../../../src/engine/rules/fixed"
import { seedRandom } from "../../../src/engine/rules/random"
import { Outcome, SKIP_LEVEL } from "../../../src/engine/rules/outcome"
import { bot, resetBot } from "../../../src/games/brickfall/bot"
import { BRICK_POINTS } from "../../../src/games/brickfall/data/levels"
import { TOUR } from "../../../src/games/brickfall/data/tour"
import { balls, brickUnder } from "../../../src/games/brickfall/rules/balls"
import * as boss from "../../../src/games/brickfall/rules/boss"
import * as is from "../../../src/games/brickfall/rules/constants"
import { gainPower } from "../../../src/games/brickfall/rules/pickups"
import * as run from "../../../src/games/brickfall/rules/run"
import * as scoring from "../../../src/games/brickfall/rules/score"
import * as wall from "../../../src/games/brickfall/rules/wall"
import * as world from "../../../src/games/brickfall/rules/world"
import { Run } from "../../../tools/testing/run"
import { MINUTE_TICKS, playOut } from "../../balance/measure"
import { begin, cell, parkBall, throwBall, tick, tickWithoutDrops } from "./table"

const { Action, Brick, Event, Mode, Power } = is
const WALLS = TOUR.map((_, index) => index + 1)
const tour = (level, seed = 1) => begin({ mode: Mode.Tour, level, seed })
const portals = () => wall.cells.filter((value) => value === is.PORTAL_CELL).length

/** Keeps the ball in flight and out of harm's way. */
function hover(ticks) {
  const seen = []
  for (let left = ticks; left; left--) {
    throwBall(2, 70, 0, 0.5)
    seen.push(...tick().seen)
  }
  return seen
}

function hitBossFromBelow() {
  throwBall(boss.bossX / ONE - 2, 28.5, 0, -1)
  return tick().seen
}

describe("the walls", () => {
  test("are 24, all different, with a different boss at every sixth", () => {
    expect(new Set(TOUR.map(({ wall }) => wall)).size).toBe(is.TOUR_WALLS)
    const bosses = WALLS.map((level) => (tour(level), boss.boss))
    const { Wasp, Squid, Warden, Saucer } = is.Boss
    expect(bosses).toEqual([Wasp, Squid, Warden, Saucer].flatMap((kind) => [0, 0, 0, 0, 0, kind]))
  })

  test.each(WALLS)("wall %i has its world's idea", (level) => {
    tour(level)
    const has = (kind) => wall.cells.some((value) => value >> is.KIND_SHIFT === kind)
    expect([has(Brick.Stem), !!world.current, has(Brick.Armour), !!portals()][world.world - 1]).toBe(true)
    expect(portals()).toBe(world.world === is.World.Space ? 2 : 0)
  })

  test("cannot fill the score's digits, even with every bonus", () => {
    let most = 0
    for (const level of WALLS) {
      tour(level)
      const kinds = [...wall.cells].map((value) => value >> is.KIND_SHIFT).filter(Boolean)
      const worth = (kind) => BRICK_POINTS[kind === Brick.Rainbow ? Brick.Tough : kind] ?? 0
      const bricks = kinds.reduce((sum, kind) => sum + worth(kind) + scoring.MAX_COMBO_BONUS, 0)
      most += boss.boss ? 3 * bricks + run.BOSS_POINTS + is.BOSS_HEALTH * boss.BOSS_HIT_POINTS : bricks
    }
    expect(most).toBeLessThan(scoring.MAX_SCORE)
  })

  test("never fall", () => {
    tour(1)
    tick(200 * 60)
    throwBall(78, 92.5, 0, 1)
    expect(tick(2).seen).toEqual([Event.PaddleBounce])
  })

  test("skipping goes through all of them", () => {
    tour(1)
    expect(WALLS.slice(1).map(() => (tick(1, SKIP_LEVEL), run.level))).toEqual(WALLS.slice(1))
    expect(tick(1, SKIP_LEVEL).outcome).toBe(Outcome.Victory)
  })

  test.each(WALLS)("on wall %i the bot scores, and no ball is ever inside a brick", (level) => {
    tour(level, level)
    resetBot()
    const [portalsAtFirst, faults] = [portals(), []]
    for (let now = 0; now < 3000 && !run.stoppedFor; now++) {
      if (now === 600) gainPower(Power.Multiball)
      tick(1, bot(), Action.Launch)
      for (const ball of balls.items.slice(0, balls.count)) {
        const under = wall.cells[brickUnder(ball)]
        if (under && under !== is.PORTAL_CELL) faults.push(now)
      }
    }
    expect([faults, portals(), scoring.score > 0]).toEqual([[], portalsAtFirst, true])
    expect(wall.cells.filter((value) => value & is.STRENGTH_MASK).length).toBe(wall.bricksLeft)
  })
})

describe("each world's idea", () => {
  test("a cut stem brings down its own fruit, as a combo", () => {
    tour(1)
    const before = wall.bricksLeft
    throwBall(27.5, 18, 1, 0.4)
    tick()
    parkBall()
    tickWithoutDrops(40)
    expect([before - wall.bricksLeft, scoring.combo, wall.cells[cell(2, 6)]]).toEqual([11, 11, 0])
    expect(wall.cells[cell(7, 6)]).not.toBe(0)
    // A stem, five one-hit and five two-hit bricks; then the bonus.
    expect(scoring.score).toBe(50 + 5 * 10 + 5 * 30 + (5 + 10 + 15 + 7 * 20))
    throwBall(78, 92.5, 0, 1)
    tick(2)
    expect(scoring.combo).toBe(0)
  })

  test.each([1, 2, 4])("a blast does not stop the collapse under a stem of wall %i", (level) => {
    const broken = (blast) => {
      tour(level)
      const before = wall.bricksLeft
      parkBall()
      const stem = wall.cells.findIndex((brick) => brick >> is.KIND_SHIFT === Brick.Stem)
      wall.strike(stem, { vx: 0, vy: 0 }, 1, blast)
      tickWithoutDrops(100)
      return before - wall.bricksLeft
    }
    expect(broken(1)).toBeGreaterThanOrEqual(broken(0))
    expect(broken(0)).toBeGreaterThan(10)
  })

  test("the current bends a rising ball only, and turns every 15 s", () => {
    const drift = (vy) => {
      const ball = throwBall(78, 75, 0, vy)
      tick(12)
      parkBall()
      return Math.sign(ball.vx || ball.x - 78 * ONE)
    }
    tour(7)
    expect([drift(-1), drift(1)]).toEqual([1, 0])
    expect(tick(15 * 60).seen).toEqual([Event.CurrentTurns])
    expect(drift(-1)).toBe(-1)
  })

  test.each([
    ["below", [22, 56.5, 0, -1], false],
    ["the side", [11.5, 50, 1, 0.4], true],
  ])("armour that is hit from %s", (_, flight, breaks) => {
    tour(13)
    throwBall(...flight)
    expect(tick().seen).toContain(breaks ? Event.Break : Event.Clank)
    expect(!wall.cells[cell(1, 6)]).toBe(breaks)
  })

  test("a ball leaves the other portal on the same heading, and no blast harms a portal", () => {
    tour(21)
    const ball = throwBall(86, 48.5, 0.25, -1)
    expect(tick().seen).toEqual([Event.Warp])
    expect([ball.x, ball.y, ball.vx, ball.vy].map((value) => value / ONE)).toEqual([70, 2, 0.25, -1])
    parkBall()
    wall.strike(cell(5, 4), ball, 1, 1)
    tickWithoutDrops(60)
    expect([wall.cells[cell(4, 4)], portals()]).toEqual([0, 2])
  })
})

describe("the bosses", () => {
  test("wait for the serve", () => {
    tour(6)
    expect(tick(600).seen).toEqual([])
  })

  test("the Wasp flies faster once it is hurt", () => {
    const speed = () => {
      const from = boss.bossX
      hover(10)
      return Math.abs(boss.bossX - from)
    }
    tour(6)
    const calm = speed()
    hitBossFromBelow()
    expect(speed()).toBeGreaterThan(calm)
  })

  test("the Squid moves only when it is hit, and turns the current", () => {
    tour(12)
    hover(60)
    expect(boss.bossX).toBe(80 * ONE)
    hitBossFromBelow()
    expect(hover(20)).toContain(Event.CurrentTurns)
    expect(boss.bossX).toBeGreaterThanOrEqual(96 * ONE)
  })

  test("the Warden is hurt only from the side", () => {
    tour(18)
    expect(hitBossFromBelow()).toEqual([Event.Clank])
    throwBall(59.5, 12, 1, -0.5)
    tick(2)
    expect(boss.bossHealth).toBe(9)
  })

  test("the Saucer aims at the paddle, and builds its wall again", () => {
    tour(24)
    tick(60, Action.Right)
    hover(280)
    expect(run.lives).toBe(2)
    tour(24)
    const bricks = wall.bricksLeft
    wall.removeBrick(cell(1, 4))
    for (let hits = 0; hits < 4; hits++) boss.hitBoss()
    expect(hover(2)).toContain(Event.BossBuilds)
    expect(wall.bricksLeft).toBe(bricks)
  })

  test("beating one clears its world, and gives back a lost life", () => {
    const playing = new Run(
      { start: (mode, level) => run.start(mode, level), step: run.step },
      { mode: Mode.Tour, level: 6 },
    )
    throwBall(2, 103.5, 0, 1)
    playing.hold(0, 80)
    expect(run.lives).toBe(2)
    while (boss.bossHealth) boss.hitBoss()
    playing.hold(0, 80)
    expect(playing.events).toContainEqual({ kind: Event.BossBeaten, detail: is.Boss.Wasp })
    expect(playing.events).toContainEqual({ kind: Event.WorldCleared, detail: is.World.Orchard })
    expect([run.level, run.lives, scoring.score]).toEqual([7, 3, 1500])
  })
})

describe("help for a player who has stopped scoring", () => {
  function secondsToPoint() {
    let ticks = 0
    for (const before = scoring.score; scoring.score === before && ticks < 30 * 60; ticks++) hover(1)
    return Math.round(ticks / 60)
  }

  test.each([Mode.Easy, Mode.Hard, Mode.Tour])(
    "comes after 12 s, or 6 for the last bricks, in mode %i",
    (mode) => {
      begin({ mode })
      expect(secondsToPoint()).toBe(12)
      wall.cells.forEach((value, at) => value && wall.bricksLeft > 3 && wall.removeBrick(at))
      expect(secondsToPoint()).toBe(6)
    },
  )

  test("does not come while the ball is held, nor under revision 1", () => {
    tour(1)
    tick(30 * 60)
    expect(scoring.score).toBe(0)
    seedRandom(1)
    run.start(Mode.Easy, 1, 1)
    expect(secondsToPoint()).toBe(30)
  })
})

test("the bot wins the whole Tour in one run", () => {
  tour(1)
  resetBot()
  playOut(run.step, bot, 60 * MINUTE_TICKS)
  expect([run.stoppedFor, run.level]).toEqual([run.Break.Victory, is.TOUR_WALLS])
})
