// The score, the lives and the truck, and how busy the score makes the line.
import { emit, min } from "pocket-arcade/rules"
import { FIRST_TUNINGS, POINTS_PER_PACKAGE, TRUCKS_PER_LIFE } from "../data/modes"
import { Event, MAX_LIVES, MAX_PACKAGES, Mode } from "./constants"

export const MAX_SCORE = 99999
export const MAX_DELIVERIES = 999
export const FIRST_PACKAGES = 3
const LOADING_POINTS = 2
const TRUCK_POINTS = 10

export let mode = Mode.Easy
/** The row of the tunings in data/modes.ts, for this mode and revision. */
export let tuning = 0
export let score = 0
export let lives = 0
/** The round: one more than the trucks that have been delivered. */
export let level = 0
/** The packages on the truck. */
export let load = 0
/** The packages that the machine keeps in play. */
export let quota = 0

export function resetTally(newMode: Mode, revision: number): void {
  mode = newMode
  tuning = FIRST_TUNINGS[revision] + mode
  score = load = 0
  level = 1
  lives = MAX_LIVES
  quota = FIRST_PACKAGES
}

export function addScore(points: number): void {
  score = min(score + points, MAX_SCORE)
  quota = min(FIRST_PACKAGES + Math.idiv(score, POINTS_PER_PACKAGE[mode]), MAX_PACKAGES)
}

export function loseLife(): void {
  lives--
}

export function loadTruck(): void {
  load++
  addScore(LOADING_POINTS)
}

export function dispatchTruck(): void {
  addScore(TRUCK_POINTS)
  level++
}

/** Whether the truck that has just left completes a batch of this many. 0 is never. */
export function deliveredEvery(trucks: number): boolean {
  return trucks > 0 && !((level - 1) % trucks)
}

/** Out of sight, the truck is emptied, and may earn a life. */
export function unloadTruck(): void {
  load = 0
  if (!deliveredEvery(TRUCKS_PER_LIFE[mode]) || lives === MAX_LIVES) return
  lives++
  emit(Event.LifeBack)
}
