// The player's settings, and what they do. src/shell/settings.ts is their page.
import { devices, Light } from "../engine/platform/devices"
import { restartPanel } from "../engine/loop/upkeep"
import { musicOn, setMusicOn } from "../engine/audio/music"
import { setVolume } from "../engine/audio/sound"
import { MUSIC, SETTINGS } from "./data/record-kinds"
import { MUSIC_ON_AT, SettingAt } from "./record-formats"
import { heldRecord, loadRecord } from "./records"

/** Indexed by `SettingAt`. */
export let settings: Buffer
let light = Light.Full

export async function loadSettings(): Promise<void> {
  settings = await loadRecord(SETTINGS, 0)
  await loadRecord(MUSIC, 0)
  await applySettings()
}

export function switchMusic(): void {
  heldRecord(MUSIC, 0)[MUSIC_ON_AT] = +!musicOn
}

export async function applySettings(): Promise<void> {
  setMusicOn(!!heldRecord(MUSIC, 0)[MUSIC_ON_AT])
  setVolume(settings[SettingAt.Sound] && settings[SettingAt.Volume])
  await setLight(Math.min(Light.Dimmed + settings[SettingAt.Brightness], Light.Full))
}

export async function setLight(level: Light): Promise<void> {
  if (level === light) return
  light = level
  try {
    await devices.panel.setLight(level)
  } catch (error) {
    await restartPanel(error)
  }
}
