import type { Frame } from "../../sim/pictures/frame"
import type { Handheld } from "../../sim/handheld/handheld"
import { consoleState, screenName } from "../../sim/program/inspect"
import type { Program } from "../../sim/program/program"
import { UserError } from "../../sim/errors/user-error"
import { boot } from "../boot"
import type { TimedTick } from "./pacing"

export interface Played extends TimedTick {
  handheld: Handheld
  /** Counts runs from 1. */
  seed: number
}

/** Returns a function that says, after each step, whether its frame was the first screen of a new level. */
export function watchLevels(handheld: Handheld): (frame: Frame) => boolean {
  let shownLevel = consoleState(handheld).level
  return ({ changedScreen }) => {
    if (!changedScreen) return false
    const before = shownLevel
    shownLevel = consoleState(handheld).level
    return shownLevel !== before
  }
}

/**
 * `ticks` ticks of play from seed 1. When a run ends sooner, the next seed's follows. It plays on to a tick that
 * draws, so that the clock does not stop while the loop is catching up.
 */
export async function* playFrames(
  program: (seed: number) => Program,
  ticks: number,
  onBoot?: (handheld: Handheld) => void,
): AsyncGenerator<Played> {
  for (let seed = 1, played = 0; played < ticks; seed++) {
    const handheld = await boot(program(seed))
    onBoot?.(handheld)
    const isNewLevel = watchLevels(handheld)
    const before = played
    for (let drew = true; played < ticks || !drew; played++) {
      const frame = handheld.step()
      drew = frame.complete
      if (screenName(handheld) !== "play") break
      yield { handheld, seed, frame, changedLevel: isNewLevel(frame) }
    }
    if (played === before) throw new UserError(`the run with seed ${seed} ended in its first tick`)
  }
}
