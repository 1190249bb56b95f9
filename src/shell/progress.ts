// How far the player has come in the game that is open.
import { progressKeys } from "./catalogue"
import { DEFAULT_PROGRESS } from "./data/records"
import { saveAfterTick, eligibleForHighScore } from "./play"
import { HIGHEST_LEVEL_AT } from "./record-formats"
import { loadRecord, saveRecord } from "./records"

const MAX_LEVEL = 255

let key: Buffer
let progress: Buffer
let companion: Companion

/** A second record that is loaded and saved with the open game's progress. */
interface Companion {
  load: (progressKey: Buffer) => Promise<void>
  save: () => Promise<void>
}

export function saveWithProgress(record: Companion): void {
  companion = record
}

export async function loadProgress(game: number): Promise<void> {
  key = progressKeys[game]
  progress = await loadRecord(key, DEFAULT_PROGRESS)
  if (companion) await companion.load(key)
}

export async function saveProgress(): Promise<void> {
  if (!progress) return
  await saveRecord(key, progress)
  if (companion) await companion.save()
}

/** The highest level of the open game that a player has reached. */
export function highestLevel(): number {
  return progress[HIGHEST_LEVEL_AT] || 1
}

/**
 * Raises `highestLevel`. Call it as play stops between levels, since it is saved at once. It does nothing in a run
 * that cannot set a high score, such as a bot's.
 */
export function reachLevel(level: number): void {
  if (!eligibleForHighScore || level <= highestLevel()) return
  progress[HIGHEST_LEVEL_AT] = Math.min(level, MAX_LEVEL)
  saveAfterTick(saveProgress)
}
