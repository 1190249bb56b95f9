// Positions and speeds are integers in 1/256 of a unit, so that every machine rounds them alike.

/** `value >> FIXED_BITS` is whole units. */
export const FIXED_BITS = 8
export const ONE = 1 << FIXED_BITS

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value
}
