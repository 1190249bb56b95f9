import { setOverlay } from "../engine/graphics/screen"
import { spriteHeight, spriteWidth } from "../engine/graphics/sheet"
import { drawSprite } from "../engine/graphics/sprites"
import { CHOICE_COUNT_AT, SharedSprite } from "../engine/formats"
import { Game } from "../engine/game"
import { Button, pressed } from "../engine/input"
import { HEIGHT, WIDTH } from "../engine/panel"
import { BACK, PauseChoice, ShellSound } from "./choices"
import { PLAY_PAGE, SWITCH_OFFSET } from "./data/pages"
import { beep, chooseWith, cursor, openPage, setForeground, setPage, showHelp, showValue, wait } from "./menu"
import { settings } from "./preferences"
import { SettingAt } from "./record-formats"
import { changeSetting } from "./settings"

const COUNT_TICKS = 24
/** Sound is the last choice but one, whether or not levels can be skipped. */
const SOUND_FROM_END = 2

let shownDigit = 0

/** Runs the pause menu, and after Continue the count of three, which Start can break off. */
export async function pause(game: Game): Promise<PauseChoice> {
  while (true) {
    const choice = await runMenu(game)
    if (choice !== PauseChoice.Continue || (await countDown(game))) return choice
  }
}

async function runMenu(game: Game): Promise<PauseChoice> {
  beep(ShellSound.Back)
  openPage(game.pausePage)
  for (let index = 0; ; index = cursor) {
    showValue(game.pausePage[CHOICE_COUNT_AT] - SOUND_FROM_END, SWITCH_OFFSET, !!settings[SettingAt.Sound])
    const choice = await chooseWith(index, Button.A, Button.B | Button.Start)
    if (choice === PauseChoice.Sound) await changeSetting(SettingAt.Sound)
    else if (choice === PauseChoice.Help) {
      await showHelp(game.help)
      openPage(game.pausePage)
    } else return choice === BACK ? PauseChoice.Continue : choice
  }
}

function drawDigit(): void {
  drawSprite(shownDigit, (WIDTH - spriteWidth(shownDigit)) >> 1, (HEIGHT - spriteHeight(shownDigit)) >> 1)
}

/** Shows the game as it stands, under a count of three. Says whether the count ran to its end. */
async function countDown(game: Game): Promise<boolean> {
  setPage(PLAY_PAGE)
  game.drawAll()
  setForeground(game.draw)
  for (let digit = SharedSprite.CountdownOne + 2; digit >= SharedSprite.CountdownOne; digit--) {
    shownDigit = digit
    setOverlay(drawDigit)
    beep(ShellSound.Count)
    for (let ticks = 0; ticks < COUNT_TICKS; ticks++) {
      await wait(1)
      if (pressed & Button.Start) return false
    }
  }
  setOverlay()
  beep(ShellSound.Go)
  return true
}
