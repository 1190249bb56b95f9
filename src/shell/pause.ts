import { sheet } from "../engine/canvas"
import { CHOICE_COUNT_AT, SharedSprite, SPRITE_ENTRY_BYTES } from "../engine/formats"
import { Game } from "../engine/game"
import { HEIGHT, WIDTH } from "../engine/panel"
import { hide, place, TOP_SLOT } from "../engine/sprites"
import { BACK, PauseChoice, ShellSound } from "./choices"
import { SWITCH_OFFSET } from "./data/pages"
import { beep, choose, cursor, openPage, showHelp, showValue, wait } from "./menu"
import { settings } from "./preferences"
import { SettingAt } from "./record-formats"
import { changeSetting } from "./settings"

const COUNT_TICKS = 24
/** Sound is the last choice but one, whether or not levels can be skipped. */
const SOUND_FROM_END = 2

/** Runs the pause menu until the player picks something that ends it. */
export async function pause(game: Game): Promise<PauseChoice> {
  beep(ShellSound.Back)
  openPage(game.pausePage)
  for (let index = 0; ; index = cursor) {
    showValue(game.pausePage[CHOICE_COUNT_AT] - SOUND_FROM_END, SWITCH_OFFSET, !!settings[SettingAt.Sound])
    const choice = await choose(index)
    if (choice === PauseChoice.Sound) await changeSetting(SettingAt.Sound)
    else if (choice === PauseChoice.Help) {
      await showHelp(game.help)
      openPage(game.pausePage)
    } else return choice === BACK ? PauseChoice.Continue : choice
  }
}

/** Shows the game as it stands, under a count of three. */
export async function countDown(game: Game): Promise<void> {
  game.drawAll()
  game.draw()
  for (let digit = SharedSprite.CountdownOne + 2; digit >= SharedSprite.CountdownOne; digit--) {
    const entry = digit * SPRITE_ENTRY_BYTES
    place(TOP_SLOT, digit, (WIDTH - sheet[entry]) >> 1, (HEIGHT - sheet[entry + 1]) >> 1)
    beep(ShellSound.Count)
    await wait(COUNT_TICKS)
  }
  hide(TOP_SLOT)
  beep(ShellSound.Go)
}
