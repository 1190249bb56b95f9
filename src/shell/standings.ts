// Each game's high scores and medals. The medals and the best score stay in memory, since reading them would hold
// up the launcher.
import { firstTables, games, shownGame } from "./catalogue"
import { MEDALS, SCORES } from "./data/record-kinds"
import { MAX_SCORE, MEDAL_BITS_AT, TOO_NEW, UNREAD } from "./record-formats"
import { heldRecord, loadRecord, releaseRecords } from "./records"
import { addRow, NO_ROW, scoreOf } from "./score-table"

const SCORE_BYTES = 4

/** Indexed by game. */
let bestScores: Buffer

export async function loadStandings(): Promise<void> {
  bestScores = Buffer.alloc(games.length * SCORE_BYTES)
  for (let game = 0; game < games.length; game++) {
    if (games[game].medals) await loadRecord(MEDALS, game)
    for (let table = firstTables[game]; table < firstTables[game + 1]; table++)
      noteScore(game, scoreOf(await loadScores(table), 0))
  }
  releaseRecords(SCORES)
}

/** Loads a table in place of the last. Release it once no page shows it. */
export async function loadScores(table: number): Promise<Buffer> {
  releaseRecords(SCORES)
  return await loadRecord(SCORES, table)
}

/**
 * Adds a score of the open game without initials, so that losing power neither loses it nor credits it wrongly.
 * Returns its row, if it is known to have one.
 */
export async function addScore(table: number, score: number): Promise<number> {
  if (!(score <= MAX_SCORE)) throw new RangeError(`a score is a number up to 4294967295, not ${score}`)
  score = Math.floor(score)
  const scores = await loadScores(table)
  const row = addRow(scores, score)
  noteScore(shownGame, score)
  return scores[0] === UNREAD || scores[0] === TOO_NEW ? NO_ROW : row
}

/** A game's best score in any mode. */
export function bestScore(game: number): number {
  return bestScores.getAt(game * SCORE_BYTES, "u32")
}

function noteScore(game: number, score: number): void {
  if (score > bestScore(game)) bestScores.setAt(game * SCORE_BYTES, "u32", score)
}

export function medalBits(game: number): number {
  return heldRecord(MEDALS, game)?.getAt(MEDAL_BITS_AT, "u16") | 0
}
