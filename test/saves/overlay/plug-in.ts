/* eslint-disable prefer-const -- Tests set these from outside the VM. */
// Lets a test make flash fail, and call the API with any numbers. This folder is laid over src.
import { awardMedal, reachLevel, readSaved, showNumber, writeSaved } from "./api/game"
import { Call } from "./calls"
import { FIELD } from "./data/field"
import { Game } from "./engine/game"
import { devices } from "./engine/platform/devices"
import { panel } from "./panel"

/** So many of the next reads time out, and of the next writes are lost. A button held at power-on fails all reads. */
export let failedReads = 0
export let failedWrites = 0
/** The `Call` that the next frame makes, and its arguments. */
export let call = 0
export let first = 0
export let second = 0

export function plugIn(games: Game[]): Game[] {
  const startPanel = panel.start
  panel.start = async () => {
    if (devices.readButtons()) failedReads = 1000
    breakFlash()
    await startPanel()
  }
  const { start } = games[0]
  games[0].start = (mode, level, option) => {
    start(mode, level, option)
    makeCall()
  }
  games[0].draw = makeCall
  return games
}

function breakFlash(): void {
  const { readStored, writeStored } = devices
  devices.readStored = async (key) => {
    if (!failedReads) return await readStored(key)
    failedReads--
    return undefined
  }
  devices.writeStored = async (key, value) => {
    if (!failedWrites) return await writeStored(key, value)
    failedWrites--
    return false
  }
}

function makeCall(): void {
  const now = call
  call = 0
  if (now === Call.WriteSaved) writeSaved(first, second)
  if (now === Call.ReadSaved) readSaved(first)
  if (now === Call.ReachLevel) reachLevel(first)
  if (now === Call.AwardMedal) awardMedal(first)
  if (now === Call.ShowNumber) showNumber(FIELD, first)
}
