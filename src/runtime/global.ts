// JavaScript's global functions.
import { digitsEnd, digitsValue, numberLength, signEnd } from "./decimal"
import { trimStart } from "./spaces"

export function parseFloat(value: string): number {
  const text = trimStart(`${value}`)
  return +text.slice(0, numberLength(text))
}

export function parseInt(value: string, base?: number): number {
  const text = trimStart(`${value}`)
  let start = signEnd(text, 0)
  let radix = base | 0
  if ((!radix || radix === 16) && text.slice(start, start + 2).toLowerCase() === "0x") {
    start += 2
    radix = 16
  }
  radix ||= 10
  if (radix < 2 || radix > 36) return NaN
  const size = digitsValue(text.slice(start, digitsEnd(text, start, radix)), radix)
  return text[0] === "-" ? -size : size
}

export function isNaN(value: number): boolean {
  return +value !== +value
}

export function isFinite(value: number): boolean {
  return Math.abs(value) < Infinity
}
