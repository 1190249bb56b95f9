// The rows of a table of high scores.
import { FIRST_ROW_AT, INITIALS, NO_INITIAL, ROW_BYTES, ROW_INITIALS_AT, ROWS } from "./record-formats"

export const NO_ROW = -1

export function scoreOf(scores: Buffer, row: number): number {
  return scores.getAt(FIRST_ROW_AT + row * ROW_BYTES, "u32")
}

export function initialsAt(row: number): number {
  return FIRST_ROW_AT + row * ROW_BYTES + ROW_INITIALS_AT
}

/** Puts a score below its equals, without initials. Returns its row, if it earns one. */
export function addRow(scores: Buffer, score: number): number {
  for (let row = 0; row < ROWS; row++) {
    if (score <= scoreOf(scores, row)) continue
    const at = FIRST_ROW_AT + row * ROW_BYTES
    scores.rotate(-ROW_BYTES, at, FIRST_ROW_AT + ROWS * ROW_BYTES)
    scores.setAt(at, "u32", score)
    scores.fillAt(at + ROW_INITIALS_AT, INITIALS, NO_INITIAL)
    return row
  }
  return NO_ROW
}

export function addRows(scores: Buffer, from: Buffer): void {
  for (let row = 0; row < ROWS; row++) {
    const added = addRow(scores, scoreOf(from, row))
    if (added === NO_ROW) return
    scores.blitAt(initialsAt(added), from, initialsAt(row), INITIALS)
  }
}

/** The best row that has a score and no initials, if any. */
export function rowWithoutInitials(scores: Buffer): number {
  for (let row = 0; row < ROWS; row++) {
    if (scoreOf(scores, row) > 0 && scores[initialsAt(row)] === NO_INITIAL) return row
  }
  return NO_ROW
}
