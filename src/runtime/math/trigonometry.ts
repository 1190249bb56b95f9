import { exponentOf, fromWords, head, highWord } from "./doubles"
import { reduceLarge } from "./large-angles"

// A quarter turn, in parts of 33 bits. Each part's rest is all that follows it.
const QUARTER_1 = 1.5707963267341256
const QUARTER_1_REST = 6.077100506506192e-11
const QUARTER_2 = 6.077100506303966e-11
const QUARTER_2_REST = 2.0222662487959506e-21
const QUARTER_3 = 2.0222662487111665e-21
const QUARTER_3_REST = 8.4784276603689e-32
const QUARTERS_A_RADIAN = 0.6366197723675814

// What `reduce` leaves of an angle, within an eighth of a turn of zero, as a number and its rounding error.
let angle = 0
let angleError = 0

/** Takes whole quarter turns from a positive angle, and returns how many, from 0 to 3. */
function reduce(size: number): number {
  const high = highWord(size)
  if (high > 0x413921fb) {
    const large = reduceLarge(size)
    angle = large.angle
    angleError = large.error
    return large.quarters
  }
  const quarters = high <= 0x3fe921fb ? 0 : Math.floor(size * QUARTERS_A_RADIAN + 0.5)
  let rest = size - quarters * QUARTER_1
  let tail = quarters * QUARTER_1_REST
  // Near a multiple of a quarter turn the leading bits cancel, and another part is needed.
  for (let round = 0; quarters && round < 2; round++) {
    if (exponentOf(size) - exponentOf(Math.abs(rest - tail)) <= (round ? 49 : 16)) break
    const before = rest
    const part = quarters * (round ? QUARTER_3 : QUARTER_2)
    rest -= part
    tail = quarters * (round ? QUARTER_3_REST : QUARTER_2_REST) - (before - rest - part)
  }
  angle = rest - tail
  angleError = rest - angle - tail
  return quarters & 3
}

function reducedSine(isUnreduced: boolean): number {
  const z = angle * angle
  const cube = z * angle
  const tail = 2.7557313707070068e-6 + z * (-2.5050760253406863e-8 + z * 1.58969099521155e-10)
  const series = 0.00833333333332249 + z * (-0.0001984126982985795 + z * tail)
  const first = -0.16666666666666632
  if (highWord(Math.abs(angle)) < 0x3e400000) return angle
  if (isUnreduced) return angle + cube * (first + z * series)
  return angle - (z * (0.5 * angleError - cube * series) - angleError - cube * first)
}

function reducedCosine(): number {
  const z = angle * angle
  const tail = -2.7557314351390663e-7 + z * (2.087572321298175e-9 + z * -1.1359647557788195e-11)
  const series =
    z * (0.0416666666666666 + z * (-0.001388888888887411 + z * (2.480158728947673e-5 + z * tail)))
  // Part of half the square is taken from 1 exactly.
  const high = highWord(Math.abs(angle))
  const exact = high < 0x3fd33333 ? 0 : high > 0x3fe90000 ? 0.28125 : fromWords(high - 0x200000, 0)
  return 1 - exact - (0.5 * z - exact - (z * series - angle * angleError))
}

/** The sine of a positive angle and some more quarter turns. */
function sineOf(size: number, moreQuarters: number): number {
  if (!(size < Infinity)) return NaN
  const quarters = reduce(size) + moreQuarters
  const value = quarters & 1 ? reducedCosine() : reducedSine(angle === size)
  return quarters & 2 ? -value : value
}

export function sin(radians: number): number {
  return radians < 0 ? sineOf(-radians, 2) : sineOf(+radians, 0)
}

export function cos(radians: number): number {
  return sineOf(Math.abs(+radians), 1)
}

/** With `isInverted`, minus the cotangent. */
function reducedTangent(isInverted: boolean): number {
  const sign = angle < 0 ? -1 : 1
  // A steep angle is worked from its distance to an eighth of a turn.
  const isSteep = highWord(sign * angle) >= 0x3fe59428
  const x = isSteep ? Math.PI / 4 - sign * angle + (3.061616997868383e-17 - sign * angleError) : angle
  const error = isSteep ? 0 : angleError
  const isTiny = highWord(sign * angle) < 0x3e300000
  if (isTiny && !isInverted) return angle
  const z = isTiny ? 0 : x * x
  const w = z * z
  const oddTail = 0.0005880412408202641 + w * (7.817944429395571e-5 + w * -1.8558637485527546e-5)
  const odd = 0.13333333333320124 + w * (0.021869488294859542 + w * (0.0035920791075913124 + w * oddTail))
  const evenTail = 0.0002464631348184699 + w * (7.140724913826082e-5 + w * 2.590730518636337e-5)
  const even =
    z * (0.05396825397622605 + w * (0.0088632398235993 + w * (0.0014562094543252903 + w * evenTail)))
  const rest = error + z * (z * x * (odd + even) + error) + 0.3333333333333341 * (z * x)
  const tangent = x + rest
  if (isSteep) {
    const one = isInverted ? -1 : 1
    return sign * (one - 2 * (x - ((tangent * tangent) / (tangent + one) - rest)))
  }
  if (!isInverted) return tangent
  const inverse = -1 / tangent
  const leading = head(inverse)
  return leading + inverse * (1 + leading * head(tangent) + leading * (rest - (head(tangent) - x)))
}

export function tan(radians: number): number {
  if (radians < 0) return -tan(-radians)
  return radians < Infinity ? reducedTangent((reduce(+radians) & 1) === 1) : NaN
}
