// A shift from the boss's first call to the last breakage: the order of a tick, and what work stops for.
import { emit, max, Outcome, random } from "pocket-arcade/rules"
import { REST_LOSSES, TRUCKS_PER_SPEED_UP } from "../data/modes"
import {
  addPackage,
  clock,
  distanceOf,
  feederHasRoom,
  firsts,
  freeBelts,
  inPlay,
  makeBelts,
  removePackage,
  runBelts,
  speedUp,
  takeFirst,
  topBelt,
} from "./belts"
import { ageJam, clearJam, resetJams, troubledBelt } from "./jams"
import { heldFloors, resetSteering, steer } from "./steering"
import {
  deliveredEvery,
  dispatchTruck,
  level,
  lives,
  load,
  loseLife,
  quota,
  resetTally,
  tuning,
  unloadTruck,
} from "./tally"
import { Action, Event, FEEDER_START, Mode, NO_BELT, REVISION, Side, SPACING, TRUCK_LOAD } from "./constants"
import { freeWorkers, makeWorkers, rest, standDown, work, workers } from "./workers"

/** What the belts have stopped for. */
export enum Break {
  None,
  Fall,
  Delivery,
  Scolding,
  Call,
}

export const FALL_TICKS = 32
export const SCOLDING_TICKS = 140
export const CALL_TICKS = 84
/** The boss takes this long from his door to his spot, and as long back. */
export const BOSS_WALK_TICKS = 20
export const DELIVERY_TICKS = 240
/** The truck leaves in the first of these spans of a delivery, and comes back in the last. */
export const DRIVE_TICKS = 72
/** The machine rests this long after each package, and up to as long again. Later rounds shorten it. */
const FIRST_REST_TICKS = 64
const LEAST_REST_TICKS = 32

/** Ticks since the shift began, breaks included. */
export let ticks = 0
export let stoppedFor = Break.None
/** How long the break has lasted. */
export let breakTicks = 0
export let packedAt = 0
let nextPackAt = 0
/** The package that is falling or in pieces, and how far along its belt it was. */
export let fallen = 0
export let fallenDistance = 0

export function start(newMode: Mode, revision?: number): void {
  ticks = breakTicks = packedAt = nextPackAt = fallen = fallenDistance = 0
  stoppedFor = Break.Call
  resetTally(newMode, revision || REVISION)
  resetSteering(revision || REVISION)
  resetJams(newMode)
  makeBelts(newMode)
  makeWorkers()
  // The last shift left two packages near the top, so that the truck starts to fill at once.
  addPackage(0, FEEDER_START + SPACING)
  addPackage(topBelt - 2, 2 * SPACING + random(SPACING))
  addPackage(topBelt - 1, SPACING + random(SPACING))
}

export function stop(): void {
  freeBelts()
  freeWorkers()
}

export function step(held: number, pressed: number): Outcome {
  ticks++
  if (pressed | heldFloors | (held & Action.PauseChord)) steer(held, pressed, stoppedFor !== Break.Delivery)
  if (stoppedFor) return stepBreak()

  runBelts()
  if (load === TRUCK_LOAD) {
    stopFor(Break.Delivery)
    dispatchTruck()
    emit(Event.TruckFull)
  } else if (work(workers[Side.Right])) drop(workers[Side.Right].teeteringBelt)
  else if (work(workers[Side.Left])) drop(workers[Side.Left].teeteringBelt)
  else if (troubledBelt !== NO_BELT && ageJam()) drop(troubledBelt)
  else if (inPlay < quota && clock >= nextPackAt && feederHasRoom()) {
    packedAt = clock
    const restTicks = max(FIRST_REST_TICKS - (level - 1) * REST_LOSSES[tuning], LEAST_REST_TICKS)
    nextPackAt = clock + restTicks + random(restTicks)
    emit(Event.Packed, addPackage(0, FEEDER_START))
  }
  return Outcome.Playing
}

/** No jam outlasts a break, so nobody comes back to one that is about to spill. */
function stopFor(reason: Break): void {
  stoppedFor = reason
  breakTicks = 0
  standDown(workers[Side.Right])
  standDown(workers[Side.Left])
  clearJam()
}

function drop(belt: number): void {
  fallenDistance = distanceOf(firsts[belt])
  fallen = takeFirst(belt)
  stopFor(Break.Fall)
  emit(Event.Drops, fallen)
}

function stepBreak(): Outcome {
  breakTicks++
  rest(workers[Side.Right])
  rest(workers[Side.Left])
  if (stoppedFor === Break.Fall) {
    if (breakTicks === FALL_TICKS) {
      loseLife()
      stopFor(Break.Scolding)
      emit(Event.Breaks)
    }
  } else if (stoppedFor === Break.Delivery) {
    // One belt a tick, to keep the tick short.
    if (breakTicks <= topBelt) {
      if (deliveredEvery(TRUCKS_PER_SPEED_UP[tuning])) speedUp(breakTicks)
    } else if (breakTicks === DELIVERY_TICKS / 2) unloadTruck()
    else if (breakTicks === DELIVERY_TICKS - DRIVE_TICKS) emit(Event.TruckReturns)
    else if (breakTicks === DELIVERY_TICKS) stopFor(Break.Call)
  } else if (breakTicks === BOSS_WALK_TICKS) {
    emit(stoppedFor === Break.Call ? Event.BossCalls : Event.BossScolds)
  } else if (stoppedFor === Break.Call) {
    if (breakTicks === CALL_TICKS) stoppedFor = Break.None
  } else if (breakTicks === SCOLDING_TICKS) {
    removePackage(fallen)
    fallen = 0
    if (!lives) {
      emit(Event.GameOver)
      return Outcome.GameOver
    }
    stoppedFor = Break.None
  }
  return Outcome.Playing
}
