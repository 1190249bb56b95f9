// A run's own copy of its game's saved bytes. With it a run goes the same way whether or not its changes are kept.
import { SAVED_BYTES } from "../engine/rules/saved-store"
import { REPLAY_SAVES } from "./data/launch"
import { SAVED_DATA } from "./data/record-kinds"
import { gameRecord } from "./game-records"
import { REPLAY_SAVES_AT } from "./launch"
import { SAVED_DATA_AT } from "./record-formats"

/** What the last run started with. Hosts record it. */
export let savedAtStart: Buffer
/** A host may bring it up to date with another console's saves. */
export let savedInRun: Buffer

export function allocateSavedCopy(): void {
  savedAtStart = Buffer.alloc(SAVED_BYTES)
  savedInRun = Buffer.alloc(SAVED_BYTES)
}

export function copySavesForRun(isReplay: boolean): void {
  if (isReplay) savedAtStart.blitAt(0, REPLAY_SAVES, REPLAY_SAVES_AT, SAVED_BYTES)
  else savedAtStart.blitAt(0, gameRecord(SAVED_DATA), SAVED_DATA_AT, SAVED_BYTES)
  savedInRun.blitAt(0, savedAtStart, 0, SAVED_BYTES)
}

export function clearSavesForDemo(): void {
  savedInRun.fillAt(0, SAVED_BYTES, 0)
}
