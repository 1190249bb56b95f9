import { WIDTH } from "../../engine/panel"
import { times } from "../../pack/art"
import { Font, textWidth } from "../../pack/font"
import { hints } from "../../pack/pads"
import { frame } from "../../pack/pages"
import { page, text } from "../../pack/scene"
import { TABLE_PITCH, TABLE_TOP } from "../../pack/theme"
import { ROWS } from "../record-formats"

export const ROWS_TOP = TABLE_TOP
export const ROW_PITCH = TABLE_PITCH
export const DIGIT_PITCH = 6
export const INITIAL_PITCH = 7
const RANK_LEFT = WIDTH / 2 - 45
export const INITIALS_LEFT = RANK_LEFT + 18
export const SCORE_RIGHT = WIDTH / 2 + 46

const ranks = times(ROWS, (row) => text(RANK_LEFT, ROWS_TOP + row * ROW_PITCH, `${row + 1}.`, "l", Font.Big))

export const SCORES_PAGE = page("scores", [], frame("← HIGH SCORES →", hints("OK")), ...ranks)

const steps = hints("NEXT", "DONE")
const footers = [`↑↓ LETTER   ${steps}`, `↑↓   ${steps}`]
export const INITIALS_PAGE = page(
  "initials",
  [],
  frame("YOUR INITIALS", footers.filter((words) => textWidth(words, Font.Small) < WIDTH)[0]),
  ...ranks,
)
