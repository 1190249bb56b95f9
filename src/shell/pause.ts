import { Game } from "../engine/game"
import { CHOICE_COUNT_AT } from "../engine/formats"
import { Button, consume, pressed } from "../engine/platform/input"
import { playMusic } from "../engine/audio/music"
import { BACK, PauseChoice, REST_TICKS, ShellSound } from "./choices"
import { countDown } from "./countdown"
import { SWITCH_OFFSET } from "./data/pages"
import { beep, chooseWith, cursor, openPage, showHelp, showValue, wait, waitForRest } from "./menu"
import { settings } from "./preferences"
import { SettingAt } from "./record-formats"
import { gameHasChanges, saveChanges } from "./records"
import { changeSetting, SETTING_BUTTONS } from "./settings"

/** Sound is the last choice but one, whether or not levels can be skipped. */
const SOUND_FROM_END = 2

/** For a host that is closed during the pause, and so has to record the score itself. */
export let pausedScore = 0

/**
 * Runs the pause menu, and after Continue the countdown, which Start can cancel. With `guarded` the menu
 * ignores presses at first, since a second player may not have seen the pause yet.
 */
export async function pause(game: Game, guarded: boolean): Promise<PauseChoice> {
  const tune = playMusic()
  pausedScore = game.score()
  while (true) {
    consume(Button.Start)
    let choice = await runMenu(game, guarded)
    if (choice === PauseChoice.SkipLevel && game.canSkip && !game.canSkip()) choice = PauseChoice.Continue
    consume(Button.Start)
    // The other choices end the run, which saves.
    if (choice === PauseChoice.Continue || choice === PauseChoice.SkipLevel) await saveChanges()
    if (choice === PauseChoice.Continue && !(await countDown(game))) continue
    playMusic(tune)
    return choice
  }
}

async function runMenu(game: Game, guarded: boolean): Promise<PauseChoice> {
  beep(ShellSound.Back)
  openPage(game.pausePage)
  // After a frame, so that the page comes up first.
  if (gameHasChanges) {
    await wait(1)
    await saveChanges()
  }
  for (let index = 0; ; index = cursor) {
    showValue(game.pausePage[CHOICE_COUNT_AT] - SOUND_FROM_END, SWITCH_OFFSET, !!settings[SettingAt.Sound])
    if (guarded) {
      guarded = false
      await waitForRest(REST_TICKS)
      if (pressed & Button.Start) return PauseChoice.Continue
    }
    const choice = await chooseWith(index, SETTING_BUTTONS, Button.B | Button.Start)
    if (choice === BACK) return PauseChoice.Continue
    if (choice === PauseChoice.Sound) await changeSetting(SettingAt.Sound)
    // Left and right steer most games, so here they neither move the cursor nor choose.
    else if (!(pressed & Button.A)) continue
    else if (choice !== PauseChoice.Help) return choice
    else {
      await showHelp(game.help)
      openPage(game.pausePage)
    }
  }
}
