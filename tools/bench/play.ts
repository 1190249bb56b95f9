import type { Frame } from "../../sim/pictures/frame"
import type { Handheld } from "../../sim/handheld/handheld"
import { consoleState, screenName } from "../../sim/program/inspect"
import type { Program } from "../../sim/program/program"
import { UserError } from "../../sim/errors/user-error"
import { Phase } from "../../src/engine/loop/phase"
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { boot } from "../boot"
import type { TimedTick } from "./pacing"

export interface Played extends TimedTick {
  handheld: Handheld
  /** Counts runs from 1. */
  seed: number
}

/** Returns a function that says, after each step, whether it painted or sent the first screen of a new level. */
export function watchLevels(handheld: Handheld): (frame: Frame) => boolean {
  let shownLevel = consoleState(handheld).level
  return ({ changedScreen, complete }) => {
    if (!changedScreen) return false
    const { level } = consoleState(handheld)
    const isNew = level !== shownLevel
    if (complete) shownLevel = level
    return isNew
  }
}

export interface RunOptions {
  /** Ticks to pass over first, as cheaply as can be. */
  startTick?: number
  /** Called before the first tick. */
  onBoot?: (handheld: Handheld) => void
  /** The state's hash after `startTick` ticks. With another, or if the run ends first, no tick is played. */
  hash?: string
}

/** The view, the heap and the clock get this long to settle after ticks that drew nothing. */
const SETTLING_TICKS = 180

/** Steps the bot and the rules, and skips every frame but the last few seconds'. False if the run ends. */
function fastForward(handheld: Handheld, ticks: number): boolean {
  const { device } = handheld
  const skipFrame = (phase: Phase): void => {
    if (phase !== Phase.Rules) return
    device.late = true
    device.skippedFrames = 0
  }
  for (let left = ticks; left > 0; left--) {
    handheld.onPhaseEnd = left > SETTLING_TICKS ? skipFrame : undefined
    handheld.step()
    if (screenName(handheld) !== "play") return false
  }
  return true
}

/** The ticks of one run, until it ends. */
export async function* playRun(
  program: Program,
  { startTick = 0, onBoot, hash }: RunOptions = {},
): AsyncGenerator<TimedTick & { handheld: Handheld }> {
  const handheld = await boot(program)
  if (!fastForward(handheld, startTick) || (hash && hash !== consoleState(handheld).hash)) return
  onBoot?.(handheld)
  const isNewLevel = watchLevels(handheld)
  for (let frame = handheld.step(); screenName(handheld) === "play"; frame = handheld.step())
    yield { handheld, frame, changedLevel: isNewLevel(frame) }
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
    const before = played
    for await (const tick of playRun(program(seed), { onBoot })) {
      yield { ...tick, seed }
      if (++played >= ticks && tick.frame.complete) return
    }
    if (played === before) throw new UserError(`the run with seed ${seed} ended in its first tick`)
  }
}

/**
 * The same, for a stretch of the run with seed 1. It ends with that run. In so short a time a few late ticks would
 * read as a slow game, so it plays on for up to a second, to one that starts on time.
 */
export async function* playStretch(
  program: Program,
  ticks: number,
  options: RunOptions,
): AsyncGenerator<Played> {
  let played = 0
  for await (const tick of playRun(program, options)) {
    yield { ...tick, seed: 1 }
    const catchingUp = tick.handheld.device.late ? TICKS_PER_SECOND : 0
    if (++played >= ticks + catchingUp && tick.frame.complete) return
  }
}
