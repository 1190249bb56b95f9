import { awardMedal, savePoint } from "pocket-arcade"
import {
  AVALANCHE,
  CLEAN_SWEEP,
  COMBO_BRICKS,
  COOLED_OFF,
  DEEP_DIVER,
  GRAND_TOUR,
  JUGGLER,
  NON_STOP,
  QUICK_SECONDS,
  WRECKER,
} from "./data/medals"
import { balls } from "./rules/balls"
import { Boss, Event, MAX_BALLS, Mode } from "./rules/constants"
import { mode, seconds } from "./rules/run"

let fromFirstWall = false

export function resetMedals(firstLevel: number): void {
  fromFirstWall = firstLevel === 1
}

/** Bounces and bricks earn nothing. They come many to a tick, so the caller leaves them out. */
export const FIRST_MEDAL_EVENT = Event.GoodPower

export function checkMedals(event: Event, detail: number): void {
  if (event === Event.GoodPower && balls.count === MAX_BALLS) awardMedal(JUGGLER)
  else if (event === Event.Combo && detail >= COMBO_BRICKS) awardMedal(AVALANCHE)
  else if (event === Event.BossBeaten && detail === Boss.Squid) awardMedal(DEEP_DIVER)
  else if (event === Event.LifeLost || event === Event.GameOver) savePoint()
  else if (event === Event.LevelCleared) {
    awardMedal(CLEAN_SWEEP)
    savePoint()
  } else if (event === Event.Victory) {
    awardMedal(mode === Mode.Tour ? GRAND_TOUR : COOLED_OFF)
    if (fromFirstWall && mode === Mode.Tour) awardMedal(NON_STOP)
    if (fromFirstWall && mode === Mode.Hard && seconds < QUICK_SECONDS) awardMedal(WRECKER)
    savePoint()
  }
}
