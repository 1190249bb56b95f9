import { awardMedal, savePoint } from "pocket-arcade"
import {
  BARON_POINTS,
  BIG_LOAD_POINTS,
  FULL_STACK,
  GOLD_RUSH,
  GOOD_RUSH_POINTS,
  GREAT_RUSH_POINTS,
  HARVEST_HOME,
  HAY_BARON,
  OLD_HAND,
  RUSH_HOUR,
  TEAMWORK,
  TOP_HEAVY,
  VETERAN_LEVEL,
} from "./data/medals"
import { Event, HARVEST_LEVEL, Kind, MAX_LOAD, Mode } from "./rules/constants"
import { farmers, level, mode, score } from "./rules/run"

export function checkMedals(event: Event): void {
  if (event < Event.Stacked + MAX_LOAD - 1) return
  // One farmer is both of these in a game for one.
  const first = farmers[0]
  const last = farmers[1] ?? first
  if (event <= Event.Caught + Kind.Gold) {
    if (first.load === MAX_LOAD || last.load === MAX_LOAD) awardMedal(FULL_STACK)
  } else if (event === Event.Caught + Kind.Wide) awardMedal(TEAMWORK)
  else if (event === Event.Unloaded) {
    if (first.lastPoints >= BIG_LOAD_POINTS || last.lastPoints >= BIG_LOAD_POINTS) awardMedal(TOP_HEAVY)
    if (mode === Mode.Rush && score >= GOOD_RUSH_POINTS) awardMedal(RUSH_HOUR)
    if (mode === Mode.Rush && score >= GREAT_RUSH_POINTS) awardMedal(GOLD_RUSH)
    if (mode === Mode.Solo && score >= BARON_POINTS) awardMedal(HAY_BARON)
  } else if (event === Event.LevelCleared) {
    if (level >= HARVEST_LEVEL) awardMedal(HARVEST_HOME)
    if (level >= VETERAN_LEVEL && mode === Mode.Solo) awardMedal(OLD_HAND)
    savePoint()
  } else if (event === Event.Finished || (event === Event.Missed && mode !== Mode.Versus)) savePoint()
}
