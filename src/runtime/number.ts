// Number's functions, and the methods of a number.
import { DIGITS, exactDecimal, numberToText, shortened, zeros } from "./decimal"
import { remainder } from "./operators"
import { integer } from "./positions"

export { parseFloat, parseInt } from "./global"

const MAX_SAFE_INTEGER = 9007199254740991

export function isFinite(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) < Infinity
}

export function isInteger(value: unknown): boolean {
  return isFinite(value) && Math.floor(value as number) === value
}

export function isSafeInteger(value: unknown): boolean {
  return isInteger(value) && Math.abs(value as number) <= MAX_SAFE_INTEGER
}

export function isNaN(value: unknown): boolean {
  return value !== value
}

export function toString(value: number, radix: number = 10): string {
  if (radix === 10) return `${value}`
  if (radix !== (radix | 0) || radix < 2 || radix > DIGITS.length)
    throw new RangeError("toString() radix must be between 2 and 36")
  if (!isSafeInteger(value)) throw new RangeError("only a whole number can be shown in another radix")
  if (value < 0) return "-" + toString(-value, radix)
  const digit = remainder(value, radix)
  return (value < radix ? "" : toString((value - digit) / radix, radix)) + DIGITS[digit]
}

export function toFixed(value: number, decimals?: number): string {
  const places = integer(decimals)
  if (places < 0 || places > 100) throw new RangeError("toFixed() digits argument must be between 0 and 100")
  if (!(Math.abs(value) < 1e21)) return numberToText(value)
  if (value < 0) return "-" + toFixed(-value, places)
  let digits = ""
  const exact = value > 0 ? exactDecimal(value) : undefined
  if (exact && exact.point + places >= 0) {
    const count = exact.point + places
    const rounded = shortened(exact, count, +exact.digits[count] >= 5)
    digits = rounded.digits + zeros(rounded.point + places - rounded.digits.length)
  }
  digits = zeros(places + 1 - digits.length) + digits
  return places ? digits.slice(0, -places) + "." + digits.slice(-places) : digits
}
