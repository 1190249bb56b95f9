// The pages that show a table of high scores, and take the initials for one of its rows.
import { BIG_FONT } from "../engine/formats"
import { Button } from "../engine/platform/input"
import { paintScene } from "../engine/graphics/scene"
import { paintText } from "../engine/graphics/text"
import { firstTables, games, tableHeadings } from "./catalogue"
import { TEXT_COLOUR, VALUE_COLOUR } from "./data/pages"
import { SCORES } from "./data/record-kinds"
import {
  DIGIT_PITCH,
  INITIALS_PAGE,
  ROW_PITCH,
  ROWS_TOP,
  SCORE_LEFT,
  SCORE_RIGHT,
  SCORES_PAGE,
  SIGN_FOOTER,
} from "./data/scores"
import { drawInitials, editInitials } from "./initials"
import { itemAt } from "./items"
import { nextPress, openPage, stepIndex } from "./menu"
import { settings } from "./preferences"
import { INITIALS, ROWS, SettingAt } from "./record-formats"
import { heldRecord, releaseRecords, saveChanges } from "./records"
import { initialsAt, NO_ROW, scoreOf, rowWithoutInitials } from "./score-table"
import { loadScores } from "./standings"

async function openTable(page: Buffer, table: number, newRow?: number): Promise<Buffer> {
  const scores = await loadScores(table)
  openPage(page)
  paintScene(itemAt(tableHeadings, table))
  const right = Math.max(SCORE_RIGHT, SCORE_LEFT + `${scoreOf(scores, 0)}`.length * DIGIT_PITCH)
  for (let row = 0; row < ROWS; row++) {
    const colour = row === newRow ? VALUE_COLOUR : TEXT_COLOUR
    const digits = `${scoreOf(scores, row)}`
    drawInitials(scores, row, colour)
    paintText(digits, right - digits.length * DIGIT_PITCH, ROWS_TOP + row * ROW_PITCH, colour, BIG_FONT)
  }
  return scores
}

/**
 * The pad turns through the tables of every game and mode, starting from this one. Unless there is a
 * `newRow` to highlight, A enters initials for a score that has none.
 */
export async function showScores(table: number, newRow?: number): Promise<void> {
  for (let shown = table; ;) {
    const scores = await openTable(SCORES_PAGE, shown, shown === table ? newRow : NO_ROW)
    const blankRow = newRow === undefined ? rowWithoutInitials(scores) : NO_ROW
    if (blankRow !== NO_ROW) paintScene(SIGN_FOOTER)
    const press = await nextPress()
    if (press & Button.A && blankRow !== NO_ROW) await enterInitials(shown, blankRow)
    else if (press & (Button.A | Button.B)) return releaseRecords(SCORES)
    else shown = stepIndex(shown, firstTables[games.length])
  }
}

/** Lets the player enter a row's initials, starting from those that were entered last. */
export async function enterInitials(table: number, row: number): Promise<void> {
  // A copy, so that a save meanwhile takes no half-entered initials.
  const scores = Buffer.from(await openTable(INITIALS_PAGE, table, row))
  const first = initialsAt(row)
  scores.blitAt(first, settings, SettingAt.Initials, INITIALS)
  await editInitials(scores, row)
  settings.blitAt(SettingAt.Initials, scores, first, INITIALS)
  heldRecord(SCORES, table).blitAt(first, scores, first, INITIALS)
  await saveChanges()
}
