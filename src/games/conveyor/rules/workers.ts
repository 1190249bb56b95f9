// The two workers, and what keeps the schedule fair.
//
// Packages can reach two of a worker's floors together, but only the one that came first teeters; the others
// wait their turn at the end. A teeter lasts long enough to notice it and ride there from where he is, by way
// of a jam's switch if he has one to flip, and it does not run out while his hands are full.
//
// Riding up and down without looking does not work: too many floors with no package make a worker dizzy.
import { emit, max } from "pocket-arcade/rules"
import {
  DETOUR_TICKS,
  DIZZY_TICKS,
  LEAST_TEETER_TICKS,
  TEETER_LOSS_SHIFT,
  TEETER_LOSSES,
  TEETER_TICKS,
  TEETERS_EARLY,
} from "../data/modes"
import { board, clock, dueAt, jammedBelt, removePackage, soonest, takeFirst, topBelt } from "./belts"
import { clearJam, riskJam } from "./jams"
import { addScore, level, loadTruck, tuning } from "./tally"
import { Event, FLOOR_TICKS, HANDOVER_TICKS, NO_BELT, REACTION_TICKS, Side } from "./constants"

/** A lift rises half a belt a tick. */
export const STEPS_PER_BELT = 2
export const FLIP_TICKS = 24
const HANDOVER_POINTS = 1
/** What a teeter lasts besides the ride: this in the first round, and less in each until the tuning takes over. */
const FIRST_TEETER_TICKS = 70
const TEETER_TICKS_LOST_A_ROUND = 5

export class Worker {
  /** The belt at whose end he stands, or will once his hands are free and his lift has caught up. */
  belt: number
  /** His lift's height, in steps. */
  height: number
  /** The floors that he has ridden since he last did any work. */
  rides = 0
  /** He is dizzy, and picks nothing up, until the clock reaches this. */
  dizzyUntil = 0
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

/** Indexed by side. */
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
  // A press that was decided before the teeter could be seen is no mistake.
  if (worker.teeteringBelt !== NO_BELT && clock - worker.teeteringSince < REACTION_TICKS) {
    const isDetour = (worker.teeteringBelt - belt) * floors < 0 || jammedBelt !== NO_BELT
    if (isDetour) worker.ticksToDrop += DETOUR_TICKS[tuning]
  }
  worker.belt = belt
  // More than the whole shaft up and down, and a slip corrected, is riding blind.
  if (++worker.rides > topBelt + 1) worker.dizzyUntil = clock + DIZZY_TICKS[tuning]
  emit(worker.dizzyUntil > clock ? Event.Dizzy : Event.LiftMoves)
}

function ride(worker: Worker): void {
  const gap = worker.belt * STEPS_PER_BELT - worker.height
  if (gap) worker.height += gap > 0 ? 1 : -1
}

/** One tick of a worker's work. Returns whether his teetering package drops now. */
export function work(worker: Worker): boolean {
  if (worker.holding) {
    if (!--worker.busyTicks) {
      toss(worker)
      ride(worker)
    } else if (worker.teeteringBelt === NO_BELT && TEETERS_EARLY[tuning]) checkTeeter(worker)
    return false
  }
  const belt = worker.belt
  if (worker.height !== belt * STEPS_PER_BELT) {
    worker.flipTicks = 0
    ride(worker)
  } else if (dueAt[belt] <= clock && worker.dizzyUntil <= clock) {
    worker.holding = takeFirst(belt)
    worker.busyTicks = HANDOVER_TICKS
    worker.rides = 0
    if (worker.teeteringBelt === belt) worker.teeteringBelt = NO_BELT
    return false
  } else if (belt === jammedBelt) {
    if (++worker.flipTicks === FLIP_TICKS) {
      worker.flipTicks = worker.rides = 0
      clearJam()
      emit(Event.JamCleared)
    }
    return false
  }
  if (worker.teeteringBelt !== NO_BELT) return !--worker.ticksToDrop
  checkTeeter(worker)
  return false
}

function checkTeeter(worker: Worker): void {
  const belt = soonest[worker.belt & 1]
  if (dueAt[belt] <= clock) startTeeter(worker, belt)
}

/** What a teeter lasts in this round, besides the ride. */
function teeterTicks(): number {
  const trucks = level - 1
  const early = FIRST_TEETER_TICKS - trucks * TEETER_TICKS_LOST_A_ROUND
  const late = TEETER_TICKS[tuning] - ((trucks * TEETER_LOSSES[tuning]) >> TEETER_LOSS_SHIFT)
  return max(max(early, late), LEAST_TEETER_TICKS[tuning])
}

function startTeeter(worker: Worker, belt: number): void {
  let ticks = teeterTicks()
  // The rest of a toss is time to notice it in. The count stands still until then, and so does his lift.
  if (worker.holding) ticks += Math.abs(worker.belt * STEPS_PER_BELT - worker.height) - worker.busyTicks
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

/** One tick of a break. His lift works, and makes him no dizzier. */
export function rest(worker: Worker): void {
  worker.rides = worker.dizzyUntil = 0
  ride(worker)
}
