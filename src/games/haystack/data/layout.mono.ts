// See layout.colour.ts for what each of these means.
import {
  arrowOrIcon,
  centred,
  colour,
  Fields,
  firstThatFits,
  Font,
  Part,
  pausePrompt,
  picture,
  plot,
  rect,
  text,
  textWidth,
  WIDTH,
} from "pocket-arcade/assets"
import { GROUND_Y_FIXED } from "../rules/constants"
import { ONE_PLAYER_CONTROLS, TWO_PLAYER_CONTROLS } from "./controls"

export const X_SCALE = 204
export const Y_SHIFT = 9
export const FIELD_TOP = 13
export const GROUND_Y = FIELD_TOP + (GROUND_Y_FIXED >> Y_SHIFT)
export const HUD_COLOUR = colour("k")
export const BANNER_TOP = 26
export const BADGE_TOP = FIELD_TOP + 8
export const HALVES_TOP = BANNER_TOP + 12
export const HARVEST_Y = 16
// The farmers stand on the last row, so a medal's notice goes in the HUD.
export const MEDAL_X = 0
export const MEDAL_Y = 6

const fields = new Fields()
export const SCORE_FIELD = fields.add(26, 0, 4, "w", "k")
export const TARGET_FIELD = fields.add(26, 6, 4, "w", "k")
export const LEVEL_FIELD = fields.add(9, FIELD_TOP + 1, 2, "w", "k")
export const LEFT_SCORE_FIELD = fields.add(0, 0, 3, "w", "k")
export const RIGHT_SCORE_FIELD = fields.add(117, 0, 3, "w", "k")
export const LEFT_CLOCK_FIELD = fields.add(53, 0, 2, "w", "k")
export const RIGHT_CLOCK_FIELD = fields.add(68, 0, 2, "w", "k")

export const BAR_LEFT = 99
export const BAR_TOP = 1
export const BAR_WIDTH = 28
export const BAR_HEIGHT = 2
export const BAR_COLOUR = colour("w")
export const BAR_LOW_COLOUR = BAR_COLOUR

export const LIFE_PITCH = 6
export const NEXT_PITCH = 9
export const NEXT_TOP = 2
export const NEXT_SIZE = 7
export const SEATS = [
  [43, 0, 79, 0, 0, 0],
  [43, 0, 79, 0, 0, 0],
  [53, 0, 79, 53, 6, 0],
  [0, 6, 28, 111, 6, 90],
]

const HUD = rect(0, FIELD_TOP - 1, WIDTH, 1, "w")
const WHOLE = HUD.concat(
  text(0, 0, "SCORE", "w"),
  rect(BAR_LEFT - 1, BAR_TOP - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2, "w"),
)
const hint = (words: string): Part => text(WIDTH - textWidth(words, Font.Small), 6, words, "w")
const LEVELS = text(0, 6, "GOAL", "w").concat(text(0, FIELD_TOP + 1, "LV", "w"))
const NEXT = text(62, 3, "NEXT", "w")
const HINT_WIDTH = 32
const PAUSE_ALONE = pausePrompt(ONE_PLAYER_CONTROLS)
const ALONE = hint(firstThatFits(HINT_WIDTH, `${PAUSE_ALONE} PAUSE`, `${PAUSE_ALONE} ‖`))
const TOGETHER = `${pausePrompt(TWO_PLAYER_CONTROLS, arrowOrIcon)} ‖`
const DIVIDER = plot(2, GROUND_Y - FIELD_TOP, (x, y) => ((x + y) & 1 ? "#" : "."))

export const HUDS = [
  WHOLE.concat(NEXT, LEVELS, ALONE),
  WHOLE.concat(NEXT, text(0, 6, "RUSH!", "w"), ALONE),
  WHOLE.concat(LEVELS, hint(TOGETHER), text(44, 0, "P1", "w"), text(44, 6, "P2", "w"), text(73, 3, "↓", "w")),
  HUD.concat(
    text(22, 3, "↓", "w"),
    text(84, 3, "↓", "w"),
    centred(6, TOGETHER, "w"),
    rect(WIDTH / 2 - 1, 0, 2, 5, "w"),
    picture(WIDTH / 2 - 1, FIELD_TOP, DIVIDER),
    text(14, 0, "P1", "w"),
    text(107, 0, "P2", "w"),
  ),
]
