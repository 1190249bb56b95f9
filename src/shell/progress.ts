// How far the player has come in the game that is open.
import { progressKeys } from "./catalogue"
import { FIRST_PROGRESS } from "./data/records"
import { saveAfterTick, setsRecord } from "./play"
import { HIGHEST_LEVEL_AT } from "./record-formats"
import { loadRecord, saveRecord } from "./records"

const MAX_LEVEL = 255

let key: Buffer
let progress: Buffer

export async function loadProgress(game: number): Promise<void> {
  key = progressKeys[game]
  progress = await loadRecord(key, FIRST_PROGRESS)
}

export async function saveProgress(): Promise<void> {
  if (progress) await saveRecord(key, progress)
}

/** The highest level of the open game that a player has reached. */
export function highestLevel(): number {
  return progress[HIGHEST_LEVEL_AT] || 1
}

/**
 * Call it as play stops between levels, since a new highest level is saved at once. A run that sets no
 * record, such as a bot's, reaches nothing.
 */
export function reachLevel(level: number): void {
  if (!setsRecord || level <= highestLevel()) return
  progress[HIGHEST_LEVEL_AT] = Math.min(level, MAX_LEVEL)
  saveAfterTick(saveProgress)
}
