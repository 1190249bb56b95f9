// What a game calls to give medals.
import { medalCount, shownGame } from "./catalogue"
import { announce } from "./medal-notice"
import { saveAfterTick, eligibleForHighScore } from "./play"
import { saveProgress } from "./progress"
import { earnMedal, hasUnsavedMedals } from "./standings"

/**
 * Gives the player a medal, by the number that `Medals.add` gave. Call it from `react`. The medal is announced
 * while play goes on, and saved at the next `savePoint`, pause or end of a run. It does nothing for a medal that
 * the player has, or in a run that cannot set a high score, such as a bot's, a replay or one with a skipped level.
 */
export function awardMedal(medal: number): void {
  if (!eligibleForHighScore) return
  if (!(medal >= 0 && medal < medalCount(shownGame)))
    throw new RangeError(`game.medals has no medal ${medal}`)
  if (earnMedal(1 << medal)) announce(1 << medal)
}

/**
 * Call it from `react` as play stops for a moment, such as between levels. New medals are then saved after this
 * tick, which takes about four frames.
 */
export function savePoint(): void {
  if (hasUnsavedMedals) saveAfterTick(saveProgress)
}
