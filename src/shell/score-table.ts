// The best three scores of each mode. A table is in memory only while it is on screen or being added to.
import { tableKeys } from "./catalogue"
import { DEFAULT_SCORES } from "./data/records"
import { FIRST_ROW_AT, INITIALS, NO_INITIAL, ROW_BYTES, ROW_INITIALS_AT, ROWS } from "./record-formats"
import { loadRecord, saveRecord } from "./records"

export const NO_ROW = -1

export async function loadScores(table: number): Promise<Buffer> {
  return await loadRecord(tableKeys[table], DEFAULT_SCORES)
}

export function scoreOf(scores: Buffer, row: number): number {
  return scores.getAt(FIRST_ROW_AT + row * ROW_BYTES, "u32")
}

export function initialsAt(row: number): number {
  return FIRST_ROW_AT + row * ROW_BYTES + ROW_INITIALS_AT
}

/**
 * Saves a score without initials, so that losing power neither loses it nor credits it wrongly. Returns its row,
 * if any.
 */
export async function addScore(table: number, score: number): Promise<number> {
  const scores = await loadScores(table)
  for (let row = 0; row < ROWS; row++) {
    if (score <= scoreOf(scores, row)) continue
    const at = FIRST_ROW_AT + row * ROW_BYTES
    scores.rotate(-ROW_BYTES, at, FIRST_ROW_AT + ROWS * ROW_BYTES)
    scores.setAt(at, "u32", score)
    scores.fillAt(initialsAt(row), INITIALS, NO_INITIAL)
    await saveRecord(tableKeys[table], scores)
    // A newer version's table is not ours to add to.
    return scores[0] ? row : NO_ROW
  }
  return NO_ROW
}

/** The best row that has a score and no initials, if any. */
export function rowWithoutInitials(scores: Buffer): number {
  for (let row = 0; row < ROWS; row++) {
    if (scoreOf(scores, row) > 0 && scores[initialsAt(row)] === NO_INITIAL) return row
  }
  return NO_ROW
}
