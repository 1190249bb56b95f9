/**
 * `value` rounded down, which must be from `low` to `high`; `low` is not negative. A call is slow, so a hot path
 * first tests for the usual case itself.
 */
export function inRange(what: string, value: number, low: number, high: number): number {
  if (value >= low && value - 1 < high) return value | 0
  throw new RangeError(`${what} must be from ${low} to ${high}, not ${value}`)
}

/** Throws unless `value` is a whole number from 0 to `most`. */
export function checkRange(what: string, value: number, most: number): void {
  if ((value | 0) !== value || value < 0 || value > most)
    throw new RangeError(`${what} is a whole number from 0 to ${most}, not ${value}`)
}
