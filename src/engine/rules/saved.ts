// The bytes that a game keeps in flash. This file is in the image only if a game imports from it.
import { checkRange } from "./range"
import { noteSavesAreUsed, SAVED_BYTES, savedStore } from "./saved-store"

noteSavesAreUsed()

/**
 * One of the game's own 128 saved bytes, which are 0 until written. A run has its own copy, taken as it starts. Its
 * replay carries that, so rules may read it. In the demo it starts as zeros.
 */
export function readSaved(index: number): number {
  checkIndex(index)
  return savedStore.read(index)
}

/**
 * Sets a saved byte, to a whole number from 0 to 255. Call it from the rules, `react` or a menu. It goes to flash at
 * the next `savePoint`, pause or end of a run, and in a menu at once. A run that cannot set a high score, such as a
 * bot's or a replay, changes only its own copy.
 */
export function writeSaved(index: number, value: number): void {
  checkIndex(index)
  checkRange("a saved byte", value, 255)
  savedStore.write(index, value)
}

function checkIndex(index: number): void {
  checkRange("a saved byte's index", index, SAVED_BYTES - 1)
  if (!savedStore) throw new Error("saves are not loaded yet at a file's top level")
}
