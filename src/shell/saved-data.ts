// The console's side of `readSaved` and `writeSaved`. Menus use the game's record, and a run its own copy.
import { useSavedStore } from "../engine/rules/saved-store"
import { DEMO_PAGE } from "./data/pages"
import { SAVED_DATA } from "./data/record-kinds"
import { gameRecord, loadWithGame } from "./game-records"
import { page } from "./menu"
import { eligibleForHighScore, runIsOpen } from "./play"
import { SAVED_DATA_AT } from "./record-formats"
import { changeRecord } from "./records"
import { allocateSavedCopy, savedInRun } from "./saved-copy"
import { isSettingUp, noteSavedChange, noteSavedRead } from "./set-up"

export function startSavedData(): void {
  loadWithGame(SAVED_DATA)
  allocateSavedCopy()
  useSavedStore({ read, write })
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
