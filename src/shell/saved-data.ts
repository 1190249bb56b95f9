// A few bytes that a game keeps in flash. This file is in the image only if a game imports from it.
import { runningGame } from "./console"
import { DEMO_PAGE } from "./data/pages"
import { DEFAULT_SAVED_DATA } from "./data/records"
import { page } from "./menu"
import { eligibleForHighScore } from "./play"
import { saveWithProgress } from "./progress"
import { SAVED_BYTES, SAVED_DATA_AT } from "./record-formats"
import { loadRecord, saveRecord } from "./records"

const TO_CAPITAL = 32

let key: Buffer
let record: Buffer

saveWithProgress({
  async load(progressKey) {
    // Every other key of a game starts with a small letter.
    key = Buffer.from(progressKey)
    key[0] -= TO_CAPITAL
    record = await loadRecord(key, DEFAULT_SAVED_DATA)
  },
  async save() {
    await saveRecord(key, record)
  },
})

function offsetOf(index: number): number {
  if (!(index >= 0 && index < SAVED_BYTES))
    throw new RangeError(`saved data has bytes 0 to ${SAVED_BYTES - 1}, not ${index}`)
  return SAVED_DATA_AT + index
}

/**
 * One of the game's own 16 saved bytes. It is 0 until it is written, and in the demo. Rules must not read it,
 * or a replay would depend on who plays it back: pass it to them through `newRun`'s `option`.
 */
export function readSaved(index: number): number {
  return page === DEMO_PAGE ? 0 : record[offsetOf(index)]
}

/**
 * Sets a saved byte, to a value from 0 to 255. Call it from `react` or a menu. It goes to flash when play next
 * stops. A run that cannot set a high score, such as a bot's or a replay, changes nothing.
 */
export function writeSaved(index: number, value: number): void {
  const at = offsetOf(index)
  if (eligibleForHighScore || (runningGame < 0 && page !== DEMO_PAGE)) record[at] = value
}
