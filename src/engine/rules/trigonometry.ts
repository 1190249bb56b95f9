// Angles in fixed point, from tables in flash. A turn is `ONE`.
import { ARCTANGENTS, SINES } from "./data/sines"
import { ONE } from "./fixed"

const HALF_TURN = ONE / 2
const QUARTER_TURN = ONE / 4

/**
 * The sine of an angle, from `-ONE` to `ONE`. A turn is `ONE`, 256, and any whole angle will do. On the screen 0 is
 * right and 64 is down, so a velocity is `(cos(angle) * speed) >> FIXED_BITS` across, and the same with `sin` down.
 */
export function sin(angle: number): number {
  const part = angle & (HALF_TURN - 1)
  if (!part) return 0
  return angle & HALF_TURN ? ~SINES[part] : (SINES[part] | 0) + 1
}

/** The cosine of an angle, as for `sin`. */
export function cos(angle: number): number {
  return sin((angle & (ONE - 1)) + QUARTER_TURN)
}

/** The angle from (0, 0) to (x, y), from 0 to 255, as `sin` and `cos` take it. For (0, 0) it is 0. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x)
  const down = Math.abs(y)
  let angle = 0
  if (down > across) angle = QUARTER_TURN - (ARCTANGENTS[((across * ONE) / down) | 0] | 0)
  else if (down > 0) angle = ARCTANGENTS[((down * ONE) / across) | 0] | 0
  if (x < 0) angle = HALF_TURN - angle
  return y < 0 ? -angle & (ONE - 1) : angle
}
