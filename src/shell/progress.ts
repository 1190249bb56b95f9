// How far the player has come in the game that is open.
import { checkRange } from "../engine/rules/range"
import { PROGRESS } from "./data/record-kinds"
import { gameRecord } from "./game-records"
import { eligibleForHighScore, savePoint } from "./play"
import { HIGHEST_LEVEL_AT } from "./record-formats"
import { changeRecord } from "./records"

const MAX_LEVEL = 255

/** The highest level of the open game that a player has reached. It is 1 in the demo. */
export function highestLevel(): number {
  return gameRecord(PROGRESS)?.[HIGHEST_LEVEL_AT] || 1
}

/**
 * Raises `highestLevel`, up to 255. Call it as play stops between levels, since it is saved at once. It does nothing
 * in a run that cannot set a high score, such as a bot's.
 */
export function reachLevel(level: number): void {
  checkRange("a level", level, MAX_LEVEL)
  if (!eligibleForHighScore || level <= highestLevel()) return
  changeRecord(gameRecord(PROGRESS), HIGHEST_LEVEL_AT, level)
  savePoint()
}
