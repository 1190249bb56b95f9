// See layout.colour.ts for what each of these means.
import { colour, Fields, rect, scene, text, WIDTH } from "pocket-arcade/assets"
import { BOSS_HEALTH } from "../rules/constants"

export const X_SCALE = 3
export const Y_SHIFT = 9
export const FIELD_LEFT = 4
export const FIELD_TOP = 13
export const HUD_COLOUR = colour("k")
export const BALL_LIFT = 2
export const BALL_INSET = 1
export const CAPSULE_INSET = 1

export const CAPTION_TOP = 41
export const CAPTION_PADDING = 1
export const CAPTION_COLOUR = colour("w")
export const PROMPT_TOP = 47

export const PREVIEW_WORLD_TOP = 11
export const PREVIEW_TOP = 21
export const PREVIEW_NAME_TOP = 51

const fields = new Fields()
export const SCORE_FIELD = fields.add(2, 0, 5, "w", "k")
export const MINUTES_FIELD = fields.add(29, 0, 2, "w", "k")
export const SECONDS_FIELD = fields.add(39, 0, 2, "w", "k")
export const LEVEL_FIELD = fields.add(63, 0, 1, "w", "k")
export const WALL_FIELD = fields.add(63, 0, 2, "w", "k")
export const BRICKS_FIELD = fields.add(81, 0, 2, "w", "k")
export const FALL_FIELD = fields.add(101, 0, 2, "w", "k")
export const LIVES_FIELD = fields.add(123, 0, 1, "w", "k")

export const POWER_LEFT = 2
export const POWER_TOP = 6
export const POWER_ROW_WIDTH = 124
export const POWER_HEIGHT = 5
export const POWER_FIELD = fields.add(0, POWER_TOP, 1, "w", "k")

export const HUD = scene(
  rect(2, FIELD_TOP - 1, WIDTH - 4, 1, "w"),
  text(37, 0, ":", "w"),
  text(54, 0, "LV", "w"),
  rect(74, 1, 6, 3, "w"),
  text(116, 0, "♥", "w"),
)
export const FALL_LABEL = scene(text(95, 0, "↓", "w"))
export const COMBO_LABEL = scene(text(96, 0, "×", "w"))

export const MEDAL_TOP = POWER_TOP

export const BAR_STEP = 3
export const BAR_LEFT = 95
export const BAR_TOP = 7
export const BAR_HEIGHT = 3
export const BAR_COLOUR = colour("w")
export const BOSS_BAR = scene(
  rect(BAR_LEFT - 1, BAR_TOP - 1, BOSS_HEALTH * BAR_STEP + 2, BAR_HEIGHT + 2, "w"),
  rect(BAR_LEFT, BAR_TOP, BOSS_HEALTH * BAR_STEP, BAR_HEIGHT, "k"),
)
