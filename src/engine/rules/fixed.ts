// Positions and speeds are integers in 1/256 of a unit, so that every machine rounds them alike.

/** For positions finer than a unit: `value >> FIXED_BITS` is whole units. */
export const FIXED_BITS = 8
/** One unit in fixed point, 256. */
export const ONE = 1 << FIXED_BITS

// The optimiser inlines these, and `Math.min` and `Math.max` are native calls that go through floating point.
/** The smaller of two numbers. It is quicker than `Math.min`. */
export function min(a: number, b: number): number {
  return a < b ? a : b
}

/** The larger of two numbers. It is quicker than `Math.max`. */
export function max(a: number, b: number): number {
  return a > b ? a : b
}

/** `value`, kept from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value
}
