// Each game's best score and medals. They are kept in memory, since reading them would hold up the launcher.
import { firstTables, games, medalItems, shownGame, tableKeys } from "./catalogue"
import { DEFAULT_MEDALS } from "./data/records"
import { itemAt } from "./items"
import { MEDAL_BITS_AT } from "./record-formats"
import { loadRecord, saveRecord } from "./records"
import { loadScores, scoreOf } from "./score-table"

/** A 32-bit score, then a bit for each medal. */
const STANDING_BYTES = 6
const MEDALS_AT = 4

/** Indexed by game. */
let standings: Buffer
/** Whether the open game has earned medals that are not in flash yet. */
export let hasUnsavedMedals = false

export async function loadStandings(): Promise<void> {
  standings = Buffer.alloc(games.length * STANDING_BYTES)
  for (let game = 0; game < games.length; game++) {
    if (games[game].medals) await syncMedals(game)
    for (let table = firstTables[game]; table < (firstTables[game + 1] || tableKeys.length); table++)
      noteScore(game, scoreOf(await loadScores(table), 0))
  }
}

/** A game's best score in any mode. */
export function bestScore(game: number): number {
  return standings.getAt(game * STANDING_BYTES, "u32")
}

export function noteScore(game: number, score: number): void {
  if (score > bestScore(game)) standings.setAt(game * STANDING_BYTES, "u32", score)
}

export function medalBits(game: number): number {
  return standings.getAt(game * STANDING_BYTES + MEDALS_AT, "u16")
}

function noteMedals(game: number, bits: number): void {
  standings.setAt(game * STANDING_BYTES + MEDALS_AT, "u16", medalBits(game) | bits)
}

/** Marks a medal of the open game as earned, and returns whether it is new. */
export function earnMedal(bit: number): boolean {
  if (medalBits(shownGame) & bit) return false
  noteMedals(shownGame, bit)
  return (hasUnsavedMedals = true)
}

export async function saveMedals(): Promise<void> {
  if (hasUnsavedMedals) await syncMedals(shownGame)
  hasUnsavedMedals = false
}

/** Merges the medals in flash with those in memory. It writes only if flash lacks one. */
async function syncMedals(game: number): Promise<void> {
  const key = itemAt(medalItems, 2 * game)
  const record = await loadRecord(key, DEFAULT_MEDALS)
  noteMedals(game, record.getAt(MEDAL_BITS_AT, "u16"))
  record.setAt(MEDAL_BITS_AT, "u16", medalBits(game))
  await saveRecord(key, record)
}
