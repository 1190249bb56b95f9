// Where the field is on the panel, and each world's backdrop.
import { clearScreen, paintScene } from "pocket-arcade"
import { FIELD_LEFT, FIELD_TOP, X_SCALE, Y_SHIFT } from "../data/layout"
import { CURRENT_LEFT, CURRENT_RIGHT, FIELD_COLOURS, SCENERY } from "../data/scenery"
import { current, world } from "../rules/world"

/** `(x * X_SCALE) >> X_SHIFT` is a fixed-point x in pixels. */
const X_SHIFT = 10
/** What blinks is hidden while a count of ticks has this bit. */
export const BLINK_MASK = 8

export function columnOf(x: number): number {
  return FIELD_LEFT + ((x * X_SCALE) >> X_SHIFT)
}

export function rowOf(y: number): number {
  return FIELD_TOP + (y >> Y_SHIFT)
}

export function fieldColour(): number {
  return FIELD_COLOURS[world]
}

/** Starts a new screen. */
export function paintField(): void {
  clearScreen(fieldColour())
  paintScene(SCENERY[world])
  if (current) paintCurrent()
}

export function paintCurrent(): void {
  paintScene(current > 0 ? CURRENT_RIGHT : CURRENT_LEFT)
}
