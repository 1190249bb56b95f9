import { awardMedal, savePoint } from "pocket-arcade"
import {
  CLEAN_TRUCKS,
  COMEBACK,
  CRAZY_TRUCKS,
  EXPRESS,
  EXTREME_TRUCKS,
  FIRST_LOAD,
  FLAWLESS_TRUCKS,
  JAMS,
  KID_GLOVES,
  MECHANIC,
  OVERTIME,
  SHIFT_POINTS,
  STEADY_HANDS,
  TOPSY_TURVY,
} from "./data/medals"
import { Event, Mode } from "./rules/constants"
import { level, lives, mode, score } from "./rules/tally"

/** Trucks filled since the last breakage. */
let cleanTrucks = 0
let jamsFreed = 0

export function resetMedals(): void {
  cleanTrucks = jamsFreed = 0
}

export function checkMedals(event: Event): void {
  if (event < Event.Breaks) return
  if (event === Event.Breaks) cleanTrucks = 0
  else if (event === Event.JamCleared) jamsFreed++
  else if (event === Event.LifeBack && lives === 2) {
    awardMedal(COMEBACK)
    savePoint()
  } else if (event === Event.TruckFull) {
    awardMedal(FIRST_LOAD)
    if (++cleanTrucks === CLEAN_TRUCKS) awardMedal(STEADY_HANDS)
    if (cleanTrucks === FLAWLESS_TRUCKS) awardMedal(KID_GLOVES)
    if (jamsFreed >= JAMS) awardMedal(MECHANIC)
    if (score >= SHIFT_POINTS) awardMedal(OVERTIME)
    if (mode === Mode.Crazy && level > CRAZY_TRUCKS) awardMedal(TOPSY_TURVY)
    if (mode === Mode.Extreme && level > EXTREME_TRUCKS) awardMedal(EXPRESS)
    savePoint()
  }
}
