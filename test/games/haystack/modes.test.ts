import { describe, expect, test } from "vitest"
import { ControlsAt, PAUSE } from "../../../src/engine/formats"
import { actionsFor } from "../../../src/engine/platform/controls"
import { Button } from "../../../src/engine/platform/input"
import { Outcome } from "../../../src/engine/rules/outcome"
import { TWO_PLAYER_CONTROLS } from "../../../src/games/haystack/data/controls"
import { award } from "../../../src/games/haystack/rules/farmer"
import * as run from "../../../src/games/haystack/rules/run"
import {
  Action,
  Event,
  FIRST_DROP_X,
  Kind,
  MAX_X,
  MIDDLE_X,
  MIN_X,
  Mode,
} from "../../../src/games/haystack/rules/constants"
import { begin, beginQuietly, drop, hang, load, stand, stride, tick, watchDrops, xOf } from "./yard"

const MINUTE = 3600
const EVERYTHING = [Kind.Bucket, Kind.Heart, Kind.Timer, Kind.Mud, Kind.Boots, Kind.Bomb]
const itemsIn = (drops) => new Set(drops.map(({ kind }) => kind).filter((kind) => kind > Kind.Gold))

describe("levels", () => {
  test.each([
    [1, [], false],
    [2, [], true],
    [3, [Kind.Bucket], false],
    [4, [Kind.Bucket], true],
    [5, [Kind.Bucket, Kind.Heart], false],
    [6, [Kind.Bucket, Kind.Heart], true],
    [7, EVERYTHING, true],
  ])("level %i drops its own items, at its own pace", (level, items, rises) => {
    begin({ level })
    const [drops] = watchDrops(5 * MINUTE)
    expect(itemsIn(drops)).toEqual(new Set(items))
    expect(drops.some(({ kind }) => kind === Kind.Gold)).toBe(true)
    expect(drops[10].speed > drops[0].speed).toBe(rises)
  })

  test("each level after the harvest asks for more, and none falls slower", () => {
    let last = { target: 0, speed: 0 }
    for (let level = 7; level <= 99; level++) {
      const speed = begin({ level }).field.dealer.fallSpeed
      expect(run.target).toBeGreaterThan(last.target)
      expect(speed).toBeGreaterThanOrEqual(last.speed)
      last = { target: run.target, speed }
    }
  })

  test("reaching the target advances, and score and target carry on", () => {
    const { farmer, field } = beginQuietly()
    const target = run.target
    farmer.score = target - 1
    load(farmer, 2)
    stand(farmer, MIN_X)
    field.clock = 1
    expect(tick(1, Action.Unload).seen).toContain(Event.LevelCleared)
    expect(tick(96).seen).toEqual([Event.LevelStarts])
    expect([run.level, run.score, field.clock]).toEqual([2, target + 1, run.roundTicks])
    expect(run.target).toBe(target + 18)
  })

  test("running out of time ends the game", () => {
    const { field } = beginQuietly()
    expect(tick(field.clock - 1).seen.filter((event) => event === Event.ClockWarning)).toHaveLength(5)
    expect(tick(100).outcome).toBe(Outcome.GameOver)
    expect(run.lives).toBe(3)
  })

  test.each([5, 6, 7])("a harvest follows level 6 only: level %i", (level) => {
    award(beginQuietly({ level }).farmer, run.target)
    expect(tick(400).seen.includes(Event.Harvest)).toBe(level === 6)
    expect(run.level).toBe(level + 1)
  })
})

describe("caps", () => {
  test("a run goes on past 999 points and level 99", () => {
    const { farmer } = beginQuietly({ level: 99 })
    award(farmer, 1200)
    expect(tick(200).outcome).toBe(Outcome.Playing)
    expect([run.score, run.level]).toEqual([1200, 101])
  })

  test("in revision 1 they end it, as its replays recorded", () => {
    award(beginQuietly({ level: 99, revision: 1 }).farmer, 1200)
    expect([tick(200).outcome, run.score, run.level]).toEqual([Outcome.GameOver, 999, 99])
  })
})

describe.each([Mode.Rush, Mode.Versus])("the contest of mode %i", (mode) => {
  test("every seed has its timers at 30 s and 80 s, and a golden bale at an end after each fourth bale", () => {
    for (let seed = 1; seed <= 20; seed++) {
      begin({ mode, seed })
      const [drops] = watchDrops(1.75 * MINUTE)
      const timers = drops
        .filter(({ kind }) => kind === Kind.Timer)
        .map(({ at }) => Math.floor(at / 600) * 10)
      expect(timers).toEqual([30, 80])
      const bales = drops.filter(({ kind }) => kind <= Kind.Gold)
      expect(bales.map(({ kind }) => kind)).toEqual(
        bales.map((_, at) => (at % 5 === 4 ? Kind.Gold : Kind.Hay)),
      )
      const places = bales.filter(({ kind }) => kind === Kind.Gold).map(({ x }) => x)
      expect(new Set(places)).toEqual(new Set([FIRST_DROP_X, MAX_X]))
    }
  })
})

test.each([
  [Mode.Rush, "hhhhG", 12],
  [Mode.Versus, "hhhhG", 12],
  [Mode.Rush, "Ghhhh", 7],
  [Mode.Rush, "hhhG", 6],
  [Mode.Solo, "hhhhG", 7],
])("in mode %i the stack %s scores %i", (mode, stack, points) => {
  const { farmer } = beginQuietly({ mode })
  stand(farmer, MIN_X)
  for (const bale of stack) load(farmer, 1, bale === "G" ? Kind.Gold : Kind.Hay)
  tick(1, Action.Unload)
  expect(farmer.score).toBe(points)
})

describe("Rush", () => {
  test("has every item, and falls ever faster", () => {
    begin({ mode: Mode.Rush })
    const [drops] = watchDrops(5 * MINUTE)
    expect(itemsIn(drops)).toEqual(new Set(EVERYTHING))
    const speeds = [0, 10, 20, 30, 40, 50].map((index) => drops[index].speed)
    speeds.slice(1).forEach((speed, index) => expect(speed).toBeGreaterThan(speeds[index]))
  })

  test("is one round of a minute, whatever the score", () => {
    award(beginQuietly({ mode: Mode.Rush }).farmer, 500)
    expect(tick(MINUTE).seen.at(-1)).toBe(Event.Finished)
    expect([tick(100).outcome, run.level]).toEqual([Outcome.GameOver, 1])
  })
})

describe("Co-op", () => {
  const coop = () => beginQuietly({ mode: Mode.Coop })

  test("the boards pass each other, and both unload into one score", () => {
    const { farmer, partner } = coop()
    load(farmer, 1)
    load(partner, 2)
    tick(100, Action.Right | Action.Left2 | Action.Unload2)
    expect([xOf(farmer), xOf(partner)]).toEqual([MAX_X, MIN_X])
    tick(100, Action.Left | Action.Unload)
    expect(run.score).toBe(3)
  })

  test.each([
    [MIDDLE_X - 1, [2, 3]],
    [MIDDLE_X, [3, 2]],
  ])("a miss at %i costs whoever looks after that half", (x, lives) => {
    const { farmer, partner } = coop()
    stand(farmer, MAX_X)
    stand(partner, MIN_X)
    drop(Kind.Hay, x)
    expect([farmer.lives, partner.lives]).toEqual(lives)
  })

  test("a bale is caught once, and either player may catch it", () => {
    const { farmer, partner } = coop()
    stand(partner, xOf(farmer))
    drop(Kind.Hay, xOf(farmer))
    expect([farmer.load, partner.load]).toEqual([1, 0])
    stand(farmer, MAX_X)
    drop(Kind.Hay, xOf(partner))
    expect([farmer.load, partner.load]).toEqual([1, 1])
  })

  test("a wide bale scores at once under both, and costs nothing under one", () => {
    const { farmer, partner } = coop()
    load(farmer, 5)
    drop(Kind.Wide, MIDDLE_X)
    expect([run.score, farmer.load, partner.load]).toEqual([5, 5, 0])
    stand(partner, MAX_X)
    drop(Kind.Wide, MIDDLE_X)
    expect([run.score, run.lives]).toEqual([5, 6])
  })

  test("wide bales fall only while both are in, and rescues only while one is out", () => {
    const { field, partner } = begin({ mode: Mode.Coop })
    expect(itemsIn(watchDrops(3 * MINUTE)[0])).toEqual(new Set([Kind.Wide]))
    while ((field.dealer.afterNext & 15) !== Kind.Wide) watchDrops(1)
    partner.lives = 1
    hang(Kind.Bucket, xOf(partner)).y = partner.surface
    const [drops] = watchDrops(3 * MINUTE)
    expect(itemsIn(drops)).toEqual(new Set([Kind.Revival, Kind.Slow]))
    expect(drops.slice(2).every(({ x }) => x < MIDDLE_X)).toBe(true)
  })

  test("a player who is out neither walks, catches nor pays, until a revival", () => {
    const { farmer, partner } = coop()
    partner.lives = 0
    expect(stride(partner, Action.Left2)).toBe(0)
    drop(Kind.Hay, xOf(partner))
    expect([partner.load, farmer.lives]).toEqual([0, 3])
    drop(Kind.Revival, xOf(farmer))
    expect(partner.lives).toBe(1)
    expect(stride(partner, Action.Left2)).toBeLessThan(0)
  })

  test("slow-fall slows what falls, for 8 s", () => {
    const { farmer } = coop()
    const fallInATick = () => {
      const thing = hang(Kind.Gold, MAX_X)
      const from = thing.y
      tick()
      return thing.y - from
    }
    const plain = fallInATick()
    drop(Kind.Slow, xOf(farmer))
    expect(fallInATick() / plain).toBeCloseTo(0.62, 1)
    tick(479)
    expect(fallInATick()).toBe(plain)
  })

  test("the game ends when both are out", () => {
    const { farmer, partner } = coop()
    farmer.lives = partner.lives = 1
    drop(Kind.Bucket, xOf(farmer))
    expect(tick(180).seen).not.toContain(Event.Finished)
    drop(Kind.Bucket, xOf(partner))
    expect(tick(300).outcome).toBe(Outcome.GameOver)
  })
})

describe("Versus", () => {
  const versus = () => beginQuietly({ mode: Mode.Versus })

  test("the second half is a mirror image, with its basket on the right", () => {
    const { partner } = versus()
    load(partner, 2)
    tick(100, Action.Right2 | Action.Unload2)
    expect([xOf(partner), partner.score]).toEqual([MIN_X, 2])
  })

  test("both get the same drops, with every item, though one half freezes", () => {
    const { field } = begin({ mode: Mode.Versus })
    let ticks = 0
    const [near, far] = watchDrops(5 * MINUTE, () => {
      if (++ticks % 2000 === 0) field.flashTicks = 90
    }).map((drops) => drops.map(({ kind, x, speed }) => ({ kind, x, speed })))
    expect(near.length).toBeLessThan(far.length)
    expect(near).toEqual(far.slice(0, near.length))
    expect(itemsIn(near)).toEqual(new Set(EVERYTHING))
  })

  test("a lost life stops only that half and its clock", () => {
    const { farmer, partner, field, farField } = versus()
    expect([field.clock, farField.clock, run.target]).toEqual([5400, 5400, 0])
    drop(Kind.Hay, MAX_X)
    const lead = field.clock - farField.clock
    expect(stride(farmer, Action.Left)).toBe(0)
    expect(stride(partner, Action.Left2)).toBeGreaterThan(0)
    tick(88)
    expect(field.clock - farField.clock).toBe(lead + 90)
  })

  test("a player who is out keeps the score while the other finishes, and can win", () => {
    const { farmer, partner, farField } = versus()
    Object.assign(farmer, { lives: 1, score: 9 })
    partner.score = 8
    drop(Kind.Hay, MAX_X)
    expect(tick(farField.clock - 1).seen).not.toContain(Event.Finished)
    expect([tick(100).outcome, run.winner(), run.score]).toEqual([Outcome.Victory, 0, 9])
  })

  test.each([
    [[5, 3], [6, 1], 1],
    [[5, 3], [5, 2], 0],
    [[5, 2], [5, 2], -1],
  ])("score and lives %j against %j", (first, second, winner) => {
    const { farmer, partner } = versus()
    ;[farmer.score, farmer.lives] = first
    ;[partner.score, partner.lives] = second
    expect(tick(5500).outcome).toBe(winner < 0 ? Outcome.GameOver : Outcome.Victory)
    expect(run.winner()).toBe(winner)
  })
})

describe("two players on one handheld", () => {
  test.each([
    [Mode.Coop, Action.Left2],
    [Mode.Versus, Action.Right2],
  ])("pushing into the basket unloads only where the controls say so, in mode %i", (mode, inwards) => {
    const { partner } = beginQuietly({ mode })
    load(partner, 1)
    tick(100, inwards)
    expect(partner.load).toBe(1)
    tick(1, inwards | Action.Push2)
    expect(partner.load).toBe(0)
  })

  test("no buttons of ordinary play pause, and up must be held", () => {
    for (let held = 0; held < 256; held++)
      expect(!!(actionsFor(TWO_PLAYER_CONTROLS, held) & PAUSE)).toBe(!!(held & Button.Up))
    expect(TWO_PLAYER_CONTROLS[ControlsAt.PauseTicks]).toBe(30)
  })
})
