// What the runtime library's Math functions give. Their code would suggest any number, and so NaN checks on all that follows.
import type { Value } from "./model"
import { join, joinAll, Kind, magnitudeOf, may, numbers, ofKind, rangeOf, whole } from "./values"

const FINITE = Kind.Whole | Kind.Fraction

const within = (size: number) => (): Value => numbers(FINITE, -size, size)
const wave = (angle: Value): Value => join(within(1)(), ofKind(may(angle, Kind.Infinite) ? Kind.NaN : 0))
const length = (value: Value, limit: number): Value =>
  numbers(FINITE | (value.kinds & (Kind.Infinite | Kind.Huge)), 0, limit)

/** Each takes all its arguments joined, as numbers. */
const RESULTS: Record<string, (value: Value) => Value> = {
  "math.sign": () => whole(-1, 1),
  "math.sin": wave,
  "math.cos": wave,
  "math.atan": within(2),
  "math.atan2": within(4),
  "math.hypot": (value) => length(value, Infinity),
  "math.sqrt": (value) =>
    join(
      length(value, Math.ceil(Math.sqrt(magnitudeOf(value)))),
      ofKind(rangeOf(value)[0] < 0 || may(value, Kind.Infinite) ? Kind.NaN : 0),
    ),
}

export const KNOWN_MATHS = Object.keys(RESULTS)

export function mathResult(key: string, args: Value[]): Value {
  const value = joinAll(args)
  return join(RESULTS[key](value), ofKind(value.kinds & Kind.NaN))
}
