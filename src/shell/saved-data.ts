// The console's side of `readSaved` and `writeSaved`. Menus use the game's record. A run uses a copy, so that it goes
// the same way whether or not its changes are kept.
import { SAVED_BYTES, useSavedStore } from "../engine/rules/saved-store"
import { REPLAY_SAVES } from "./data/launch"
import { DEMO_PAGE } from "./data/pages"
import { SAVED_DATA } from "./data/record-kinds"
import { gameRecord, loadWithGame } from "./game-records"
import { REPLAY_SAVES_AT } from "./launch"
import { page } from "./menu"
import { eligibleForHighScore, runIsOpen } from "./play"
import { SAVED_DATA_AT } from "./record-formats"
import { changeRecord } from "./records"
import { isSettingUp, noteSavedChange, noteSavedRead } from "./set-up"

/** What the last run started with. Hosts record it. */
export let savedAtStart: Buffer
/** The run's copy. A host may bring it up to date with another console's saves. */
export let savedInRun: Buffer

export function startSavedData(): void {
  loadWithGame(SAVED_DATA)
  savedAtStart = Buffer.alloc(SAVED_BYTES)
  savedInRun = Buffer.alloc(SAVED_BYTES)
  useSavedStore({ read, write })
}

export function copySavesForRun(isReplay: boolean): void {
  if (isReplay) savedAtStart.blitAt(0, REPLAY_SAVES, REPLAY_SAVES_AT, SAVED_BYTES)
  else savedAtStart.blitAt(0, gameRecord(SAVED_DATA), SAVED_DATA_AT, SAVED_BYTES)
  savedInRun.blitAt(0, savedAtStart, 0, SAVED_BYTES)
}

export function clearSavesForDemo(): void {
  savedInRun.fillAt(0, SAVED_BYTES, 0)
}

function read(index: number): number {
  if (runIsOpen || page === DEMO_PAGE) return savedInRun[index]
  noteSavedRead(index)
  return gameRecord(SAVED_DATA)?.[SAVED_DATA_AT + index] | 0
}

function write(index: number, value: number): void {
  // Writing back what a run has read must not undo another console's change.
  if (runIsOpen && savedInRun[index] === value) return
  savedInRun[index] = value
  const record = gameRecord(SAVED_DATA)
  if (!record || !(eligibleForHighScore || isSettingUp) || record[SAVED_DATA_AT + index] === value) return
  changeRecord(record, SAVED_DATA_AT + index, value)
  noteSavedChange(index)
}
