// Numbers to and from decimal text. The VM writes only seven digits of a fraction, and reads too much.
import * as ds from "@devicescript/core"
import { trim } from "./spaces"

/** Digits are worked in groups of five, so that products stay within 32 bits. */
const GROUP = 100000
const MAX_FACTOR = 4096
const MAX_PLAIN_DIGITS = 21
const MAX_LEADING_ZEROS = 6

/** A positive number as 0.digits × 10 to the power of `point`. */
export interface Decimal {
  digits: string
  point: number
}

export function zeros(count: number): string {
  let text = ""
  for (; count > 0; count--) text += "0"
  return text
}

/** `groups` has the lowest first. */
function multiplyAndAdd(groups: number[], factor: number, carry: number): void {
  for (let index = 0; index < groups.length || carry; index++) {
    carry += (groups[index] | 0) * factor
    groups[index] = carry % GROUP
    carry = Math.idiv(carry, GROUP)
  }
}

/** Every digit of a positive number. */
export function exactDecimal(value: number): Decimal {
  // First as a whole number times a power of two.
  let twos = 0
  for (; value >= 9007199254740992; twos++) value /= 2
  for (; value !== Math.floor(value); twos--) value *= 2
  const groups: number[] = []
  for (let unit = 281474976710656; unit >= 1; unit /= MAX_FACTOR) {
    const part = Math.floor(value / unit)
    multiplyAndAdd(groups, MAX_FACTOR, part)
    value -= part * unit
  }
  // Halving is multiplying by five and moving the point.
  for (let left = Math.abs(twos); left > 0;) {
    let factor = 1
    for (; left > 0 && factor < MAX_FACTOR; left--) factor *= twos < 0 ? 5 : 2
    multiplyAndAdd(groups, factor, 0)
    // A very large or small number takes more opcodes than the VM allows at once.
    if (groups.length > 32) void ds.sleep(0)
  }
  let digits = "" + groups[groups.length - 1]
  for (let index = groups.length - 2; index >= 0; index--) digits += ("" + (GROUP + groups[index])).slice(1)
  return { digits, point: digits.length + (twos < 0 ? twos : 0) }
}

/** Cut to `count` digits, and raised by one in the last of them if `up`. */
export function shortened({ digits, point }: Decimal, count: number, up: boolean): Decimal {
  while (count > 0 && digits[count - 1] === (up ? "9" : "0")) count--
  if (!up) return { digits: digits.slice(0, count), point }
  if (!count) return { digits: "1", point: point + 1 }
  return { digits: digits.slice(0, count - 1) + (+digits[count - 1] + 1), point }
}

function valueOf({ digits, point }: Decimal): number {
  return +("0." + digits + "e" + point)
}

/** The fewest digits that read back as the same number, and the nearest of those. */
function shortestDecimal(value: number): Decimal {
  const exact = exactDecimal(value)
  const { digits } = shortened(exact, exact.digits.length, false)
  for (let count = 1; count < digits.length; count++) {
    const isTie = count === digits.length - 1 && digits[count] === "5"
    const up = isTie ? (+digits[count - 1] & 1) === 1 : +digits[count] >= 5
    const nearer = shortened(exact, count, up)
    if (valueOf(nearer) === value) return nearer
    const farther = shortened(exact, count, !up)
    if (valueOf(farther) === value) return farther
  }
  return { digits, point: exact.point }
}

export function numberToText(value: number): string {
  if (value === (value | 0) || !(Math.abs(value) < Infinity)) return "" + value
  if (value < 0) return "-" + numberToText(-value)
  // Most fractions in a game are short, and then the VM's own text is right.
  const plain = "" + value
  if (value >= 0.001 && value < 1e6 && +plain === value) return plain
  const { digits, point } = shortestDecimal(value)
  if (point > MAX_PLAIN_DIGITS || point <= -MAX_LEADING_ZEROS)
    return (
      digits[0] + (digits.length > 1 ? "." : "") + digits.slice(1) + (point > 0 ? "e+" : "e") + (point - 1)
    )
  if (point <= 0) return "0." + zeros(-point) + digits
  if (point >= digits.length) return digits + zeros(point - digits.length)
  return digits.slice(0, point) + "." + digits.slice(point)
}

export const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"

/** Where the digits from `start` on end. */
export function digitsEnd(text: string, start: number, radix: number): number {
  while (start < text.length && DIGITS.slice(0, radix).indexOf(text[start].toLowerCase()) >= 0) start++
  return start
}

export function digitsValue(digits: string, radix: number): number {
  if (!digits) return NaN
  if (radix === 10) return +digits
  let value = 0
  for (const digit of digits) value = value * radix + DIGITS.indexOf(digit.toLowerCase())
  return value
}

export function signEnd(text: string, start: number): number {
  return text[start] === "+" || text[start] === "-" ? start + 1 : start
}

/** The length of the decimal number that the text starts with, or 0. */
export function numberLength(text: string): number {
  const start = signEnd(text, 0)
  if (text.slice(start, start + 8) === "Infinity") return start + 8
  const whole = digitsEnd(text, start, 10)
  const end = text[whole] === "." ? digitsEnd(text, whole + 1, 10) : whole
  if (whole === start && end <= whole + 1) return 0
  if (text[end] !== "e" && text[end] !== "E") return end
  const exponent = signEnd(text, end + 1)
  const last = digitsEnd(text, exponent, 10)
  return last > exponent ? last : end
}

export function textToNumber(padded: string): number {
  const text = trim(padded)
  if (!text) return 0
  const prefix = text.slice(0, 2).toLowerCase()
  const radix = prefix === "0x" ? 16 : prefix === "0o" ? 8 : prefix === "0b" ? 2 : 0
  if (radix) return digitsEnd(text, 2, radix) === text.length ? digitsValue(text.slice(2), radix) : NaN
  return numberLength(text) === text.length ? +text : NaN
}
