// One run of a game: its ticks, and pausing, skipping a level and sleeping in the middle of it.
import { ControlsAt, PAUSE } from "../engine/formats"
import { actionsFor } from "../engine/platform/controls"
import { keepReserveFor } from "../engine/platform/reserve"
import { Game, LEVEL_SHIFT, MODE_MASK, OPTION_SHIFT, REVISION_SHIFT } from "../engine/game"
import { Button, consume, consumed, held } from "../engine/platform/input"
import { nextTick } from "../engine/loop/clock"
import { present } from "../engine/loop/frame"
import { actions as lastActions, playTick, resetActions } from "../engine/loop/play-tick"
import { playMusic } from "../engine/audio/music"
import { seedRandom } from "../engine/rules/random"
import { Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "../engine/rules/outcome"
import { PauseChoice, RunEnd } from "./choices"
import { PLAY_PAGE } from "./data/pages"
import { IDLE_TICKS, sleepUntilPress } from "./idle"
import { resumeNotices, unannounced } from "./medal-notice"
import { setForeground, setPage } from "./menu"
import { restartFrameCount, showFrameRate } from "./overlay"
import { pause } from "./pause"
import { settings } from "./preferences"
import { SettingAt } from "./record-formats"
import { gameHasChanges, saveChanges } from "./records"

// What the run on screen was started with. Hosts read these to report and record it.
export let runSetUp = 0
export let runSeed = 0
/** Ticks of the rules since the run started. */
export let runTicks = 0
export let controls: Buffer
/** For how many ticks the pause buttons have been down. */
export let pauseTicks = 0
/** False once the run has had help: a bot's, a replay's, a skipped level, or a host's rewinding. */
export let eligibleForHighScore = false
/** From a run's start until its score is recorded. Hosts read it. */
export let runIsOpen = false

/** Whether a skipped level is all the help that the run has had. */
let skippedLevel = false
/** The value of `runTicks` at which the console sleeps, if the game is only waiting for its player. */
let sleepAt = 0
let atSavePoint = false

/**
 * Call it from `react` as play stops for a moment, such as between levels. New medals and saved bytes then go to
 * flash after this tick, which takes about four frames for each.
 */
export function savePoint(): void {
  atSavePoint = true
}

export function closeRun(): void {
  runIsOpen = false
}

/** Keeps the current run from setting a high score, earning medals or saving progress. */
export function disqualifyRun(): void {
  eligibleForHighScore = false
}

/** Plays one run until it ends or the player leaves it. */
export async function play(
  game: Game,
  setUp: number,
  seed: number,
  byBot: boolean,
  isReplay: boolean,
): Promise<RunEnd> {
  runSetUp = setUp
  runSeed = seed
  runTicks = 0
  runIsOpen = true
  eligibleForHighScore = !(byBot || isReplay)
  skippedLevel = false
  sleepAt = IDLE_TICKS
  controls = game.controls[setUp & MODE_MASK]
  // Pause buttons that are still down from a menu count only once they have been let go.
  pauseTicks = controls[ControlsAt.PauseTicks]
  seedRandom(seed)
  playMusic(game.music)
  keepReserveFor(game)
  game.start(
    setUp & MODE_MASK,
    (setUp >> LEVEL_SHIFT) & 255,
    (setUp >> OPTION_SHIFT) & 255,
    setUp >> REVISION_SHIFT,
  )
  resetActions()
  setPage(PLAY_PAGE)
  game.drawAll()
  await present(game.draw)

  const showsFrameTime = settings[SettingAt.FrameTime]
  restartFrameCount()
  resumeNotices()
  let outcome = Outcome.Playing
  // The table is read only when the buttons change.
  let mappedButtons = -1
  let mappedActions = 0
  while (!outcome) {
    await nextTick()
    if (held) sleepAt = runTicks + IDLE_TICKS
    else if (runTicks >= sleepAt) await sleepIfWaiting(game)
    const buttons = held & ~consumed
    if (buttons !== mappedButtons) mappedActions = actionsFor(controls, (mappedButtons = buttons))
    let actions = mappedActions
    // Pause buttons that their own hold has muted still count towards it.
    if (actions & PAUSE || buttons & Button.Start || (pauseTicks && actionsFor(controls, held) & PAUSE)) {
      consume(controls[ControlsAt.Mutes])
      let choice = PauseChoice.Continue
      if (buttons & Button.Start || ++pauseTicks === controls[ControlsAt.PauseTicks]) {
        pauseTicks = controls[ControlsAt.PauseTicks]
        consume(controls[ControlsAt.Pause] | controls[ControlsAt.AlsoWith])
        // Where pause is a long press, two may be playing.
        choice = await pause(game, pauseTicks > 1)
        restartFrameCount()
        if (choice === PauseChoice.Continue) resumeNotices()
      }
      if (choice === PauseChoice.Restart) return RunEnd.Restart
      if (choice === PauseChoice.Quit) return RunEnd.Quit
      if (choice === PauseChoice.SkipLevel) actions = skipLevel(game)
      else actions = actionsFor(controls, held & ~consumed) & ~PAUSE
    } else pauseTicks = 0
    runTicks++
    if (showsFrameTime && !unannounced) showFrameRate()
    outcome = await playTick(game, byBot ? actions & SKIP_LEVEL : actions, byBot)
    if (atSavePoint) {
      atSavePoint = false
      if (gameHasChanges) await saveChanges()
    }
  }

  // Skipping the last level ends the run, but is no victory. A replay's skip shows only in `lastActions`.
  game.showEnd(lastActions & SKIP_LEVEL ? Outcome.GameOver : outcome)
  return RunEnd.Finished
}

/** Returns the actions for the tick that skips. */
function skipLevel(game: Game): number {
  skippedLevel = eligibleForHighScore || skippedLevel
  eligibleForHighScore = false
  setPage(PLAY_PAGE)
  game.drawAll()
  resumeNotices()
  return SKIP_LEVEL
}

async function sleepIfWaiting(game: Game): Promise<void> {
  sleepAt = runTicks + TICKS_PER_SECOND
  // A bot or a replay presses no buttons, and must not be stopped.
  if (!(eligibleForHighScore || skippedLevel) || !game.isWaiting || !game.isWaiting()) return
  setForeground(game.draw)
  await sleepUntilPress()
  restartFrameCount()
  sleepAt = runTicks + IDLE_TICKS
}
