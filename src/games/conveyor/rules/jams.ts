// One belt at a time warns, jams, and is freed or spills.
import { emit, random, TICKS_PER_SECOND } from "pocket-arcade/rules"
import { clock, freeJammedBelt, jamBelt, jammedBelt, NEVER } from "./belts"
import { Event, Mode, NO_BELT } from "./constants"

/** Less than the fastest belt takes, so the package that set the warning off is caught in the jam. */
export const WARNING_TICKS = 90
export const SPILL_TICKS = 8 * TICKS_PER_SECOND
const FIRST_JAM_TICKS = 40 * TICKS_PER_SECOND
/** From one jam to the next is this, and up to as much again. */
const CALM_TICKS = 18 * TICKS_PER_SECOND

/** The belt that is warning or jammed. */
export let troubledBelt = NO_BELT
/** Counts up from `-WARNING_TICKS`; the belt jams at 0. */
export let jamTicks = 0
export let nextJamAt = 0

export function resetJams(mode: Mode): void {
  troubledBelt = NO_BELT
  jamTicks = 0
  nextJamAt = mode === Mode.Easy ? NEVER : FIRST_JAM_TICKS
}

/** Call it when a package lands on a belt. If a jam is due, it starts on that belt. */
export function riskJam(belt: number): void {
  if (clock < nextJamAt) return
  nextJamAt = NEVER
  troubledBelt = belt
  jamTicks = -WARNING_TICKS
  emit(Event.JamWarning)
}

/** Once a tick while a belt is troubled. Returns whether the jam spills now. */
export function ageJam(): boolean {
  if (!++jamTicks) jamBelt(troubledBelt)
  if (jamTicks === SPILL_TICKS) return true
  if (jamTicks >= 0 && jamTicks % TICKS_PER_SECOND === 0) emit(Event.JamAlarm)
  return false
}

export function clearJam(): void {
  if (troubledBelt === NO_BELT) return
  if (jammedBelt !== NO_BELT) freeJammedBelt()
  troubledBelt = NO_BELT
  nextJamAt = clock + CALM_TICKS + random(CALM_TICKS)
}
