// The best three scores of each mode. A table is in memory only while it is on show or being added to.
import { paintRect } from "../engine/graphics/background"
import { BIG_FONT, FIRST_CHARACTER } from "../engine/formats"
import { Button, pressed } from "../engine/input"
import { paintScene } from "../engine/graphics/scene"
import { paintGlyph, paintText } from "../engine/graphics/text"
import { tableHeadings, tableKeys } from "./catalogue"
import { PAPER_COLOUR, TEXT_COLOUR, VALUE_COLOUR } from "./data/pages"
import { FIRST_SCORES } from "./data/records"
import {
  DIGIT_PITCH,
  INITIAL_PITCH,
  INITIALS_LEFT,
  INITIALS_PAGE,
  ROW_PITCH,
  ROWS_TOP,
  SCORE_RIGHT,
  SCORES_PAGE,
} from "./data/scores"
import { nextPress, openPage, stepIndex } from "./menu"
import { settings } from "./preferences"
import { FIRST_ROW_AT, INITIALS, ROW_BYTES, ROW_INITIALS_AT, ROWS, SettingAt } from "./record-formats"
import { loadRecord, saveRecord } from "./records"

export const NO_ROW = -1

/** A host with a keyboard puts a capital's ASCII code here and presses A, to enter that letter. */
export let typedLetter = 0

const LETTER_A = 65
const LETTERS = 26
/** A held pad starts to run through the letters after this long, and then at this pace. */
const FIRST_REPEAT_TICKS = 24
const REPEAT_TICKS = 6
/** A letter of the big font, a gap, and the line under it. */
const CELL_HEIGHT = 9

/** Saves a score under the last initials, in case the power goes before new ones. Gives its row, if any. */
export async function addScore(table: number, score: number): Promise<number> {
  const scores = await loadRecord(tableKeys[table], FIRST_SCORES)
  for (let row = 0; row < ROWS; row++) {
    const at = FIRST_ROW_AT + row * ROW_BYTES
    if (score <= scores.getAt(at, "u32")) continue
    scores.rotate(-ROW_BYTES, at, FIRST_ROW_AT + ROWS * ROW_BYTES)
    scores.setAt(at, "u32", score)
    scores.blitAt(at + ROW_INITIALS_AT, settings, SettingAt.Initials, INITIALS)
    await saveRecord(tableKeys[table], scores)
    // A newer version's table is not ours to add to.
    return scores[0] ? row : NO_ROW
  }
  return NO_ROW
}

/** `underlined` is the initial that is being changed, if one is. */
function drawInitials(scores: Buffer, row: number, colour: number, underlined?: number): void {
  const y = ROWS_TOP + row * ROW_PITCH
  paintRect(INITIALS_LEFT, y, INITIALS * INITIAL_PITCH, CELL_HEIGHT, PAPER_COLOUR)
  for (let index = 0; index < INITIALS; index++) {
    const x = INITIALS_LEFT + index * INITIAL_PITCH
    const letter = scores[FIRST_ROW_AT + row * ROW_BYTES + ROW_INITIALS_AT + index]
    paintGlyph(letter + (BIG_FONT - FIRST_CHARACTER), x, y, colour)
    if (index === underlined) paintRect(x, y + CELL_HEIGHT - 1, DIGIT_PITCH - 1, 1, TEXT_COLOUR)
  }
}

async function openTable(page: Buffer, table: number, newRow?: number): Promise<Buffer> {
  const scores = await loadRecord(tableKeys[table], FIRST_SCORES)
  openPage(page)
  paintScene(tableHeadings[table])
  for (let row = 0; row < ROWS; row++) {
    const colour = row === newRow ? VALUE_COLOUR : TEXT_COLOUR
    const digits = `${scores.getAt(FIRST_ROW_AT + row * ROW_BYTES, "u32")}`
    drawInitials(scores, row, colour)
    paintText(digits, SCORE_RIGHT - digits.length * DIGIT_PITCH, ROWS_TOP + row * ROW_PITCH, colour, BIG_FONT)
  }
  return scores
}

/** The pad turns through the tables of every game and mode, starting from this one. */
export async function showScores(table: number, newRow?: number): Promise<void> {
  for (let shown = table; ; shown = stepIndex(shown, tableKeys.length)) {
    await openTable(SCORES_PAGE, shown, shown === table ? newRow : NO_ROW)
    if ((await nextPress()) & (Button.A | Button.B)) return
  }
}

/** Lets the player sign a row that `addScore` gave, and then shows the table. */
export async function enterInitials(table: number, row: number): Promise<void> {
  const scores = await openTable(INITIALS_PAGE, table, row)
  const initialsAt = FIRST_ROW_AT + row * ROW_BYTES + ROW_INITIALS_AT
  let repeatTicks = FIRST_REPEAT_TICKS
  for (let index = 0; index < INITIALS;) {
    drawInitials(scores, row, VALUE_COLOUR, index)
    const press = await nextPress(repeatTicks)
    repeatTicks = pressed ? FIRST_REPEAT_TICKS : REPEAT_TICKS
    if (press & Button.B) break
    if (press & Button.A && typedLetter) {
      scores[initialsAt + index] = typedLetter
      typedLetter = 0
      index = Math.min(index + 1, INITIALS - 1)
    } else if (press & Button.A) index++
    else if (press & (Button.Up | Button.Down)) {
      const step = press & Button.Up ? 1 : LETTERS - 1
      scores[initialsAt + index] = LETTER_A + ((scores[initialsAt + index] - LETTER_A + step) % LETTERS)
    } else index = stepIndex(index, INITIALS)
  }
  settings.blitAt(SettingAt.Initials, scores, initialsAt, INITIALS)
  await saveRecord(tableKeys[table], scores)
  await showScores(table, row)
}
