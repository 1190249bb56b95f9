import { describe, expect, test } from "vitest"
import { ONE } from "../../../src/engine/rules/fixed"
import { bot, resetBot } from "../../../src/games/haystack/bot"
import { BATCHES } from "../../../src/games/haystack/data/levels"
import * as run from "../../../src/games/haystack/rules/run"
import * as constants from "../../../src/games/haystack/rules/constants"
import {
  Action,
  HAZARD_CLEARANCE,
  Event,
  Kind,
  MAX_X,
  MIDDLE_X,
  MIN_X,
  Mode,
} from "../../../src/games/haystack/rules/constants"
import { begin, inTheAir, tick, watchDrops, xOf } from "./yard"

const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1)
const FULL_STACK_Y = constants.BOARD_Y_FIXED - constants.MAX_LOAD * constants.BALE_HEIGHT_FIXED
const SET_UPS = [
  ...[1, 2, 3, 4, 5, 6, 7, 10, 15, 99].map((level) => ({ mode: Mode.Solo, level })),
  { mode: Mode.Rush, level: 1 },
]

/** Takes things in the order that they fall, 250 ms after each shows, and unloads after each batch. */
function carefulPlayer({ farmer, field }) {
  let goal = xOf(farmer)
  return () => {
    const [thing] = inTheAir(field)
      .filter(({ kind, y }) => kind !== Kind.Gold && y <= farmer.surface + constants.GRIP_FIXED)
      .filter(({ shownAt }) => field.ticks - shownAt >= constants.REACTION_TICKS)
      .sort((a, b) => b.y - a.y)
    // A golden bale can land on him at the basket.
    if (farmer.load >= BATCHES[field.dealer.row] || (farmer.golds && xOf(farmer) <= constants.UNLOAD_X))
      return Action.Left | Action.Unload
    const top = xOf(farmer) + farmer.topOffset
    if (!thing) goal = top
    else if (thing.kind < Kind.Mud) goal = thing.x
    else if (thing.x + HAZARD_CLEARANCE > MAX_X || (top < thing.x && thing.x - HAZARD_CLEARANCE >= MIN_X))
      goal = Math.min(top, thing.x - HAZARD_CLEARANCE)
    else goal = Math.max(top, thing.x + HAZARD_CLEARANCE)
    return goal > top + 1 ? Action.Right : goal < top - 1 ? Action.Left : 0
  }
}

describe("the drops", () => {
  test.each(SET_UPS)("a careful player catches every bale and dodges every hazard: %o", (setUp) => {
    const MISHAPS = [Event.Missed, ...[Kind.Mud, Kind.Bucket, Kind.Bomb].map((kind) => Event.Caught + kind)]
    for (const seed of SEEDS.slice(0, 40)) {
      const yard = begin({ ...setUp, seed, option: seed % 4 })
      const play = carefulPlayer(yard)
      let unloads = 0
      while (!run.stoppedFor) {
        const { seen } = tick(1, play())
        const mishap = seen.find((event) => MISHAPS.includes(event))
        if (mishap) expect.fail(`event ${mishap} with seed ${seed} at tick ${yard.field.ticks}`)
        if (seen.includes(Event.Unloaded)) unloads++
      }
      expect(unloads).toBeGreaterThan(2)
      if (setUp.mode === Mode.Solo && setUp.level <= 7) expect(run.score).toBeGreaterThanOrEqual(run.target)
    }
  })

  test.each([...SET_UPS, { mode: Mode.Coop, level: 15 }, { mode: Mode.Versus, level: 1 }])(
    "clear the basket, show for 0.7 s above a full stack, and are what NEXT said: %o",
    (setUp) => {
      begin(setUp)
      const [drops] = watchDrops(10000)
      drops.slice(0, -3).forEach(({ kind, x, y, next }, index) => {
        expect(x - constants.BALE_WIDTH / 2).toBeGreaterThan(constants.BASKET_WIDTH)
        expect(x + constants.BALE_WIDTH / 2).toBeLessThan(constants.FIELD_WIDTH)
        // The speed may rise while it is still falling.
        expect((FULL_STACK_Y - y) / drops[index + 1].speed).toBeGreaterThanOrEqual(42)
        expect([kind, drops[index + 1].kind]).toEqual(next)
      })
    },
  )

  test("in Co-op, the right-hand player has time to walk to the basket and back after each batch", () => {
    const LOADED_SPEED = 2.1 * 0.9 ** 4
    const EMPTY_SPEED = 2
    begin({ mode: Mode.Coop, level: 15 })
    const bales = watchDrops(30000)[0].filter(({ kind, x }) => kind === Kind.Hay && x >= MIDDLE_X)
    expect(bales.length).toBeGreaterThan(100)
    for (let last = 3; last + 1 < bales.length; last += 4) {
      const [from, to] = [bales[last], bales[last + 1]]
      const walk = (from.x - MIN_X) / LOADED_SPEED + (to.x - MIN_X) / EMPTY_SPEED
      expect(to.at - from.at).toBeGreaterThan(walk)
    }
  })
})

describe("whole runs", () => {
  test("the bot clears levels 1 to 6 on at least 90 of 100 seeds", () => {
    const cleared = SEEDS.filter((seed) => {
      begin({ seed, option: seed % 4 })
      resetBot()
      while (run.level < 7 && !tick(1, bot()).outcome);
      return run.level === 7
    })
    expect(cleared.length).toBeGreaterThanOrEqual(90)
  })

  test("the bot takes 250 ms to react to a bale", () => {
    const { farmer, field } = begin()
    resetBot()
    field.dealer.next = Kind.Hay | (MAX_X << 4)
    while (!field.things.count) tick(1, bot())
    for (let ticks = 0; ticks < 15; ticks++) tick(1, bot())
    expect(farmer.x).toBe(MIDDLE_X * ONE)
    for (let ticks = 0; ticks < 5; ticks++) tick(1, bot())
    expect(farmer.x).toBeGreaterThan(MIDDLE_X * ONE)
  })

  test.each([Mode.Solo, Mode.Rush, Mode.Coop, Mode.Versus])("standing still loses in mode %i", (mode) => {
    for (const seed of SEEDS) {
      begin({ mode, seed })
      expect(tick(8000).outcome).not.toBe(0)
      expect(run.level).toBe(1)
      // In Co-op a lucky revival can keep one in until the time is up.
      expect(run.lives === 0 || (mode === Mode.Coop && !run.fields[0].clock)).toBe(true)
    }
  })
})
