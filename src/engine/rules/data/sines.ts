import { ONE } from "../fixed"

/** For each angle of half a turn but 0, its sine less one, so that `ONE` fits in a byte. */
export const SINES = Buffer.from(
  Array.from({ length: ONE / 2 }, (_, angle) => Math.round(ONE * Math.sin((2 * Math.PI * angle) / ONE)) - 1),
)

/** For each slope from 0 to `ONE`, rounded down, the nearest angle. */
export const ARCTANGENTS = Buffer.from(
  Array.from({ length: ONE + 1 }, (_, slope) =>
    Math.round((ONE * Math.atan((slope + 0.5) / ONE)) / (2 * Math.PI)),
  ),
)
