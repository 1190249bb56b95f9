// What a game calls to give medals.
import { medalCount, shownGame } from "./catalogue"
import { DEMO_PAGE } from "./data/pages"
import { MEDALS } from "./data/record-kinds"
import { gameRecord } from "./game-records"
import { announce } from "./medal-notice"
import { page } from "./menu"
import { eligibleForHighScore } from "./play"
import { MEDAL_BITS_AT } from "./record-formats"
import { changeRecord } from "./records"
import { medalBits } from "./standings"

/**
 * Gives the player a medal, by the number that `Medals.add` gave. Call it from `react`. The medal is announced
 * while play goes on, and saved at the next `savePoint`, pause or end of a run. It does nothing for a medal that
 * the player has, or in a run that cannot set a high score, such as a bot's, a replay or one with a skipped level.
 */
export function awardMedal(medal: number): void {
  const record = gameRecord(MEDALS)
  if (page === DEMO_PAGE) return
  if ((medal & 15) !== medal || medal >= medalCount(shownGame))
    throw new RangeError(`game.medals has no medal ${medal}`)
  if (!eligibleForHighScore || medalBits(shownGame) & (1 << medal)) return
  const at = MEDAL_BITS_AT + (medal >> 3)
  changeRecord(record, at, record[at] | (1 << (medal & 7)))
  announce(1 << medal)
}
