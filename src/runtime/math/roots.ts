import { fromWords, highWord, lowWord, squareError } from "./doubles"

const TWO_TO_100 = 1.2676506002282294e30

/** Rounded to the nearest double, whatever the board's `pow` gives. */
export function sqrt(value: number): number {
  if (!(value > 0 && value < Infinity)) return value >= 0 ? +value : NaN
  if (value > 1e200) return sqrt(value / TWO_TO_100 / TWO_TO_100) * TWO_TO_100
  if (value < 1e-200) return sqrt(value * TWO_TO_100 * TWO_TO_100) / TWO_TO_100
  const root = Math.pow(value, 0.5)
  const step = (value - root * root - squareError(root)) / (2 * root)
  // Newton's step always overshoots a little, which decides a tie.
  return root + (step - Math.abs(step) * 2.220446049250313e-16)
}

export function hypot(...values: number[]): number {
  let largest = 0
  for (const value of values) if (Math.abs(value) > largest) largest = Math.abs(value)
  if (largest === Infinity) return largest
  // A compensated sum of squares, scaled so that none overflows.
  let sum = 0
  let error = 0
  for (const value of values) {
    if (+value !== +value) return NaN
    const part = largest > 0 ? value / largest : +value
    const term = part * part - error
    const next = sum + term
    error = next - sum - term
    sum = next
  }
  return sqrt(sum) * largest
}

export function cbrt(value: number): number {
  if (value < 0) return -cbrt(-value)
  if (!(value > 0 && value < Infinity)) return +value
  // A third of the exponent gives 5 bits, a polynomial 23, and one step of Halley's method all of them.
  const guess = fromWords(Math.idiv(highWord(value), 3) + 715094163, 0)
  const r = guess * guess * (guess / value)
  const better =
    guess *
    (1.87595182427177 +
      r * (-1.8849797954337717 + r * 1.6214297201053545) +
      r * r * r * (-0.758397934778766 + r * 0.14599619288661245))
  const low = lowWord(better)
  const root = fromWords(highWord(better) + (low < 0 ? 1 : 0), (low ^ 0x80000000) & 0xc0000000)
  const ratio = value / (root * root)
  return root + root * ((ratio - root) / (root + root + ratio))
}
