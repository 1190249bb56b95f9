// The bits of a double, and arithmetic that keeps its rounding error.

const BYTES = Buffer.alloc(8)
/** Splits a double into two halves whose products are exact. */
const SPLITTER = 134217729

export const EXPONENT_BIAS = 1023
/** Of the high word. */
export const FRACTION_MASK = 0xfffff

/** The sign, the exponent and the first 20 bits of the fraction. */
export function highWord(value: number): number {
  BYTES.setAt(0, "f64", value)
  return BYTES.getAt(4, "i32")
}

export function lowWord(value: number): number {
  BYTES.setAt(0, "f64", value)
  return BYTES.getAt(0, "i32")
}

export function fromWords(high: number, low: number): number {
  BYTES.setAt(0, "i32", low)
  BYTES.setAt(4, "i32", high)
  return BYTES.getAt(0, "f64")
}

/** The first 21 bits of a number, so that a product of two such is exact. */
export function head(value: number): number {
  return fromWords(highWord(value), 0)
}

/** Of a positive number. */
export function exponentOf(value: number): number {
  return (highWord(value) >> 20) - EXPONENT_BIAS
}

/** `value` times 2 to the power of `exponent`, in two steps so that neither factor overflows. */
export function scaled(value: number, exponent: number): number {
  const half = exponent >> 1
  return (
    value * fromWords((EXPONENT_BIAS + half) << 20, 0) * fromWords((EXPONENT_BIAS + exponent - half) << 20, 0)
  )
}

/** What rounding takes from `value * value`. */
export function squareError(value: number): number {
  const spread = SPLITTER * value
  const high = spread - (spread - value)
  const low = value - high
  return high * high - value * value + 2 * high * low + low * low
}
