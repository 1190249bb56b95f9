// A few bytes that a game keeps in flash. This file is in the image only if a game imports from it.
import { SAVED_DATA } from "./data/record-kinds"
import { checkRange, gameRecord, loadWithGame } from "./game-records"
import { eligibleForHighScore } from "./play"
import { SAVED_BYTES, SAVED_DATA_AT } from "./record-formats"
import { changeRecord } from "./records"
import { isSettingUp, noteSavedChange, noteSavedRead } from "./set-up"

loadWithGame(SAVED_DATA)

/**
 * One of the game's own 16 saved bytes. It is 0 until it is written, and in the demo. Rules must not read it,
 * or a replay would depend on who plays it back: read it in `setUp`, and pass it to them through `newRun`'s `option`.
 * If a run changes a byte that `setUp` read, Restart and Play again call `setUp` again.
 */
export function readSaved(index: number): number {
  checkRange("a saved byte's index", index, SAVED_BYTES - 1)
  const record = gameRecord(SAVED_DATA)
  if (!record) return 0
  noteSavedRead(index)
  return record[SAVED_DATA_AT + index]
}

/**
 * Sets a saved byte, to a whole number from 0 to 255. Call it from `react` or a menu. It goes to flash at the next
 * `savePoint`, pause or end of a run, and in a menu at once. A run that cannot set a high score, such as a bot's or
 * a replay, changes nothing.
 */
export function writeSaved(index: number, value: number): void {
  checkRange("a saved byte's index", index, SAVED_BYTES - 1)
  checkRange("a saved byte", value, 255)
  const record = gameRecord(SAVED_DATA)
  if (!record || !(eligibleForHighScore || isSettingUp) || record[SAVED_DATA_AT + index] === value) return
  changeRecord(record, SAVED_DATA_AT + index, value)
  noteSavedChange(index)
}
