// The player's settings, and what they do. src/shell/settings.ts is their page.
import { devices, Light } from "../engine/platform/devices"
import { restartPanel } from "../engine/loop/upkeep"
import { setMusicOn } from "../engine/audio/music"
import { setVolume } from "../engine/audio/sound"
import { DEFAULT_MUSIC, DEFAULT_SETTINGS, MUSIC_KEY, SETTINGS_KEY } from "./data/records"
import { MUSIC_ON_AT, SettingAt } from "./record-formats"
import { loadRecord, saveRecord } from "./records"

/** Indexed by `SettingAt`. */
export let settings: Buffer
export let musicSetting: Buffer
let light = Light.Full

export async function loadSettings(): Promise<void> {
  settings = await loadRecord(SETTINGS_KEY, DEFAULT_SETTINGS)
  musicSetting = await loadRecord(MUSIC_KEY, DEFAULT_MUSIC)
  await applySettings()
}

export async function saveSettings(): Promise<void> {
  await saveRecord(SETTINGS_KEY, settings)
  await saveRecord(MUSIC_KEY, musicSetting)
}

export async function applySettings(): Promise<void> {
  setVolume(settings[SettingAt.Sound] && settings[SettingAt.Volume])
  setMusicOn(!!musicSetting[MUSIC_ON_AT])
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
