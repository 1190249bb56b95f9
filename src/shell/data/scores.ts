import { WIDTH } from "../../engine/graphics/display"
import { times } from "../../pack/art"
import { firstThatFits, Font } from "../../pack/font"
import { hints } from "../../pack/pads"
import { footer, frame } from "../../pack/pages"
import { centred, page, scene, text } from "../../pack/scene"
import { END_RECORD_Y, MENU_FONT, TABLE_PITCH, TABLE_TOP } from "../../pack/theme"
import { INITIALS, ROWS } from "../record-formats"

export const ROWS_TOP = TABLE_TOP
export const ROW_PITCH = TABLE_PITCH
export const DIGIT_PITCH = 6
export const INITIAL_PITCH = 7
const RANK_LEFT = WIDTH / 2 - 45
export const INITIALS_LEFT = RANK_LEFT + 18
/** Scores end at `SCORE_RIGHT`, unless the best would then start left of `SCORE_LEFT`. */
export const SCORE_LEFT = INITIALS_LEFT + INITIALS * INITIAL_PITCH + 4
export const SCORE_RIGHT = WIDTH / 2 + 46

const ranks = times(ROWS, (row) => text(RANK_LEFT, ROWS_TOP + row * ROW_PITCH, `${row + 1}.`, "l", Font.Big))

export const SCORES_PAGE = page("scores", [], frame("← HIGH SCORES →", hints("OK")), ...ranks)

export const SIGN_FOOTER = scene(footer(hints("SIGN", "BACK")))

const steps = hints("NEXT", "DONE")
export const INITIALS_PAGE = page(
  "initials",
  [],
  frame("YOUR INITIALS", firstThatFits(WIDTH, `↑↓ LETTER   ${steps}`, `↑↓   ${steps}`)),
  ...ranks,
)

/** Indexed by row: the line that an end page gains. */
export const RECORD_NOTES = ["NEW RECORD!", "NEW RECORD: 2ND", "NEW RECORD: 3RD"].map((words) =>
  scene(centred(END_RECORD_Y, words, "g", MENU_FONT)),
)
