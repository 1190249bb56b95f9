// Sets Conveyor's rules up by hand, one situation at a time.
import { seedRandom } from "../../../src/engine/rules/random"
import * as belts from "../../../src/games/conveyor/rules/belts"
import * as jams from "../../../src/games/conveyor/rules/jams"
import * as run from "../../../src/games/conveyor/rules/run"
import * as tally from "../../../src/games/conveyor/rules/tally"
import { BELT_LENGTH, Event, Mode, NO_BELT, TRUCK_LOAD } from "../../../src/games/conveyor/rules/constants"
import { STEPS_PER_BELT, workers } from "../../../src/games/conveyor/rules/workers"
import { runTicks } from "../../support/rules"

export const MODES = ["easy", "medium", "extreme", "crazy"].map((name, mode) => ({ name, mode }))

/** Starts a shift, and waits for the boss's first call to end. */
export function begin(mode = Mode.Easy, seed = 1) {
  seedRandom(seed)
  run.start(mode)
  tick(run.CALL_TICKS)
}

/** As `begin`, with no packages; and the machine, which believes that the line is full, makes none. */
export function beginEmpty(mode = Mode.Easy) {
  begin(mode)
  for (let belt = 0; belt <= belts.topBelt; belt++) while (belts.firsts[belt]) belts.takeFirst(belt)
}

/** Presses in the first tick only. */
export function tick(count = 1, pressed = 0) {
  return runTicks(count, (i) => run.step(i ? 0 : pressed, i ? 0 : pressed))
}

/** The ticks until an event, which must come within `limit`. */
export function ticksUntil(event, limit = 1000) {
  for (let count = 1; count <= limit; count++) if (tick().seen.includes(event)) return count
  throw new Error(`no ${Event[event]} in ${limit} ticks`)
}

export function finishBreak() {
  while (run.stoppedFor) tick()
}

/** Puts a worker at a belt's end at once. */
export function stand(belt) {
  return Object.assign(workers[belt & 1], { belt, height: belt * STEPS_PER_BELT })
}

export const packageAtEnd = (belt) => belts.addPackage(belt, BELT_LENGTH + belts.speeds[belt])

export function packagesOn(belt) {
  const ids = []
  for (let id = belts.firsts[belt]; id; id = belts.nextBehind[id]) ids.push(id)
  return ids
}

export function deliverTruck() {
  while (tally.load < TRUCK_LOAD) tally.loadTruck()
  tick()
  finishBreak()
}

/** Lets one package fall from the feeder, and waits for the boss to leave. */
export function breakOne() {
  stand(2)
  packageAtEnd(0)
  ticksUntil(Event.Breaks)
  return tick(run.SCOLDING_TICKS)
}

/** Runs an empty line until a jam is due, and has the next package to land, on `belt`, set it off. */
export function warnOn(belt) {
  tick(jams.nextJamAt - belts.clock)
  stand(belt - 1)
  const id = packageAtEnd(belt - 1)
  while (jams.troubledBelt === NO_BELT) tick()
  return id
}
