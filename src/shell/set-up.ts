// A game's own menus, and whether what they chose still holds for another run.
import { Game } from "../engine/game"
import { playMusic } from "../engine/audio/music"
import { saveChanges } from "./records"

export let isSettingUp = false
/** A saved byte that the menus read has changed since, so the run's `option` may be out of date. */
export let setUpIsStale = false
/** A bit for each saved byte that the menus read. */
let savedReads = 0

/** Runs the game's menus, and returns a `newRun` or `BACK`. */
export async function chooseSetUp(game: Game): Promise<number> {
  playMusic(game.music)
  isSettingUp = true
  savedReads = 0
  const setUp = await game.setUp()
  endSetUp()
  await saveChanges()
  return setUp
}

export function endSetUp(): void {
  isSettingUp = setUpIsStale = false
}

export function noteSavedRead(index: number): void {
  if (isSettingUp) savedReads |= 1 << index
}

export function noteSavedChange(index: number): void {
  if (savedReads & (1 << index)) setUpIsStale = true
}
