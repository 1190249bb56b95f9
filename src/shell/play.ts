import { PAUSE, PAUSE_TICKS_AT } from "../engine/formats"
import { Game, LEVEL_SHIFT, MODE_MASK, OPTION_SHIFT, REVISION_SHIFT } from "../engine/game"
import { Button, GAME_BUTTONS, held, pressed } from "../engine/input"
import { nextTick, playTick, present, resetActions } from "../engine/loop"
import { seedRandom } from "../engine/random"
import { Outcome, SKIP_LEVEL } from "../engine/rules"
import { PauseChoice, RunEnd } from "./choices"
import { PLAY_PAGE } from "./data/pages"
import { setPage } from "./menu"
import { restartFrameCount, showFrameRate } from "./overlay"
import { pause } from "./pause"
import { settings } from "./preferences"
import { SettingAt } from "./record-formats"

// What the run on show was started with. Hosts read these to report and record it.
export let runSetUp = 0
export let runSeed = 0
/** Ticks of the rules since the run started. */
export let runTicks = 0
export let controls: Buffer
/** For how many ticks the pause buttons have been down. */
export let pauseTicks = 0
/** False once the run has had help: a bot's, a replay's, or a skipped level. */
export let setsRecord = false

export function stopRecording(): void {
  setsRecord = false
}

/** Plays one run until it ends or the player leaves it. */
export async function play(game: Game, setUp: number, seed: number, byBot: boolean): Promise<RunEnd> {
  runSetUp = setUp
  runSeed = seed
  runTicks = 0
  setsRecord = !byBot
  controls = game.controls[setUp & MODE_MASK]
  // Pause buttons that are still down from a menu count only once they have been let go.
  pauseTicks = controls[PAUSE_TICKS_AT]
  seedRandom(seed)
  game.start(
    setUp & MODE_MASK,
    (setUp >> LEVEL_SHIFT) & 255,
    (setUp >> OPTION_SHIFT) & 255,
    setUp >> REVISION_SHIFT,
  )
  resetActions()
  setPage(PLAY_PAGE)
  game.drawAll()
  game.draw()
  await present()

  const showsFrameTime = settings[SettingAt.FrameTime]
  restartFrameCount()
  let outcome = Outcome.Playing
  while (!outcome) {
    await nextTick()
    let actions = controls[held & GAME_BUTTONS]
    if (actions & PAUSE) pauseTicks++
    else pauseTicks = 0
    if (pressed & Button.Start || (pauseTicks && pauseTicks === controls[PAUSE_TICKS_AT])) {
      pauseTicks = controls[PAUSE_TICKS_AT]
      const choice = await pause(game)
      if (choice === PauseChoice.Restart || choice === PauseChoice.Quit)
        return choice === PauseChoice.Quit ? RunEnd.Quit : RunEnd.Restart
      restartFrameCount()
      if (choice === PauseChoice.Continue) actions = controls[held & GAME_BUTTONS] & ~PAUSE
      else {
        setPage(PLAY_PAGE)
        game.drawAll()
        setsRecord = false
        actions = SKIP_LEVEL
      }
    } else actions &= ~PAUSE
    runTicks++
    if (showsFrameTime) showFrameRate()
    outcome = await playTick(game, byBot ? actions & SKIP_LEVEL : actions, byBot)
  }

  game.showEnd(outcome)
  return RunEnd.Finished
}
