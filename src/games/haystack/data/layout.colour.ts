// Where things go on the colour panel, in pixels.
import {
  centred,
  colour,
  Fields,
  Font,
  HEIGHT,
  lettering,
  Part,
  pausePrompt,
  picture,
  rect,
  text,
  textWidth,
  WIDTH,
} from "pocket-arcade/assets"
import { GROUND_Y_FIXED } from "../rules/constants"
import { ONE_PLAYER_CONTROLS, TWO_PLAYER_CONTROLS } from "./controls"

/** A unit of a whole field is `X_SCALE / 256` pixels wide, and a fixed-point y is `y >> Y_SHIFT` pixels down. */
export const X_SCALE = 256
export const Y_SHIFT = 8
export const FIELD_TOP = 22
export const GROUND_Y = FIELD_TOP + (GROUND_Y_FIXED >> Y_SHIFT)
export const HUD_COLOUR = colour("n")
export const BANNER_TOP = 54
export const BADGE_TOP = FIELD_TOP + 3
export const HALVES_TOP = BANNER_TOP + 14
export const HARVEST_Y = 30
// A medal's notice lies on the ground, below the farmers.
export const MEDAL_X = WIDTH / 2
export const MEDAL_Y = HEIGHT - 7

const fields = new Fields()
export const SCORE_FIELD = fields.add(29, 1, 4, "y", "n")
export const TARGET_FIELD = fields.add(29, 7, 4, "w", "n")
export const LEVEL_FIELD = fields.add(151, 7, 2, "w", "n")
// In Versus.
export const LEFT_SCORE_FIELD = fields.add(2, 2, 3, "y", "n", Font.Big)
export const RIGHT_SCORE_FIELD = fields.add(141, 2, 3, "y", "n", Font.Big)
export const LEFT_CLOCK_FIELD = fields.add(63, 3, 2, "w", "n", Font.Big)
export const RIGHT_CLOCK_FIELD = fields.add(86, 3, 2, "w", "n", Font.Big)

export const BAR_LEFT = 110
export const BAR_TOP = 2
export const BAR_WIDTH = 47
export const BAR_HEIGHT = 3
export const BAR_COLOUR = colour("g")
export const BAR_LOW_COLOUR = colour("r")

export const LIFE_PITCH = 8
export const NEXT_PITCH = 13
export const NEXT_TOP = 8
export const NEXT_SIZE = 11
/** Indexed by mode and then by player: the x and y of the hearts, and the x of NEXT's first picture. */
export const SEATS = [
  [2, 13, 72, 0, 0, 0],
  [2, 13, 72, 0, 0, 0],
  [7, 13, 72, 39, 13, 0],
  [2, 12, 29, 135, 12, 107],
]

/** One picture is quicker to paint than its letters, and these are painted in play. */
const heading = (x: number, y: number, words: string): Part =>
  picture(x, y, lettering(words, Font.Small, "l"))

const HUD = rect(0, 0, WIDTH, FIELD_TOP - 2, "n").concat(
  rect(0, FIELD_TOP - 2, WIDTH, 1, "o"),
  rect(0, FIELD_TOP - 1, WIDTH, 1, "u"),
)
const WHOLE = HUD.concat(
  heading(2, 1, "SCORE"),
  heading(76, 1, "NEXT"),
  rect(BAR_LEFT - 1, BAR_TOP - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2, "l"),
)
const flushRight = (y: number, words: string, letter: string): Part =>
  text(WIDTH - 2 - textWidth(words, Font.Small), y, words, letter)
const LEVELS = heading(2, 7, "TARGET").concat(heading(129, 7, "LEVEL"))
const ALONE = flushRight(14, `${pausePrompt(ONE_PLAYER_CONTROLS)} PAUSE`, "c")
const TOGETHER = `${pausePrompt(TWO_PLAYER_CONTROLS)} ‖`
/** In the colour of that player's board. */
const playerTag = (x: number, name: string, paper: string, ink: string): Part =>
  rect(x, 0, 9, 7, paper).concat(text(x + 1, 1, name, ink))

/** Indexed by mode: all of the HUD that never changes. */
export const HUDS = [
  WHOLE.concat(LEVELS, ALONE),
  WHOLE.concat(text(2, 7, "RUSH!", "o"), ALONE),
  WHOLE.concat(LEVELS, flushRight(14, TOGETHER, "c"), text(2, 13, "1", "r"), text(34, 13, "2", "w")),
  HUD.concat(
    text(34, 1, "NEXT", "l"),
    text(111, 1, "NEXT", "l"),
    centred(14, TOGETHER, "c"),
    rect(WIDTH / 2 - 1, 1, 2, 11, "d"),
    rect(WIDTH / 2 - 1, FIELD_TOP, 2, GROUND_Y - FIELD_TOP, "u"),
    rect(WIDTH / 2 - 1, FIELD_TOP, 1, GROUND_Y - FIELD_TOP, "o"),
    playerTag(22, "P1", "r", "w"),
    playerTag(129, "P2", "w", "n"),
  ),
]
