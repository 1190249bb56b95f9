// A game's own menus, and whether what they chose still holds for another run.
import { Game } from "../engine/game"
import { playMusic } from "../engine/audio/music"
import { SAVED_BYTES } from "../engine/rules/saved-store"
import { saveChanges } from "./records"

export let isSettingUp = false
/** A saved byte that the menus read has changed since, so the run's `option` may be out of date. */
export let setUpIsStale = false
/** By index, 1 for each saved byte that the menus read, if they read any. */
let savedReads: Buffer

/** Runs the game's menus, and returns a `newRun` or `BACK`. */
export async function chooseSetUp(game: Game): Promise<number> {
  playMusic(game.music)
  isSettingUp = true
  savedReads = undefined
  const setUp = await game.setUp()
  endSetUp()
  await saveChanges()
  return setUp
}

export function endSetUp(): void {
  isSettingUp = setUpIsStale = false
}

export function noteSavedRead(index: number): void {
  if (!isSettingUp) return
  savedReads ??= Buffer.alloc(SAVED_BYTES)
  savedReads[index] = 1
}

export function noteSavedChange(index: number): void {
  if (savedReads?.[index]) setUpIsStale = true
}
