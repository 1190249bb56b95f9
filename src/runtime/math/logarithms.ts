import {
  EXPONENT_BIAS,
  exponentOf,
  FRACTION_MASK,
  fromWords,
  head,
  highWord,
  lowWord,
  scaled,
} from "./doubles"

// Constants in two parts, of which the first has few enough bits for exact products.
const LN2_HIGH = 0.6931471803691238
const LN2_LOW = 1.9082149292705877e-10
const LOG2E_HIGH = 1.4426950407214463
const LOG2E_LOW = 1.6751713164886512e-10
const LOG10_2_HIGH = 0.30102999566361177
const LOG10_2_LOW = 3.694239077158931e-13

/** Added to a high word's fraction, it carries from the square root of two up. */
const ROOT_TWO_CARRY = 0x95f64

/** With `r - expSeries(r)` for c, e to the power of a small r is 1 + r + r × c / (2 - c). */
export function expSeries(r: number): number {
  const z = r * r
  const tail = 6.613756321437934e-5 + z * (-1.6533902205465252e-6 + z * 4.1381367970572385e-8)
  return z * (0.16666666666666602 + z * (-0.0027777777777015593 + z * tail))
}

export function exp(value: number): number {
  if (value === 1) return Math.E
  if (value > 709.782712893384) return Infinity
  if (!(value >= -745.1332191019411)) return value < 0 ? 0 : NaN
  const size = highWord(Math.abs(+value))
  if (size < 0x3e300000) return 1 + value
  if (size <= 0x3fd62e42) {
    const c = value - expSeries(value)
    return 1 - ((value * c) / (c - 2) - value)
  }
  const sign = value < 0 ? -1 : 1
  const twos = size < 0x3ff0a2b2 ? sign : (Math.LOG2E * value + sign / 2) | 0
  const high = value - twos * LN2_HIGH
  const low = twos * LN2_LOW
  const r = high - low
  const c = r - expSeries(r)
  return scaled(1 - (low - (r * c) / (2 - c) - high), twos)
}

/** For zero, and for what has no finite logarithm. */
function logOfExtreme(value: number): number {
  return value > 0 ? Infinity : value >= 0 ? -Infinity : NaN
}

/** The power of two that is nearest in ratio. */
function nearestExponent(value: number): number {
  return ((highWord(value) + ROOT_TWO_CARRY) >> 20) - EXPONENT_BIAS
}

/** For s = f / (2 + f), the logarithm of 1 + f is 2s + s × this. */
function logSeries(s: number): number {
  const z = s * s
  const w = z * z
  const even = w * (0.3999999999940942 + w * (0.22222198432149784 + w * 0.15313837699209373))
  const odd =
    z * (0.6666666666666735 + w * (0.2857142874366239 + w * (0.1818357216161805 + w * 0.14798198605116586)))
  return odd + even
}

export function log(value: number): number {
  if (!(value > 0 && value < Infinity)) return logOfExtreme(value)
  const bits = highWord(+value) & FRACTION_MASK
  const twos = nearestExponent(+value)
  const f = scaled(value, -twos) - 1
  const high = twos * LN2_HIGH
  const low = twos * LN2_LOW
  if (((bits + 2) & FRACTION_MASK) < 3) return high - (f * f * (0.5 - f * (1 / 3)) - low - f)
  const s = f / (2 + f)
  if (bits < 0x6147a || bits > 0x6b851) return high - (s * (f - logSeries(s)) - low - f)
  const halfSquare = 0.5 * f * f
  return high - (halfSquare - (s * (halfSquare + logSeries(s)) + low) - f)
}

export function log2(value: number): number {
  if (!(value > 0 && value < Infinity)) return logOfExtreme(value)
  const twos = nearestExponent(+value)
  const f = scaled(value, -twos) - 1
  const s = f / (2 + f)
  const halfSquare = 0.5 * f * f
  const high = head(f - halfSquare)
  const low = f - high - halfSquare + s * (halfSquare + logSeries(s))
  const leading = high * LOG2E_HIGH
  const sum = twos + leading
  return (low + high) * LOG2E_LOW + low * LOG2E_HIGH + (twos - sum + leading) + sum
}

export function log10(value: number): number {
  if (!(value > 0 && value < Infinity)) return logOfExtreme(value)
  const exponent = exponentOf(+value)
  const twos = exponent < 0 ? exponent + 1 : exponent
  const rest = fromWords(highWord(+value) - (twos << 20), lowWord(+value))
  return twos * LOG10_2_LOW + Math.LOG10E * log(rest) + twos * LOG10_2_HIGH
}
