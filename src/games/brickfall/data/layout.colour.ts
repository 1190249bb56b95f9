import { colour, Fields, Font, rect, scene, text, WIDTH } from "pocket-arcade/assets"
import { BOSS_HEALTH } from "../rules/constants"

/** A unit of the field is `X_SCALE / 4` pixels wide, and a fixed-point y is `y >> Y_SHIFT` pixels down. */
export const X_SCALE = 4
export const Y_SHIFT = 8
export const FIELD_LEFT = 0
export const FIELD_TOP = 24
export const FIELD_COLOUR = colour("n")
export const PANEL_COLOUR = colour("k")

export const BANNER_WIDTH = 88
export const BANNER_LEFT = (WIDTH - BANNER_WIDTH) / 2
export const BANNER_TOP = 88

const fields = new Fields()
export const SCORE_FIELD = fields.add(2, 3, 5, "y", "k", Font.Big)
export const MINUTES_FIELD = fields.add(38, 7, 2, "w", "k")
export const SECONDS_FIELD = fields.add(48, 7, 2, "w", "k")
export const LEVEL_FIELD = fields.add(69, 7, 1, "w", "k")
export const BRICKS_FIELD = fields.add(94, 7, 2, "w", "k")
export const FALL_FIELD = fields.add(123, 7, 2, "o", "k")
export const LIVES_FIELD = fields.add(153, 3, 1, "w", "k", Font.Big)

/** Each kind of power has its own place: its icon, then its seconds left. */
export const POWER_LEFT = 2
export const POWER_TOP = 14
export const POWER_PITCH = 14
export const POWER_HEIGHT = 7
export const POWER_FIELD = fields.add(POWER_LEFT + 8, POWER_TOP + 1, 1, "w", "k")

export const PANEL = scene(
  rect(0, 0, WIDTH, FIELD_TOP - 1, "k"),
  rect(0, FIELD_TOP - 1, WIDTH, 1, "b"),
  text(38, 1, "TIME", "l"),
  text(46, 7, ":", "w"),
  text(61, 1, "LEVEL", "l"),
  text(86, 1, "BRICKS", "l"),
  text(119, 1, "FALL", "l"),
  text(145, 3, "♥", "r", Font.Big),
)

export const BAR_STEP = 4
export const BAR_LEFT = 117
export const BAR_TOP = 16
export const BAR_HEIGHT = 3
export const BAR_COLOUR = colour("r")
export const BOSS_BAR = scene(
  rect(BAR_LEFT - 1, BAR_TOP - 1, BOSS_HEALTH * BAR_STEP + 2, BAR_HEIGHT + 2, "l"),
  rect(BAR_LEFT, BAR_TOP, BOSS_HEALTH * BAR_STEP, BAR_HEIGHT, "k"),
)
