import { ROOT_FRACTION_BITS, ROOTS } from "./data/roots"

const MAX_INTEGER = 0x7fffffff
const MAX_EXACT = 0x1fffffffffffff

/**
 * The square root of a number that is not negative, rounded down. `isqrt(dx * dx + dy * dy)` is a distance in the
 * units of `dx`, and `isqrt(value * ONE)` is the root of a fixed-point value. It is quicker than `Math.sqrt`.
 */
export function isqrt(value: number): number {
  if (!(value >= 0 && value <= MAX_INTEGER)) return largeRoot(value)
  const whole = value | 0
  let shift = whole >> 16 ? 12 : 0
  while (whole >> shift > 255) shift += 4
  const guess = ((ROOTS[whole >> shift] << (shift >> 1)) >> ROOT_FRACTION_BITS) + 1
  // A step of Newton's method is never under the root, and seldom over it.
  let root = (guess + Math.idiv(whole, guess)) >> 1
  while (root * root > whole) root--
  return root
}

function largeRoot(value: number): number {
  if (!(value >= 0 && value <= MAX_EXACT))
    throw new RangeError(`isqrt takes a number from 0 to ${MAX_EXACT}, not ${value}`)
  const odd = 2 * isqrt(value / 4) + 1
  return odd * odd > value ? odd - 1 : odd
}
