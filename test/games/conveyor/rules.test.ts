import { describe, expect, test } from "vitest"
import { Outcome } from "../../../src/engine/rules/outcome"
import * as belts from "../../../src/games/conveyor/rules/belts"
import * as jams from "../../../src/games/conveyor/rules/jams"
import * as run from "../../../src/games/conveyor/rules/run"
import * as tally from "../../../src/games/conveyor/rules/tally"
import {
  Action,
  BELT_LENGTH,
  Event,
  FULL_SPEED,
  HANDOVER_TICKS,
  MAX_PACKAGES,
  Mode,
  NO_BELT,
  Side,
  SPACING,
} from "../../../src/games/conveyor/rules/constants"
import { FLIP_TICKS, STEPS_PER_BELT, workers } from "../../../src/games/conveyor/rules/workers"
import {
  begin,
  beginEmpty,
  breakOne,
  deliverTruck,
  finishBreak,
  MODES,
  packageAtEnd,
  packagesOn,
  stand,
  tick,
  ticksUntil,
  warnOn,
} from "./shift"

const speeds = () => [...belts.speeds.subarray(0, belts.topBelt + 1)].map((speed) => speed / FULL_SPEED)

describe("belts", () => {
  test.each([
    [Mode.Easy, [0.75, 1, 1, 1, 1, 1]],
    [Mode.Medium, [0.75, 1.5, 1, 1.5, 1, 1.5, 1, 1.5]],
    [Mode.Extreme, [0.75, 2, 1.5, 2, 1.5, 2, 1.5, 2, 1.5, 2]],
  ])("mode %i has its number of belts and their speeds", (mode, expected) => {
    begin(mode)
    expect(speeds()).toEqual(expected)
  })

  test("Crazy has five belts, each at its own speed from 1 to 2", () => {
    const drawn = Array.from({ length: 60 }, (_, seed) => {
      begin(Mode.Crazy, seed)
      expect(speeds()).toHaveLength(6)
      expect(speeds()[0]).toBe(0.75)
      return speeds().slice(1)
    })
    expect([Math.min(...drawn.flat()), Math.max(...drawn.flat())]).toEqual([1, 2])
    expect(drawn.every((five) => new Set(five).size > 1)).toBe(true)
  })

  test.each([
    [Mode.Easy, 6],
    [Mode.Extreme, 3],
  ])("in mode %i a package takes about %i s from one end of belt 1 to the next belt", (mode, seconds) => {
    beginEmpty(mode)
    belts.addPackage(1, 0)
    expect(ticksUntil(Event.LeftTosses) / 60).toBeCloseTo(seconds, 0)
  })

  test("three packages are in play from the start, and the machine replaces one that leaves", () => {
    begin()
    expect(belts.inPlay).toBe(3)
    expect(tick(100).seen).not.toContain(Event.Packed)
    belts.removePackage(belts.takeFirst(0))
    expect(tick().seen).toContain(Event.Packed)
    expect(packagesOn(0)).toHaveLength(1)
  })

  test.each([
    [Mode.Easy, 50],
    [Mode.Medium, 30],
    [Mode.Extreme, 30],
    [Mode.Crazy, 20],
  ])("mode %i has one more package every %i points, until the pool is full", (mode, points) => {
    begin(mode)
    tally.addScore(points - 1)
    expect(tally.quota).toBe(3)
    tally.addScore(1)
    tick()
    expect(belts.inPlay).toBe(4)
    tally.addScore(points)
    expect(tally.quota).toBe(5)
    tally.addScore(5000)
    expect(tally.quota).toBe(MAX_PACKAGES)
  })
})

describe("lifts", () => {
  test.each([
    [Side.Left, Action.LeftUp, Action.LeftDown, [1, 3, 5]],
    [Side.Right, Action.RightUp, Action.RightDown, [0, 2, 4]],
  ])("side %i rides one floor a press, and not past the ends", (side, up, down, floors) => {
    beginEmpty()
    const visited = [down, up, up, up, down].map((press) => {
      tick(8, press)
      return workers[side].height / STEPS_PER_BELT
    })
    expect(visited).toEqual([0, 1, 2, 2, 1].map((floor) => floors[floor]))
    expect(workers[1 - side].belt).toBe(1 - side)
  })

  test("both ride at once, and a held button is one press", () => {
    beginEmpty()
    const both = Action.LeftUp | Action.RightUp
    tick(1, both)
    for (let held = 0; held < 60; held++) run.step(both, 0)
    expect(workers.map(({ belt }) => belt)).toEqual([2, 3])
  })

  test("Crazy swaps up and down", () => {
    beginEmpty(Mode.Crazy)
    tick(1, Action.LeftDown | Action.RightDown)
    expect(workers.map(({ belt }) => belt)).toEqual([2, 3])
    tick(1, Action.LeftUp | Action.RightUp)
    expect(workers.map(({ belt }) => belt)).toEqual([0, 1])
  })

  test("presses made while he is busy are carried out afterwards", () => {
    beginEmpty()
    const id = packageAtEnd(0)
    tick(3)
    tick(3, Action.RightUp)
    tick(3, Action.RightUp)
    expect(workers[Side.Right]).toMatchObject({ holding: id, height: 0 })
    tick(20)
    expect(packagesOn(1)).toEqual([id])
    expect(workers[Side.Right].height).toBe(4 * STEPS_PER_BELT)
  })
})

describe("riding blind", () => {
  /** Rides the right worker up and down between his lowest floors, ending on the feeder's. */
  const ride = (floors) =>
    Array.from({ length: floors }, (_, at) => tick(5, at & 1 ? Action.RightDown : Action.RightUp).seen).flat()

  test("six floors with no package do no harm on Easy", () => {
    beginEmpty()
    expect(ride(6)).not.toContain(Event.Dizzy)
    const id = packageAtEnd(0)
    tick()
    expect(workers[Side.Right].holding).toBe(id)
  })

  test("more make him dizzy, so that he picks up only after 0.75 s of rest, which cures him", () => {
    beginEmpty()
    expect(ride(8)).toContain(Event.Dizzy)
    const id = packageAtEnd(0)
    tick(39)
    expect(workers[Side.Right].holding).toBe(0)
    tick()
    expect(workers[Side.Right].holding).toBe(id)
    expect(ride(6)).not.toContain(Event.Dizzy)
  })
})

describe("later rounds", () => {
  test("every second truck on Easy speeds the belts up to twice their speed, and moves no package", () => {
    beginEmpty()
    const id = belts.addPackage(1, 3 * SPACING)
    deliverTruck()
    expect(belts.speeds[1]).toBe(FULL_SPEED)
    const from = belts.distanceOf(id)
    deliverTruck()
    expect([belts.speeds[1], belts.speeds[5]]).toEqual([FULL_SPEED + 1, FULL_SPEED + 1])
    // The belts ran for the tick in which the truck was found full.
    expect(belts.distanceOf(id) - from - FULL_SPEED).toBeGreaterThanOrEqual(0)
    expect(belts.distanceOf(id) - from - FULL_SPEED).toBeLessThanOrEqual(FULL_SPEED)
    for (let truck = 0; truck < 40; truck++) deliverTruck()
    expect(belts.speeds[1]).toBe(2 * FULL_SPEED)
  })

  test("a package teeters while its worker is tossing another, and a press made too soon to know gains time", () => {
    beginEmpty()
    const worker = stand(2)
    packageAtEnd(2)
    tick()
    packageAtEnd(4)
    tick()
    expect([worker.holding > 0, worker.teeteringBelt]).toEqual([true, 4])
    const ticksToDrop = worker.ticksToDrop
    tick(1, Action.RightDown)
    expect(worker.ticksToDrop).toBeGreaterThan(ticksToDrop)
  })
})

describe("handovers", () => {
  test("one takes a quarter of a second and scores 1", () => {
    beginEmpty()
    const id = packageAtEnd(1)
    tick()
    expect(workers[Side.Left].holding).toBe(id)
    expect(ticksUntil(Event.LeftTosses)).toBe(15)
    expect([packagesOn(2), tally.score]).toEqual([[id], 1])
  })

  test("he holds one at a time, and the next waits for room on the belt above", () => {
    beginEmpty(Mode.Extreme)
    const ids = [packageAtEnd(1), packageAtEnd(1)]
    tick(HANDOVER_TICKS)
    expect([workers[Side.Left].holding, packagesOn(1)]).toEqual([ids[0], [ids[1]]])
    tick(80)
    expect(packagesOn(2)).toEqual(ids)
    expect(belts.distanceOf(ids[0]) - belts.distanceOf(ids[1])).toBeGreaterThanOrEqual(SPACING)
  })

  test("from the last belt it goes on the truck, for 2", () => {
    beginEmpty()
    stand(5)
    const id = packageAtEnd(5)
    ticksUntil(Event.Loaded)
    expect([tally.load, tally.score, belts.beltOf[id]]).toEqual([1, 2, belts.UNUSED])
  })

  test("a package teeters, and can be saved until its last tick", () => {
    beginEmpty()
    const id = packageAtEnd(4)
    expect(tick().seen).toEqual([Event.Teeters])
    expect(workers[Side.Right].ticksToDrop).toBeGreaterThan(60)
    tick(workers[Side.Right].ticksToDrop - 1)
    stand(4)
    expect(tick(20).seen).toEqual([Event.RightTosses])
    expect(packagesOn(5)).toEqual([id])
  })

  test("teeters get shorter with each round, quickly and then slowly", () => {
    beginEmpty()
    const lengths = Array.from({ length: 12 }, () => {
      stand(0)
      packageAtEnd(2)
      tick()
      const length = workers[Side.Right].ticksToDrop
      belts.removePackage(belts.takeFirst(2))
      while (tally.load < 8) tally.loadTruck()
      tick()
      finishBreak()
      return length
    })
    expect(lengths).toEqual([80, 75, 70, 65, 60, 55, 50, 45, 41, 41, 40, 40])
  })

  test("of two that arrive together on one side, the second waits its turn", () => {
    beginEmpty()
    packageAtEnd(2)
    tick()
    const second = packageAtEnd(4)
    expect(tick(60).seen).toEqual([])
    stand(2)
    ticksUntil(Event.Teeters)
    expect([workers[Side.Right].teeteringBelt, packagesOn(4)]).toEqual([4, [second]])
  })
})

describe("breakages", () => {
  test("a life goes when the package hits the floor, and the belts stand until the boss has left", () => {
    beginEmpty()
    const missed = packageAtEnd(2)
    const other = belts.addPackage(3, 0)
    ticksUntil(Event.Drops)
    const distance = belts.distanceOf(other)
    expect(tally.lives).toBe(3)
    expect(ticksUntil(Event.Breaks)).toBe(run.FALL_TICKS)
    expect(tally.lives).toBe(2)
    expect(tick(run.SCOLDING_TICKS).seen).toEqual([Event.BossScolds])
    expect([belts.distanceOf(other), belts.beltOf[missed]]).toEqual([distance, belts.UNUSED])
    tick()
    expect(belts.distanceOf(other)).toBeGreaterThan(distance)
  })

  test("the other worker finishes his toss", () => {
    beginEmpty()
    packageAtEnd(2)
    tick()
    tick(workers[Side.Right].ticksToDrop - 3)
    const id = packageAtEnd(1)
    ticksUntil(Event.Drops)
    expect([workers[Side.Left].holding, packagesOn(2)]).toEqual([0, [id]])
  })

  test("the third ends the shift", () => {
    beginEmpty()
    expect([1, 2, 3].map(() => breakOne().outcome)).toEqual([0, 0, Outcome.GameOver])
  })
})

describe("trucks", () => {
  test("the eighth package scores 10 more, and all rest until the truck is back and the boss calls", () => {
    beginEmpty()
    for (let count = 0; count < 7; count++) tally.loadTruck()
    expect(tick(5).seen).toEqual([])
    stand(5)
    packageAtEnd(5)
    const waiting = belts.addPackage(2, 0)
    ticksUntil(Event.TruckFull)
    expect([tally.score, tally.level]).toEqual([8 * 2 + 10, 2])
    const distance = belts.distanceOf(waiting)
    const { seen } = tick(run.DELIVERY_TICKS + run.CALL_TICKS, Action.RightUp)
    expect(seen).toEqual([Event.TruckReturns, Event.BossCalls])
    expect([belts.distanceOf(waiting), workers[Side.Right].belt, tally.load]).toEqual([distance, 0, 0])
    expect(run.stoppedFor).toBe(run.Break.None)
  })

  test.each([
    [Mode.Easy, [1, 1, 2, 2, 2, 3, 3, 3, 3, 3]],
    [Mode.Medium, [1, 1, 1, 1, 2, 2, 2, 2, 2, 3]],
    [Mode.Extreme, [1, 1, 1, 1, 2, 2, 2, 2, 2, 3]],
    [Mode.Crazy, [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]],
  ])("mode %i gives lives back, up to three", (mode, expected) => {
    beginEmpty(mode)
    breakOne()
    breakOne()
    const lives = expected.map(() => {
      deliverTruck()
      return tally.lives
    })
    expect(lives).toEqual(expected)
  })

  test("the score passes 9,999, and stops at 99,999", () => {
    begin()
    tally.addScore(9999)
    tally.loadTruck()
    expect(tally.score).toBe(10001)
    tally.addScore(99999)
    expect(tally.score).toBe(99999)
  })
})

describe("jams", () => {
  test.each(MODES)("$name has them unless it is Easy", ({ mode }) => {
    beginEmpty(mode)
    tick(3600)
    packageAtEnd(0)
    expect(tick(20).seen.includes(Event.JamWarning)).toBe(mode !== Mode.Easy)
  })

  test("a belt warns while it runs, then stops, and the packages behind queue up", () => {
    beginEmpty(Mode.Medium)
    const caught = warnOn(2)
    expect(ticksUntil(Event.JamAlarm)).toBe(jams.WARNING_TICKS - 1)
    const distance = belts.distanceOf(caught)
    expect(distance).toBeGreaterThan(SPACING)
    const behind = [6, 4, 2, 0].map((place) => belts.addPackage(1, place * SPACING))
    expect(tick(400).seen).not.toContain(Event.Teeters)
    expect(belts.distanceOf(caught)).toBe(distance)
    expect(packagesOn(2)).toEqual([caught, behind[0]])
    expect(packagesOn(1).map(belts.distanceOf)).toEqual(
      [0, 1, 2].map((place) => BELT_LENGTH - place * SPACING),
    )
  })

  test("a moment at its end frees it, and passing by does not", () => {
    beginEmpty(Mode.Medium)
    const caught = warnOn(2)
    ticksUntil(Event.JamAlarm)
    const distance = belts.distanceOf(caught)
    tick(FLIP_TICKS / 2, Action.RightUp)
    tick(FLIP_TICKS, Action.RightUp)
    expect(belts.jammedBelt).toBe(2)
    stand(2)
    expect(ticksUntil(Event.JamCleared)).toBe(FLIP_TICKS)
    tick()
    expect(belts.distanceOf(caught)).toBe(distance + belts.speeds[2])
    expect(jams.nextJamAt - belts.clock).toBeGreaterThan(15 * 60)
  })

  test("left for 8 s it spills a package, which costs a life", () => {
    beginEmpty(Mode.Medium)
    const caught = warnOn(2)
    ticksUntil(Event.JamAlarm)
    expect(ticksUntil(Event.Drops)).toBe(8 * 60)
    expect(run.fallen).toBe(caught)
    finishBreak()
    expect([tally.lives, belts.jammedBelt, jams.troubledBelt]).toEqual([2, NO_BELT, NO_BELT])
  })

  test("none outlasts a rest", () => {
    beginEmpty(Mode.Medium)
    warnOn(2)
    tick(400)
    deliverTruck()
    expect([belts.jammedBelt, jams.troubledBelt]).toEqual([NO_BELT, NO_BELT])
  })
})
