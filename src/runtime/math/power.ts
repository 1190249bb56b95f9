// A power is 2 to the power of exponent × log2(base), with each value held as a high and a low part.
import { exponentOf, FRACTION_MASK, fromWords, head, highWord, scaled } from "./doubles"
import { expSeries } from "./logarithms"
import { sqrt } from "./roots"

const LN2_HIGH = 0.6931471824645996
const LN2_LOW = -1.904654299957768e-9
const LOG2E_HIGH = 1.4426950216293335
const LOG2E_LOW = 1.9259629911266175e-8
const LOG2_1_5_HIGH = 0.5849624872207642
const LOG2_1_5_LOW = 1.350039202129749e-8
/** 2 / (3 ln 2) */
const SERIES_FACTOR = 0.9617966939259756
const SERIES_FACTOR_HIGH = 0.9617967009544373
const SERIES_FACTOR_LOW = -7.028461650952758e-9

/** The binary logarithm of a base within a millionth of 1. */
function log2NearOne(base: number): number[] {
  const t = base - 1
  const leading = LOG2E_HIGH * t
  const rest = t * LOG2E_LOW - t * t * (0.5 - t * (1 / 3 - t * 0.25)) * Math.LOG2E
  const high = head(leading + rest)
  return [high, rest - (high - leading)]
}

function log2InParts(base: number): number[] {
  // What is left after a power of two is compared with 1 or 1.5, whichever is nearer.
  const bits = highWord(base) & FRACTION_MASK
  const twos = exponentOf(base) + (bits < 0xbb67a ? 0 : 1)
  const isMiddle = bits > 0x3988e && bits < 0xbb67a
  const centre = isMiddle ? 1.5 : 1
  const x = scaled(base, -twos)

  const inverse = 1 / (x + centre)
  const s = (x - centre) * inverse
  const sHigh = head(s)
  const sumHigh = fromWords(((highWord(x) >> 1) | 0x20000000) + (isMiddle ? 0xc0000 : 0x80000), 0)
  const sLow = inverse * (x - centre - sHigh * sumHigh - sHigh * (x - (sumHigh - centre)))

  const z = s * s
  const tail = 0.272728123808534 + z * (0.23066074577556175 + z * 0.20697501780033842)
  const series =
    z * z * (0.5999999999999946 + z * (0.4285714285785502 + z * (0.33333332981837743 + z * tail))) +
    sLow * (sHigh + s)
  const tHigh = head(3 + sHigh * sHigh + series)
  const tLow = series - (tHigh - 3 - sHigh * sHigh)

  const product = sHigh * tHigh
  const productRest = sLow * tHigh + tLow * s
  const pHigh = head(product + productRest)
  const pLow = productRest - (pHigh - product)
  const leading = SERIES_FACTOR_HIGH * pHigh
  const rest = SERIES_FACTOR_LOW * pHigh + pLow * SERIES_FACTOR + (isMiddle ? LOG2_1_5_LOW : 0)
  const offset = isMiddle ? LOG2_1_5_HIGH : 0
  const high = head(leading + rest + offset + twos)
  return [high, rest - (high - twos - offset - leading)]
}

/** 2 to the power of `high + low`. */
function exp2(high: number, low: number): number {
  const sum = low + high
  if (sum > 1025 || sum < -1075) return sum > 0 ? Infinity : 0
  const size = Math.abs(head(sum))
  const twos = size > 0.5 ? Math.floor(size + 0.5) * (sum < 0 ? -1 : 1) : 0
  const t = head(low + (high - twos))
  const leading = t * LN2_HIGH
  const rest = (low - (t - (high - twos))) * Math.LN2 + t * LN2_LOW
  const r = leading + rest
  const error = rest - (r - leading)
  const c = r - expSeries(r)
  return scaled(1 - ((r * c) / (c - 2 - (error + r * error)) - r), twos)
}

function positivePower(base: number, exponent: number): number {
  if (base === 1) return Math.abs(exponent) < Infinity ? 1 : NaN
  const isHuge = Math.abs(exponent) > 2147485695
  if (base === 0 || base === Infinity || Math.abs(exponent) > 1e20 || (isHuge && Math.abs(base - 1) > 1e-6))
    return base > 1 === exponent > 0 ? Infinity : 0
  const [high, low] = isHuge ? log2NearOne(base) : log2InParts(base)
  const leading = head(exponent)
  return exp2(leading * high, (exponent - leading) * high + exponent * low)
}

export function pow(x: number, y: number): number {
  const base = +x
  const exponent = +y
  if (exponent === 0) return 1
  if (base !== base || exponent !== exponent) return NaN
  if (exponent === 1) return base
  if (exponent === 2) return base * base
  if (exponent === -1) return 1 / base
  if (exponent === 0.5 && base >= 0) return sqrt(base)
  if (base >= 0) return positivePower(base, exponent)
  const isWhole = Math.floor(exponent) === exponent
  if (!isWhole && base > -Infinity) return NaN
  const size = positivePower(-base, exponent)
  return isWhole && Math.floor(exponent / 2) !== exponent / 2 ? -size : size
}
