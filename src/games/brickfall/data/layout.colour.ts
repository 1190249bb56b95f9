import { colour, Fields, Font, rect, scene, text, WIDTH } from "pocket-arcade/assets"
import { BOSS_HEALTH } from "../rules/constants"

/** A unit of the field is `X_SCALE / 4` pixels wide, and a fixed-point y is `y >> Y_SHIFT` pixels down. */
export const X_SCALE = 4
export const Y_SHIFT = 8
export const FIELD_LEFT = 0
export const FIELD_TOP = 24
export const HUD_COLOUR = colour("k")
// A ball's picture starts this many pixels above the ball, and to its left.
export const BALL_LIFT = 1
export const BALL_INSET = 1
/** A capsule's picture starts this many pixels above the capsule, and to its left. */
export const CAPSULE_INSET = 0

/** Below the wall: a line of words, and under it how to launch. */
export const CAPTION_TOP = 86
export const CAPTION_PADDING = 3
export const CAPTION_COLOUR = colour("y")
export const PROMPT_TOP = 99

/** The page that offers the Tour's walls. */
export const PREVIEW_WORLD_TOP = 25
export const PREVIEW_TOP = 40
export const PREVIEW_NAME_TOP = 104

const fields = new Fields()
export const SCORE_FIELD = fields.add(2, 3, 5, "y", "k", Font.Big)
export const MINUTES_FIELD = fields.add(38, 7, 2, "w", "k")
export const SECONDS_FIELD = fields.add(48, 7, 2, "w", "k")
export const LEVEL_FIELD = fields.add(69, 7, 1, "w", "k")
export const WALL_FIELD = fields.add(67, 7, 2, "w", "k")
export const BRICKS_FIELD = fields.add(94, 7, 2, "w", "k")
export const FALL_FIELD = fields.add(123, 7, 2, "o", "k")
export const LIVES_FIELD = fields.add(153, 3, 1, "w", "k", Font.Big)

/** The second row names each running power, in its capsule's colour, with its seconds left. */
export const POWER_LEFT = 2
export const POWER_TOP = 15
export const POWER_ROW_WIDTH = 156
export const POWER_HEIGHT = 5
/** The field for a power's seconds left. Add its x. */
export const POWER_FIELD = fields.add(0, POWER_TOP, 1, "w", "k")

export const HUD = scene(
  rect(0, 0, WIDTH, FIELD_TOP - 1, "k"),
  rect(0, FIELD_TOP - 1, WIDTH, 1, "b"),
  text(38, 1, "TIME", "l"),
  text(46, 7, ":", "w"),
  text(61, 1, "LEVEL", "l"),
  text(86, 1, "BRICKS", "l"),
  text(145, 3, "♥", "r", Font.Big),
)
export const FALL_LABEL = scene(text(119, 1, "FALL", "l"))
/** The Tour shows its combo in the FALL timer's place. */
export const COMBO_LABEL = scene(text(116, 1, "COMBO", "l"))

export const MEDAL_TOP = POWER_TOP - 1

export const BAR_STEP = 4
export const BAR_LEFT = 117
export const BAR_TOP = 16
export const BAR_HEIGHT = 3
export const BAR_COLOUR = colour("r")
export const BOSS_BAR = scene(
  rect(BAR_LEFT - 1, BAR_TOP - 1, BOSS_HEALTH * BAR_STEP + 2, BAR_HEIGHT + 2, "l"),
  rect(BAR_LEFT, BAR_TOP, BOSS_HEALTH * BAR_STEP, BAR_HEIGHT, "k"),
)
