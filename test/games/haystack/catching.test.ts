import { describe, expect, test } from "vitest"
import { ONE } from "../../../src/engine/rules/fixed"
import { Outcome } from "../../../src/engine/rules/outcome"
import { CAST } from "../../../src/games/haystack/data/characters"
import { OFFSET_BIAS } from "../../../src/games/haystack/rules/farmer"
import { award } from "../../../src/games/haystack/rules/farmer"
import * as run from "../../../src/games/haystack/rules/run"
import { Action, Event, Kind, MAX_X, MIN_X, UNLOAD_X } from "../../../src/games/haystack/rules/constants"
import { beginQuietly, drop, hang, inTheAir, load, stand, stride, tick, xOf } from "./yard"

describe("walking", () => {
  test("stops at the basket and at the far side, and opposite buttons cancel", () => {
    const { farmer } = beginQuietly()
    expect(stride(farmer, Action.Left | Action.Right)).toBe(0)
    tick(100, Action.Left)
    expect(xOf(farmer)).toBe(MIN_X)
    tick(100, Action.Right)
    expect(xOf(farmer)).toBe(MAX_X)
  })

  test.each([0, 1, 2, 3])("each bale slows character %i by about a tenth", (option) => {
    const { farmer } = beginQuietly({ option })
    for (let bale = 0; bale < 5; bale++) {
      const before = stride(farmer, Action.Right)
      load(farmer, 1)
      expect(Math.abs(stride(farmer, Action.Right) / before - 0.9)).toBeLessThan(0.03)
    }
  })

  test("no two characters play alike", () => {
    const feels = CAST.map((_, option) => {
      const { farmer } = beginQuietly({ option })
      return stride(farmer, Action.Right)
    })
    expect(new Set(feels).size).toBe(4)
  })
})

describe("catching", () => {
  test.each([
    [-22, 0],
    [-21, 1],
    [0, 1],
    [21, 1],
    [22, 0],
  ])("a bale %i from an empty board's middle makes a load of %i", (offset, caught) => {
    const { farmer } = beginQuietly()
    drop(Kind.Hay, xOf(farmer) + offset)
    expect([farmer.load, farmer.lives]).toEqual([caught, 2 + caught])
  })

  test("a bale stays where it landed, and only the highest one catches", () => {
    const { farmer } = beginQuietly()
    drop(Kind.Hay, xOf(farmer) + 18)
    tick(10, Action.Left)
    drop(Kind.Hay, xOf(farmer) + 31)
    expect([...farmer.offsets.subarray(0, 2)]).toEqual([OFFSET_BIAS + 18, OFFSET_BIAS + 31])
    expect(drop(Kind.Hay, xOf(farmer))).toContain(Event.Missed)
    expect(farmer.load).toBe(2)
  })

  test("a bale that has passed the top of the stack is not caught from the side", () => {
    const { farmer } = beginQuietly()
    load(farmer, 3)
    hang(Kind.Hay, xOf(farmer)).y = farmer.surface + 6 * ONE
    expect(tick(100).seen).toContain(Event.Missed)
  })

  test("a sixth bale falls past and is missed", () => {
    const { farmer } = beginQuietly()
    for (let bale = 0; bale < 6; bale++) drop(Kind.Hay, xOf(farmer))
    expect([farmer.load, farmer.lives]).toEqual([5, 2])
  })
})

describe("unloading", () => {
  test("needs the button and the basket, and scores one a bale and three for a golden one", () => {
    const { farmer } = beginQuietly()
    load(farmer, 2)
    drop(Kind.Gold, xOf(farmer))
    stand(farmer, UNLOAD_X + 1)
    expect(tick(1, Action.Unload, Action.Unload).seen).toContain(Event.TooFar)
    tick(30, Action.Left)
    expect([farmer.load, run.score]).toEqual([3, 0])
    tick(1, Action.Unload)
    expect([farmer.load, run.score]).toEqual([0, 5])
  })
})

describe("a lost life", () => {
  test("freezes everything for 1.5 s, and leaves nothing about to land", () => {
    const { farmer, field } = beginQuietly()
    hang(Kind.Hay, MAX_X).y = 99.9 * ONE
    hang(Kind.Hay, MIN_X)
    tick()
    const picture = () => JSON.stringify([farmer.x, field.clock, inTheAir(field)])
    const frozen = picture()
    tick(89, Action.Left)
    expect([picture(), farmer.hurt, run.lives]).toEqual([frozen, true, 2])
    tick()
    expect([field.things.count, farmer.hurt]).toEqual([0, false])
    expect(stride(farmer, Action.Left)).toBeLessThan(0)
  })

  test("the third ends the game", () => {
    const { farmer } = beginQuietly()
    farmer.lives = 1
    drop(Kind.Hay, MAX_X)
    expect(tick(300).outcome).toBe(Outcome.GameOver)
    expect(run.lives).toBe(0)
  })
})

describe("items", () => {
  const ITEMS = [Kind.Gold, Kind.Heart, Kind.Timer, Kind.Boots, Kind.Mud, Kind.Bucket, Kind.Bomb]

  test.each(ITEMS)("kind %i does nothing beside the highest bale, or on the ground", (kind) => {
    const { farmer, field } = beginQuietly()
    farmer.lives = 2
    load(farmer, 1)
    drop(kind, xOf(farmer) + 14)
    expect([farmer.lives, farmer.load, farmer.footing]).toEqual([2, 1, 0])
    expect(field.clock + field.ticks).toBe(run.roundTicks)
  })

  test("a bucket costs a life and the stack", () => {
    const { farmer, field } = beginQuietly()
    load(farmer, 3)
    drop(Kind.Bucket, xOf(farmer))
    expect([run.lives, farmer.load, field.flashTicks]).toEqual([2, 0, 90])
  })

  test("a bomb costs the stack, and not the basket's hay or a life", () => {
    const { farmer } = beginQuietly()
    award(farmer, 4)
    load(farmer, 3)
    drop(Kind.Bomb, xOf(farmer))
    expect([run.lives, farmer.load, run.score]).toEqual([3, 0, 4])
  })

  test("a heart adds a life, up to three, even on a full stack", () => {
    const { farmer } = beginQuietly()
    farmer.lives = 2
    load(farmer, 5)
    drop(Kind.Heart, xOf(farmer))
    expect([run.lives, farmer.load]).toEqual([3, 5])
    drop(Kind.Heart, xOf(farmer))
    expect(run.lives).toBe(3)
  })

  test("a timer adds 10 s", () => {
    const { farmer, field } = beginQuietly()
    drop(Kind.Timer, xOf(farmer))
    expect(field.clock + field.ticks).toBe(run.roundTicks + 600)
  })

  test.each([
    ["mud", Kind.Mud, 0.8, 0, 6],
    ["boots", Kind.Boots, 1.2, 0, 6],
    ["Puddle's mud", Kind.Mud, 0.8, 3, 2],
    ["Puddle's boots", Kind.Boots, 1.2, 3, 9],
  ])("%s changes the walk for a while", (_, kind, factor, option, seconds) => {
    const { farmer } = beginQuietly({ option })
    const plain = stride(farmer, Action.Right)
    drop(kind, xOf(farmer))
    tick(60 * seconds - 2)
    expect(stride(farmer, Action.Right) / plain).toBeCloseTo(factor, 2)
    expect(stride(farmer, Action.Right)).toBe(plain)
  })
})
