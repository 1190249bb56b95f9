// What holds however the game is played.
import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { Outcome } from "../../../src/engine/rules/outcome"
import * as belts from "../../../src/games/conveyor/rules/belts"
import * as run from "../../../src/games/conveyor/rules/run"
import * as tally from "../../../src/games/conveyor/rules/tally"
import {
  BELT_LENGTH,
  Event,
  FLOOR_TICKS,
  FULL_SPEED,
  Mode,
  NO_BELT,
  REACTION_TICKS,
  SPACING,
} from "../../../src/games/conveyor/rules/constants"
import { workers } from "../../../src/games/conveyor/rules/workers"
import { startInNode } from "../../support/node-run"
import { seeded } from "../../support/seeded"
import { begin, MODES, packagesOn, tick } from "./shift"

const SECOND = 60
const shifts = fc.record({
  mode: fc.integer({ min: Mode.Easy, max: Mode.Crazy }),
  seed: fc.nat(),
  points: fc.nat(700),
  rounds: fc.nat(40),
  anySpeeds: fc.boolean(),
})

/** A shift that is already some way on, perhaps with speeds that no mode has. */
function beginShift({ mode, seed, points, rounds, anySpeeds }) {
  begin(mode, seed)
  tally.addScore(points)
  for (let round = 0; round < rounds; round++) tally.dispatchTruck()
  if (!anySpeeds) return
  const random = seeded(seed)
  for (let belt = 0; belt <= belts.topBelt; belt++) {
    while (belts.firsts[belt]) belts.removePackage(belts.takeFirst(belt))
    belts.speeds[belt] = FULL_SPEED / 2 + random(2.5 * FULL_SPEED)
  }
}

/**
 * The slowest player that the schedule promises to suit. He never looks ahead: he moves only for a package that
 * already teeters or a belt that has already jammed, a reaction time after it becomes the thing to do, and
 * presses six times a second. Returns each tick's presses.
 */
function slowPlayer() {
  const plans = [0, 1].map(() => ({ goal: NO_BELT, wait: 0 }))
  const press = (side) => {
    const { teeteringBelt, teeteringSince, belt } = workers[side]
    const jammed = belts.jammedBelt !== NO_BELT && (belts.jammedBelt & 1) === side
    const jamFirst = jammed && (teeteringBelt === NO_BELT || teeteringSince > belts.jammedAt)
    const goal = jamFirst ? belts.jammedBelt : teeteringBelt
    const plan = plans[side]
    if (goal !== plan.goal) Object.assign(plan, { goal, wait: REACTION_TICKS })
    if (goal === NO_BELT || goal === belt || --plan.wait > 0) return 0
    plan.wait = FLOOR_TICKS
    return goal > belt === (tally.mode !== Mode.Crazy) ? 1 : 2
  }
  return () => press(0) | (press(1) << 2)
}

/** The slow player, with spells of random presses. */
function fumbler(seed) {
  const random = seeded(seed)
  const sensible = slowPlayer()
  let spell = 0
  return () => {
    if (!random(900)) spell = random(200)
    const presses = sensible()
    return spell-- > 0 ? random(16) & random(16) : presses
  }
}

test("no package is duplicated or vanishes, overtakes, overlaps or goes backwards", () => {
  const met = new Set()
  fc.assert(
    fc.property(shifts, (shift) => {
      beginShift(shift)
      const player = fumbler(shift.seed)
      let expected = belts.inPlay
      let progress = new Map()
      for (let count = 0; count < 150 * SECOND; count++) {
        const { seen, outcome } = tick(1, player())
        if (outcome) break
        for (const event of seen) {
          met.add(event)
          if (event === Event.Packed) expected++
          if (event === Event.Loaded || event === Event.Drops) expected--
        }
        const before = progress
        progress = new Map()
        const found = workers.map(({ holding }) => holding).filter(Boolean)
        for (let belt = 0; belt <= belts.topBelt; belt++) {
          let ahead = Infinity
          for (const id of packagesOn(belt)) {
            const distance = belts.distanceOf(id)
            found.push(id)
            progress.set(id, belt * BELT_LENGTH + distance)
            // A package that sets off from a queue may gain up to a tick.
            const apart = ahead - distance > SPACING - belts.speeds[belt]
            if (belts.beltOf[id] !== belt || !apart || distance < 0 || progress.get(id) < before.get(id))
              throw new Error(`package ${id} is out of place at tick ${count}`)
            ahead = distance
          }
        }
        const counts = [found.length, new Set(found).size, belts.inPlay - (run.fallen ? 1 : 0)]
        if (counts.some((each) => each !== expected)) throw new Error(`${counts}, not ${expected}`)
      }
    }),
    { seed: 5, numRuns: 40 },
  )
  for (const event of [Event.Breaks, Event.TruckFull, Event.JamCleared]) expect(met).toContain(event)
})

describe("the schedule is fair", () => {
  test("the slowest player that it allows for never breaks a package", () => {
    let jamsCleared = 0
    fc.assert(
      fc.property(shifts, (shift) => {
        beginShift(shift)
        const player = slowPlayer()
        for (let count = 0; count < 300 * SECOND; count++) {
          const { seen } = tick(1, player())
          if (seen.includes(Event.Drops)) throw new Error(`a package fell at tick ${count}`)
          if (seen.includes(Event.JamCleared)) jamsCleared++
        }
        expect(tally.level).toBeGreaterThan(shift.rounds + 1)
      }),
      { seed: 6, numRuns: 100 },
    )
    expect(jamsCleared).toBeGreaterThan(300)
  })

  test("whatever he does, a package drops only after its worker has had time to notice it and ride there", () => {
    let drops = 0
    fc.assert(
      fc.property(shifts, (shift) => {
        beginShift(shift)
        const player = fumbler(shift.seed)
        // Indexed by side: where he was and when, as the package that teeters now began to.
        const alerts = [undefined, undefined]
        for (let count = 0; count < 200 * SECOND; count++) {
          const teetering = workers.map((worker) => ({ ...worker }))
          const { seen, outcome } = tick(1, player())
          if (outcome) break
          workers.forEach((worker, side) => {
            if (worker.teeteringBelt !== NO_BELT && teetering[side].teeteringBelt === NO_BELT)
              alerts[side] = { from: worker.belt, at: count }
            const { teeteringBelt, ticksToDrop } = teetering[side]
            if (
              !seen.includes(Event.Drops) ||
              teeteringBelt === NO_BELT ||
              worker.ticksToDrop ||
              !ticksToDrop
            )
              return
            const travel = (Math.abs(teeteringBelt - alerts[side].from) / 2) * FLOOR_TICKS
            expect(count - alerts[side].at).toBeGreaterThan(REACTION_TICKS + travel)
            drops++
          })
        }
      }),
      { seed: 7, numRuns: 60 },
    )
    expect(drops).toBeGreaterThan(30)
  })
})

describe.each(MODES)("$name", ({ mode }) => {
  test("the bot fills five trucks on all of 100 seeds, with a handover in 5 s and a truck in 90 s", async () => {
    for (let seed = 1; seed <= 100; seed++) {
      const { step } = await startInNode("conveyor", mode, seed)
      const playUntil = (done) => {
        while (!done()) if (step()) throw new Error(`seed ${seed} lost`)
        return run.ticks / SECOND
      }
      expect(playUntil(() => tally.score > 0)).toBeLessThan(5)
      expect(playUntil(() => tally.level > 1)).toBeLessThan(90)
      expect(playUntil(() => tally.level > 5)).toBeLessThan(360)
    }
  })

  test("an idle player loses", () => {
    begin(mode)
    expect(tick(60 * SECOND).outcome).toBe(Outcome.GameOver)
  })
})
