// Where each player's field lies on the panel, and which slots show it.
import { WIDTH } from "../../../engine/panel"
import { X_SCALE } from "../data/layout"
import { fields } from "../rules/run"
import { MAX_THINGS } from "../rules/constants"

// Each of these is the first player's, or the first field's, and the second's follows.
export const BADGE_SLOT = 1
export const SLOW_BADGE_SLOT = BADGE_SLOT + 2
export const THING_SLOT = SLOW_BADGE_SLOT + 1
export const FARMER_SLOT = THING_SLOT + 2 * MAX_THINGS
export const PUFF_SLOT = FARMER_SLOT + 2
export const POINTS_SLOT = PUFF_SLOT + 2
export const BANNER_SLOT = POINTS_SLOT + 2
export const SLOTS = BANNER_SLOT + 2

/** In 1/256 of a pixel to a unit; negative in the mirrored half of Versus. */
export function scaleOf(player: number): number {
  return !fields[1] ? X_SCALE : player ? -X_SCALE / 2 : X_SCALE / 2
}

/** The pixel for a whole number of units. */
export function columnOf(x: number, scale: number): number {
  return ((x * scale) >> 8) + (scale < 0 ? WIDTH : 0)
}
