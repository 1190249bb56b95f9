// Positions and speeds are integers in 1/256 of a unit, so that every machine rounds them alike.

/** `value >> FIXED_BITS` is whole units. */
export const FIXED_BITS = 8
export const ONE = 1 << FIXED_BITS

// The optimiser inlines these, and `Math.min` and `Math.max` are native calls that go through floating point.
export function min(a: number, b: number): number {
  return a < b ? a : b
}

export function max(a: number, b: number): number {
  return a > b ? a : b
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value
}
