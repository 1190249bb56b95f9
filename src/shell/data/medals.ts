import { HEIGHT, WIDTH } from "../../engine/graphics/display"
import { fontHeight } from "../../pack/font"
import { hints } from "../../pack/pads"
import { frame, PAPER } from "../../pack/pages"
import { colour } from "../../pack/palette"
import { centred, page, scene } from "../../pack/scene"
import * as theme from "../../pack/theme"

export const { MEDAL_PITCH, MEDAL_TEXT_LEFT, MEDALS_PER_PAGE, MEDALS_TOP, STANDING_Y } = theme
export const GOAL_DROP = fontHeight(theme.MENU_FONT) + 2
export const PAGE_NUMBER_LEFT = WIDTH - theme.MARGIN - 11
export const STANDING_MARGIN = theme.MARGIN
export const LOCKED_COLOUR = colour("l")

export const NOTICE_COLOUR = colour("k")
export const NOTICE_PLATE_COLOUR = colour("y")
// On an end page a notice takes the footer's place.
export const FOOTER_TOP = theme.BODY_BOTTOM
export const FOOTER_COLOUR = colour(theme.FOOTER_COLOUR)
export const FOOTER_NOTICE_Y = theme.FOOTER_TEXT_Y - 1

/** The catalogue has each game's heading. */
export const MEDALS_PAGE = page("medals", [], frame("", hints("OK")))
export const NO_MEDALS = scene(centred(HEIGHT / 2 - 3, "THIS GAME HAS NONE", "w", theme.MENU_FONT))

// An icon is rectangles, so that it can be painted at any row: the x, y, width, height and colour of each.
export const ICON_RECT_BYTES = 5
const box = (x: number, y: number, width: number, height: number, letter: string): number[] => [
  theme.MARGIN + x,
  y,
  width,
  height,
  colour(letter),
]
const icon = (...boxes: number[][]): Buffer => Buffer.from(boxes.flat())
const disc = (letter: string): number[] =>
  box(2, 4, 5, 9, letter).concat(box(1, 5, 7, 7, letter), box(0, 6, 9, 5, letter))
export const EARNED_ICON = icon(box(1, 0, 3, 4, "r"), box(5, 0, 3, 4, "c"), disc("y"), box(4, 6, 1, 5, "k"))
export const LOCKED_ICON = icon(disc("l"), box(2, 5, 5, 7, PAPER), box(1, 6, 7, 5, PAPER))
