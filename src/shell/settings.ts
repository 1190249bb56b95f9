import { MAX_VOLUME, setVolume } from "../engine/sound"
import { showNumber } from "../engine/text"
import { BACK, ShellSound } from "./choices"
import { SETTINGS_PAGE, VOLUME_FIELD } from "./data/pages"
import { beep, choose, openPage, showSwitch } from "./menu"

enum Setting {
  Sound,
  Volume,
}

export let soundOn = true
let volume = MAX_VOLUME - 1

export function applySettings(): void {
  setVolume(soundOn ? volume : 0)
}

export function toggleSound(): void {
  soundOn = !soundOn
  applySettings()
  beep(ShellSound.Accept)
}

export async function showSettings(): Promise<void> {
  openPage(SETTINGS_PAGE)
  let choice = 0
  while (choice !== BACK) {
    showSwitch(Setting.Sound, soundOn)
    showNumber(VOLUME_FIELD, volume)
    choice = await choose(choice)
    if (choice === Setting.Sound) toggleSound()
    if (choice === Setting.Volume) volume = (volume % MAX_VOLUME) + 1
    applySettings()
  }
}
