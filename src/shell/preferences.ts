// The player's settings, and what they do. src/shell/settings.ts is their page.
import { devices, Light } from "../engine/platform/devices"
import { restartPanel } from "../engine/loop/upkeep"
import { musicOn, setMusicOn } from "../engine/audio/music"
import { setVolume } from "../engine/audio/sound"
import { DEFAULT_MUSIC, DEFAULT_SETTINGS, MUSIC_KEY, SETTINGS_KEY } from "./data/records"
import { MUSIC_ON_AT, SettingAt } from "./record-formats"
import { loadRecord, saveRecord } from "./records"

/** Indexed by `SettingAt`. */
export let settings: Buffer
/** Its record is not kept in memory, to spare the heap. */
let musicChanged = false
let light = Light.Full

export async function loadSettings(): Promise<void> {
  settings = await loadRecord(SETTINGS_KEY, DEFAULT_SETTINGS)
  const music = await loadRecord(MUSIC_KEY, DEFAULT_MUSIC)
  setMusicOn(!!music[MUSIC_ON_AT])
  await applySettings()
}

export async function saveSettings(): Promise<void> {
  await saveRecord(SETTINGS_KEY, settings)
  if (!musicChanged) return
  musicChanged = false
  const music = await loadRecord(MUSIC_KEY, DEFAULT_MUSIC)
  music[MUSIC_ON_AT] = +musicOn
  await saveRecord(MUSIC_KEY, music)
}

export function switchMusic(): void {
  setMusicOn(!musicOn)
  musicChanged = !musicChanged
}

export async function applySettings(): Promise<void> {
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
