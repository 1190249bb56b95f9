// Entering three initials into a row of the table on screen.
import { BIG_FONT, FIRST_CHARACTER } from "../engine/formats"
import { paintRect } from "../engine/graphics/background"
import { paintGlyph } from "../engine/graphics/text"
import { Button, pressed } from "../engine/platform/input"
import { PAPER_COLOUR, TEXT_COLOUR, VALUE_COLOUR } from "./data/pages"
import { DIGIT_PITCH, INITIAL_PITCH, INITIALS_LEFT, ROW_PITCH, ROWS_TOP } from "./data/scores"
import { nextPress, stepIndex } from "./menu"
import { INITIALS } from "./record-formats"
import { initialsAt } from "./score-table"

/** A host with a keyboard puts the ASCII code of a capital or of backspace here, and presses A. */
export let typedLetter = 0

const BACKSPACE = 8
const LETTER_A = 65
const LETTERS = 26
/** A held pad starts to run through the letters after this long, and then at this pace. */
const FIRST_REPEAT_TICKS = 24
const REPEAT_TICKS = 6
/** A letter of the big font, a gap, and the line under it. */
const CELL_HEIGHT = 9

/** `underlined` is the initial that is being changed, if one is. */
export function drawInitials(scores: Buffer, row: number, colour: number, underlined?: number): void {
  const y = ROWS_TOP + row * ROW_PITCH
  paintRect(INITIALS_LEFT, y, INITIALS * INITIAL_PITCH, CELL_HEIGHT, PAPER_COLOUR)
  for (let index = 0; index < INITIALS; index++) {
    const x = INITIALS_LEFT + index * INITIAL_PITCH
    const letter = scores[initialsAt(row) + index]
    paintGlyph(letter + (BIG_FONT - FIRST_CHARACTER), x, y, colour)
    if (index === underlined) paintRect(x, y + CELL_HEIGHT - 1, DIGIT_PITCH - 1, 1, TEXT_COLOUR)
  }
}

/** Lets the player change a row's initials, in place, until they are done. */
export async function editInitials(scores: Buffer, row: number): Promise<void> {
  const first = initialsAt(row)
  const offered = scores.slice(first, first + INITIALS)
  typedLetter = 0
  let repeatTicks = FIRST_REPEAT_TICKS
  /** As in a text field, typing the last letter moves this past it. */
  let caret = 0
  while (true) {
    const index = Math.min(caret, INITIALS - 1)
    drawInitials(scores, row, VALUE_COLOUR, index)
    const press = await nextPress(repeatTicks)
    repeatTicks = pressed ? FIRST_REPEAT_TICKS : REPEAT_TICKS
    if (typedLetter === BACKSPACE) {
      if (caret) caret--
      scores[first + caret] = offered[caret]
    } else if (typedLetter) {
      if (caret < INITIALS) scores[first + caret++] = typedLetter
    } else if (press & (Button.A | Button.B)) {
      if (press & Button.B || ++caret >= INITIALS) return
    } else if (press & (Button.Up | Button.Down)) {
      const step = press & Button.Up ? 1 : LETTERS - 1
      scores[first + index] = LETTER_A + ((scores[first + index] - LETTER_A + step) % LETTERS)
    } else caret = stepIndex(index, INITIALS)
    typedLetter = 0
  }
}
