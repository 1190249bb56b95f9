// Payne and Hanek's reduction of a large angle. It keeps as many digits as Node does, since the last bit depends on that.
import { exponentOf, scaled } from "./doubles"

const LARGEST_ANGLE = 1e12
/** Digits have 24 bits, so that a sum of their products is exact. */
const BASE = 0x1000000
const QUARTERS_A_RADIAN = [
  0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163,
]
/** A quarter turn, in parts of a digit each. */
const QUARTER = [
  1.570796251296997, 7.549789415861596e-8, 5.390302529957765e-15, 3.282003415807913e-22,
  1.270655753080676e-29,
]
/** Kept after the first digit that is not zero. */
const DIGITS = 4

/** An angle as a count of quarter turns, and what is left as a number and its rounding error. */
export interface ReducedAngle {
  quarters: number
  angle: number
  error: number
}

/** One column of a long multiplication. */
function column(short: number[], long: number[], at: number): number {
  let sum = 0
  for (let i = 0; i < short.length && i <= at; i++) sum += short[i] * long[at - i]
  return sum
}

/** A fraction of a quarter turn in radians, added up from its smallest part. */
function inRadians(quarters: number, fraction: number[], sign: number): ReducedAngle {
  let angle = 0
  for (let at = fraction.length - 1; at >= 0; at--) angle += column(QUARTER, fraction, at)
  let error = -angle
  for (let at = 0; at < fraction.length; at++) error += column(QUARTER, fraction, at)
  return { quarters: quarters & 3, angle: sign * angle, error: sign * error }
}

/** Measures from the quarter turn below, or with a `sign` of -1 from the one above. */
function reduceFrom(digits: number[], unit: number, length: number, sign: number): ReducedAngle {
  // The first column can reach into two digits.
  const fraction: number[] = []
  fraction.insert(0, length + 2)
  let carry = 0
  let first = length
  for (let at = length; at > 0; at--) {
    const sum = sign * column(digits, QUARTERS_A_RADIAN, at) + carry
    carry = Math.floor(sum / BASE)
    fraction[at + 1] = (sum - carry * BASE) * scaled(unit, -24 * at)
    if (fraction[at + 1] > 0) first = at
  }
  const top = (sign * digits[0] * QUARTERS_A_RADIAN[0] + carry) * unit
  const quarters = Math.floor(top)
  const rest = top - quarters
  if (sign > 0 && rest >= 0.5) return reduceFrom(digits, unit, length, -1)
  if (rest === 0 && length < first + DIGITS) return reduceFrom(digits, unit, first + DIGITS, sign)
  fraction[0] = Math.floor(rest / unit / BASE) * BASE * unit
  fraction[1] = rest - fraction[0]
  return inRadians(sign * quarters, fraction, sign)
}

export function reduceLarge(size: number): ReducedAngle {
  if (size > LARGEST_ANGLE) throw new RangeError("the device takes angles up to 1e12")
  const exponent = exponentOf(size) - 23
  const digits: number[] = []
  for (let rest = scaled(size, -exponent); rest > 0; rest = (rest - Math.floor(rest)) * BASE)
    digits.push(Math.floor(rest))
  return reduceFrom(digits, scaled(1, exponent - 24), DIGITS, 1)
}
