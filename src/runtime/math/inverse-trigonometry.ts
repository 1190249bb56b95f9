import { head, highWord } from "./doubles"
import { sqrt } from "./roots"

const QUARTER_TURN = Math.PI / 2
/** What the double above lacks. */
const QUARTER_TURN_REST = 6.123233995736766e-17

/** `x` less the arctangent of a small `x`. */
function atanSeries(x: number): number {
  const z = x * x
  const w = z * z
  const oddTail = 0.06661073137387531 + w * (0.049768779946159324 + w * 0.016285820115365782)
  const odd = z * (0.3333333333333293 + w * (0.14285714272503466 + w * (0.09090887133436507 + w * oddTail)))
  const evenTail = -0.0769187620504483 + w * (-0.058335701337905735 + w * -0.036531572744216916)
  const even = w * (-0.19999999999876483 + w * (-0.11111110405462356 + w * evenTail))
  return x * (odd + even)
}

/** A known angle, in two parts, plus the arctangent of a small `x`. */
function atanFrom(high: number, low: number, x: number): number {
  return high - (atanSeries(x) - low - x)
}

export function atan(slope: number): number {
  if (!(slope >= 0)) return slope < 0 ? -atan(-slope) : NaN
  if (slope < 0.4375) return slope - atanSeries(slope)
  if (slope < 0.6875)
    return atanFrom(0.4636476090008061, 2.2698777452961687e-17, (2 * slope - 1) / (2 + slope))
  if (slope < 1.1875) return atanFrom(QUARTER_TURN / 2, QUARTER_TURN_REST / 2, (slope - 1) / (slope + 1))
  if (slope < 2.4375)
    return atanFrom(0.982793723247329, 1.3903311031230998e-17, (slope - 1.5) / (1 + 1.5 * slope))
  return atanFrom(QUARTER_TURN, QUARTER_TURN_REST, -1 / slope)
}

export function atan2(y: number, x: number): number {
  if (y < 0) return -atan2(-y, x)
  if (!(y >= 0) || +x !== +x) return NaN
  if (+y === 0) return x < 0 ? Math.PI : 0
  if (+x === 0 || (highWord(+y) - highWord(Math.abs(+x))) >> 20 > 60) return QUARTER_TURN
  const slope = y === Math.abs(x) ? 1 : Math.abs(y / x)
  return x < 0 ? Math.PI - (atan(slope) - 2 * QUARTER_TURN_REST) : atan(slope)
}

/** For `z` the square of a small x, the arcsine of x is x + x × this. */
function asinSeries(z: number): number {
  const tail = -0.04005553450067941 + z * (0.0007915349942898145 + z * 3.479331075960212e-5)
  const above = z * (0.16666666666666666 + z * (-0.3255658186224009 + z * (0.20121253213486293 + z * tail)))
  const belowTail = -0.6882839716054533 + z * 0.07703815055590194
  return above / (1 + z * (-2.403394911734414 + z * (2.0209457602335057 + z * belowTail)))
}

export function asin(sine: number): number {
  if (sine < 0) return -asin(-sine)
  if (!(sine <= 1)) return NaN
  if (sine < 0.5) return sine + sine * asinSeries(sine * sine)
  // Through the sine of half of what is left of a quarter turn.
  const square = (1 - sine) * 0.5
  const root = sqrt(square)
  if (highWord(+sine) >= 0x3fef3333)
    return QUARTER_TURN - (2 * (root + root * asinSeries(square)) - QUARTER_TURN_REST)
  const leading = head(root)
  const rest = (square - leading * leading) / (root + leading)
  const correction = 2 * root * asinSeries(square) - (QUARTER_TURN_REST - 2 * rest)
  return QUARTER_TURN / 2 - (correction - (QUARTER_TURN / 2 - 2 * leading))
}

export function acos(cosine: number): number {
  if (!(Math.abs(cosine) <= 1)) return NaN
  if (Math.abs(cosine) < 0.5)
    return QUARTER_TURN - (cosine - (QUARTER_TURN_REST - cosine * asinSeries(cosine * cosine)))
  if (cosine === 1) return 0
  const square = (1 - Math.abs(cosine)) * 0.5
  const root = sqrt(square)
  if (cosine < 0) return Math.PI - 2 * (root + (asinSeries(square) * root - QUARTER_TURN_REST))
  const leading = head(root)
  return 2 * (leading + (asinSeries(square) * root + (square - leading * leading) / (root + leading)))
}
