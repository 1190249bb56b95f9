// The two workers, and what keeps the schedule fair.
//
// Packages can reach two of a worker's floors together, but only the one that came first teeters; the others
// wait their turn at the end. A teeter lasts long enough to notice it and ride there from where he is, by way
// of a jam's switch if he has one to flip, and it does not run out while his hands are full.
import { max } from "../../../engine/fixed"
import { emit } from "../../../engine/events"
import { board, clock, dueAt, jammedBelt, removePackage, soonest, takeFirst, topBelt } from "./belts"
import { clearJam, riskJam } from "./jams"
import { addScore, level, loadTruck } from "./tally"
import { Event, FLOOR_TICKS, HANDOVER_TICKS, NO_BELT, REACTION_TICKS, Side } from "./constants"

/** A lift rises half a belt a tick. */
export const STEPS_PER_BELT = 2
export const FLIP_TICKS = 24
const HANDOVER_POINTS = 1
/** What a teeter lasts besides the ride: this in the first round, and less in each, down to the least. */
const FIRST_TEETER_TICKS = 70
const TEETER_TICKS_LOST_A_ROUND = 5
const LEAST_TEETER_TICKS = 2 * REACTION_TICKS

export class Worker {
  /** The belt at whose end he stands, or will once his hands are free and his lift has caught up. */
  belt: number
  /** His lift's, in steps. */
  height: number
  holding = 0
  busyTicks = 0
  /** For how long he has been at a jammed belt's switch. */
  flipTicks = 0
  teeteringBelt = NO_BELT
  teeteringSince = 0
  ticksToDrop = 0

  constructor(side: Side) {
    this.belt = side
    this.height = side * STEPS_PER_BELT
  }
}

/** By side. */
export let workers: Worker[]

export function makeWorkers(): void {
  workers = [new Worker(Side.Right), new Worker(Side.Left)]
}

export function freeWorkers(): void {
  workers = undefined
}

/** Sends a worker one floor up (1) or down (-1). */
export function order(worker: Worker, floors: number): void {
  const belt = worker.belt + 2 * floors
  if (!floors || belt < 0 || belt > topBelt) return
  worker.belt = belt
  emit(Event.LiftMoves)
}

export function ride(worker: Worker): void {
  const gap = worker.belt * STEPS_PER_BELT - worker.height
  if (gap) worker.height += gap > 0 ? 1 : -1
}

/** One tick of a worker's work. Says whether his teetering package drops now. */
export function work(worker: Worker): boolean {
  if (worker.holding) {
    if (--worker.busyTicks) return false
    toss(worker)
    ride(worker)
    return false
  }
  const belt = worker.belt
  if (worker.height !== belt * STEPS_PER_BELT) {
    worker.flipTicks = 0
    ride(worker)
  } else if (dueAt[belt] <= clock) {
    worker.holding = takeFirst(belt)
    worker.busyTicks = HANDOVER_TICKS
    if (worker.teeteringBelt === belt) worker.teeteringBelt = NO_BELT
    return false
  } else if (belt === jammedBelt) {
    if (++worker.flipTicks === FLIP_TICKS) {
      worker.flipTicks = 0
      clearJam()
      emit(Event.JamCleared)
    }
    return false
  }
  if (worker.teeteringBelt !== NO_BELT) return !--worker.ticksToDrop
  if (dueAt[soonest[belt & 1]] <= clock) startTeeter(worker, soonest[belt & 1])
  return false
}

function startTeeter(worker: Worker, belt: number): void {
  let ticks = max(FIRST_TEETER_TICKS - (level - 1) * TEETER_TICKS_LOST_A_ROUND, LEAST_TEETER_TICKS)
  let from = worker.belt
  if (jammedBelt !== NO_BELT && !((jammedBelt ^ belt) & 1)) {
    ticks += REACTION_TICKS + Math.abs(jammedBelt - from) * (FLOOR_TICKS / 2)
    from = jammedBelt
  }
  worker.ticksToDrop = ticks + Math.abs(belt - from) * (FLOOR_TICKS / 2)
  worker.teeteringBelt = belt
  worker.teeteringSince = clock
  emit(Event.Teeters)
}

function toss(worker: Worker): void {
  const id = worker.holding
  const belt = Math.idiv(worker.height, STEPS_PER_BELT)
  worker.holding = worker.busyTicks = 0
  if (belt === topBelt) {
    removePackage(id)
    loadTruck()
    emit(Event.Loaded, id)
  } else {
    board(id, belt + 1, 0)
    addScore(HANDOVER_POINTS)
    emit(Event.RightTosses + (belt & 1), id)
    riskJam(belt + 1)
  }
}

/** When the belts stop he finishes his toss, and a package that teetered gets its full time again later. */
export function standDown(worker: Worker): void {
  if (worker.holding) toss(worker)
  worker.teeteringBelt = NO_BELT
  worker.flipTicks = 0
}
