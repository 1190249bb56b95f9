// Where each player's field lies on the screen.
import { WIDTH } from "pocket-arcade"
import { X_SCALE } from "../data/layout"
import { Mode } from "../rules/constants"
import { mode } from "../rules/run"

/** In 1/256 of a pixel to a unit; negative in the mirrored half of Versus. */
export function scaleOf(player: number): number {
  return mode !== Mode.Versus ? X_SCALE : player ? -X_SCALE / 2 : X_SCALE / 2
}

/** The pixel for a whole number of units. */
export function columnOf(x: number, scale: number): number {
  return ((x * scale) >> 8) + (scale < 0 ? WIDTH : 0)
}
