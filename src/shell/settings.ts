import { devices, Light } from "../engine/devices"
import { MAX_VOLUME } from "../engine/sound"
import { checkHardware } from "./check"
import { BACK, SettingChoice, ShellSound } from "./choices"
import { SETTINGS_PAGE, SETTINGS_VALUE_OFFSET, UNDIMMABLE_SETTINGS_PAGE } from "./data/pages"
import { beep, choose, cursor, openPage, showValue } from "./menu"
import { applySettings, saveSettings, settings } from "./preferences"
import { SettingAt } from "./record-formats"
import { showScores } from "./scores"

const MAX_BRIGHTNESS = Light.Full - Light.Dimmed

const isSwitch = (at: SettingAt): boolean => at === SettingAt.Sound || at === SettingAt.FrameTime

/** Flips a switch, or takes a level one step round. */
export async function changeSetting(at: SettingAt): Promise<void> {
  const steps = at === SettingAt.Volume ? MAX_VOLUME : MAX_BRIGHTNESS
  settings[at] = isSwitch(at) ? +!settings[at] : (settings[at] % steps) + 1
  await applySettings()
  beep(ShellSound.Accept)
}

export async function showSettings(): Promise<void> {
  const { canDim } = devices.panel
  for (let index = 0, choice: number = SettingChoice.Scores; choice !== BACK; index = cursor) {
    if (choice >= SettingChoice.Scores) openPage(canDim ? SETTINGS_PAGE : UNDIMMABLE_SETTINGS_PAGE)
    for (let at = SettingAt.Sound; at <= (canDim ? SettingAt.Brightness : SettingAt.FrameTime); at++) {
      showValue(at - SettingAt.Sound, SETTINGS_VALUE_OFFSET, isSwitch(at) ? !!settings[at] : settings[at])
    }
    choice = await choose(index)
    if (choice === SettingChoice.Scores) await showScores(0)
    else if (choice === SettingChoice.Check) await checkHardware()
    else if (choice !== BACK) await changeSetting(choice)
  }
  await saveSettings()
}
