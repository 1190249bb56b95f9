// The pages that show a table of high scores, and take the initials for one of its rows.
import { paintRect } from "../engine/graphics/background"
import { BIG_FONT, FIRST_CHARACTER } from "../engine/formats"
import { Button, pressed } from "../engine/platform/input"
import { paintScene } from "../engine/graphics/scene"
import { paintGlyph, paintText } from "../engine/graphics/text"
import { tableHeadings, tableKeys } from "./catalogue"
import { PAPER_COLOUR, TEXT_COLOUR, VALUE_COLOUR } from "./data/pages"
import {
  DIGIT_PITCH,
  INITIAL_PITCH,
  INITIALS_LEFT,
  INITIALS_PAGE,
  ROW_PITCH,
  ROWS_TOP,
  SCORE_RIGHT,
  SCORES_PAGE,
  SIGN_FOOTER,
} from "./data/scores"
import { nextPress, openPage, stepIndex } from "./menu"
import { settings } from "./preferences"
import { INITIALS, ROWS, SettingAt } from "./record-formats"
import { saveRecord } from "./records"
import { initialsAt, loadScores, NO_ROW, scoreOf, rowWithoutInitials } from "./score-table"

/** A host with a keyboard puts a capital's ASCII code here and presses A, to enter that letter. */
export let typedLetter = 0

const LETTER_A = 65
const LETTERS = 26
/** A held pad starts to run through the letters after this long, and then at this pace. */
const FIRST_REPEAT_TICKS = 24
const REPEAT_TICKS = 6
/** A letter of the big font, a gap, and the line under it. */
const CELL_HEIGHT = 9

/** `underlined` is the initial that is being changed, if one is. */
function drawInitials(scores: Buffer, row: number, colour: number, underlined?: number): void {
  const y = ROWS_TOP + row * ROW_PITCH
  paintRect(INITIALS_LEFT, y, INITIALS * INITIAL_PITCH, CELL_HEIGHT, PAPER_COLOUR)
  for (let index = 0; index < INITIALS; index++) {
    const x = INITIALS_LEFT + index * INITIAL_PITCH
    const letter = scores[initialsAt(row) + index]
    paintGlyph(letter + (BIG_FONT - FIRST_CHARACTER), x, y, colour)
    if (index === underlined) paintRect(x, y + CELL_HEIGHT - 1, DIGIT_PITCH - 1, 1, TEXT_COLOUR)
  }
}

async function openTable(page: Buffer, table: number, newRow?: number): Promise<Buffer> {
  const scores = await loadScores(table)
  openPage(page)
  paintScene(tableHeadings[table])
  for (let row = 0; row < ROWS; row++) {
    const colour = row === newRow ? VALUE_COLOUR : TEXT_COLOUR
    const digits = `${scoreOf(scores, row)}`
    drawInitials(scores, row, colour)
    paintText(digits, SCORE_RIGHT - digits.length * DIGIT_PITCH, ROWS_TOP + row * ROW_PITCH, colour, BIG_FONT)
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
    else if (press & (Button.A | Button.B)) return
    else shown = stepIndex(shown, tableKeys.length)
  }
}

/** Lets the player enter a row's initials, starting from those that were entered last. */
export async function enterInitials(table: number, row: number): Promise<void> {
  const scores = await openTable(INITIALS_PAGE, table, row)
  const first = initialsAt(row)
  scores.blitAt(first, settings, SettingAt.Initials, INITIALS)
  typedLetter = 0
  let repeatTicks = FIRST_REPEAT_TICKS
  for (let index = 0; index < INITIALS;) {
    drawInitials(scores, row, VALUE_COLOUR, index)
    const press = await nextPress(repeatTicks)
    repeatTicks = pressed ? FIRST_REPEAT_TICKS : REPEAT_TICKS
    if (press & Button.B) break
    if (press & Button.A && typedLetter) {
      scores[first + index] = typedLetter
      typedLetter = 0
      index = Math.min(index + 1, INITIALS - 1)
    } else if (press & Button.A) index++
    else if (press & (Button.Up | Button.Down)) {
      const step = press & Button.Up ? 1 : LETTERS - 1
      scores[first + index] = LETTER_A + ((scores[first + index] - LETTER_A + step) % LETTERS)
    } else index = stepIndex(index, INITIALS)
  }
  settings.blitAt(SettingAt.Initials, scores, first, INITIALS)
  await saveRecord(tableKeys[table], scores)
}
