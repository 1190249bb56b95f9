import { devices, Light } from "../engine/platform/devices"
import { clamp } from "../engine/rules/fixed"
import { CHOICE_COUNT_AT } from "../engine/formats"
import { Button, pressed } from "../engine/platform/input"
import { musicOn, playMusic } from "../engine/audio/music"
import { MAX_VOLUME } from "../engine/audio/sound"
import { checkHardware } from "./check"
import { BACK, SettingChoice, ShellSound } from "./choices"
import { SETTINGS_PAGE, SETTINGS_VALUE_OFFSET, UNDIMMABLE_SETTINGS_PAGE } from "./data/pages"
import { showMedals } from "./medal-pages"
import { beep, chooseWith, cursor, openPage, showValue } from "./menu"
import { applySettings, settings, switchMusic } from "./preferences"
import { SettingAt } from "./record-formats"
import { saveChanges } from "./records"
import { showScores } from "./scores"

/** The buttons that change the setting under the cursor. */
export const SETTING_BUTTONS = Button.A | Button.Left | Button.Right
const MAX_BRIGHTNESS = Light.Full - Light.Dimmed

const isSwitch = (at: SettingAt): boolean => at === SettingAt.Sound || at === SettingAt.FrameTime

/**
 * Changes a setting by the last press. Any button toggles a switch. Left lowers a level, right raises it, and A
 * cycles it.
 */
export async function changeSetting(at: SettingAt | SettingChoice.Music): Promise<void> {
  const steps = at === SettingAt.Volume ? MAX_VOLUME : MAX_BRIGHTNESS
  if (at === SettingChoice.Music) switchMusic()
  else if (isSwitch(at)) settings[at] = +!settings[at]
  else if (pressed & Button.A) settings[at] = (settings[at] % steps) + 1
  else settings[at] = clamp(settings[at] + (pressed & Button.Left ? -1 : 1), 1, steps)
  await applySettings()
  beep(ShellSound.Accept)
}

/** Runs the console's settings page. */
export async function showSettings(): Promise<void> {
  const { canDim } = devices.panel
  const page = canDim ? SETTINGS_PAGE : UNDIMMABLE_SETTINGS_PAGE
  openPage(page)
  for (let index = 0; ; index = cursor) {
    for (let at = SettingAt.Sound; at <= (canDim ? SettingAt.Brightness : SettingAt.FrameTime); at++) {
      showValue(at - SettingAt.Sound, SETTINGS_VALUE_OFFSET, isSwitch(at) ? !!settings[at] : settings[at])
    }
    showValue(page[CHOICE_COUNT_AT] - 1, SETTINGS_VALUE_OFFSET, musicOn)
    const choice = await chooseWith(index, SETTING_BUTTONS, Button.B)
    if (choice === BACK) break
    if (choice < SettingChoice.Scores || choice === SettingChoice.Music) await changeSetting(choice)
    else if (pressed & Button.A) {
      if (choice === SettingChoice.Scores) await showScores(0)
      else if (choice === SettingChoice.Medals) await showMedals()
      else {
        const tune = playMusic()
        await checkHardware()
        playMusic(tune)
      }
      openPage(page)
    }
  }
  await saveChanges()
}
