// JavaScript's operators, for the operands that the VM gets wrong.
import { compareStrings, toNumber, toPrimitive, toText } from "./convert"

/** On the VM a number that is not a 32-bit integer is false. */
export function truthy(value: unknown): boolean {
  return value ? true : value !== false && Math.abs(value as number) > 0
}

/** For a bitwise operator, where the VM takes an infinity for 1. */
export function finite(value: number): number {
  return value === Infinity || value === -Infinity ? 0 : value
}

// The Pico's own arithmetic has no NaN: it takes one for an infinity, and gives an infinity in its place.

export function sum(a: number, b: number): number {
  return +a !== +a || +b !== +b || (Math.abs(a) === Infinity && a === -b) ? NaN : a + b
}

/** Where NaN would be kept. Allowing for it there would mean a check at every later step. */
export function absent(): never {
  throw new TypeError("arithmetic on undefined; check that the item or field is there")
}

export function difference(a: number, b: number): number {
  return sum(a, -b)
}

export function product(a: number, b: number): number {
  if (+a !== +a || +b !== +b) return NaN
  return (+a === 0 || +b === 0) && Math.abs(a + b) === Infinity ? NaN : a * b
}

export function ratio(a: number, b: number): number {
  const size = Math.abs(+a)
  if (size !== size || +b !== +b) return NaN
  return (size === 0 || size === Infinity) && size === Math.abs(+b) ? NaN : a / b
}

/** `%` for any numbers, by long division in binary, each step of which is exact. */
export function remainder(dividend: number, divisor: number): number {
  if (dividend === (dividend | 0) && divisor === (divisor | 0) && divisor) return dividend % divisor
  const unit = Math.abs(+divisor)
  let rest = Math.abs(+dividend)
  if (!(unit > 0 && rest < Infinity)) return NaN
  let part = unit
  while (part * 65536 <= rest) part *= 65536
  while (part * 2 <= rest) part *= 2
  for (; rest >= unit; part /= 2) if (rest >= part) rest -= part
  return dividend < 0 ? -rest : rest
}

/** `Math.idiv` for any numbers. */
export function quotient(dividend: number, divisor: number): number {
  return finite(dividend / divisor) | 0
}

export function lesser(a: number, b: number): number {
  return a <= b ? +a : a > b ? +b : NaN
}

export function greater(a: number, b: number): number {
  return a >= b ? +a : a < b ? +b : NaN
}

export function add(a: unknown, b: unknown): unknown {
  const left = toPrimitive(a)
  const right = toPrimitive(b)
  if (typeof left === "string" || typeof right === "string") return toText(left) + toText(right)
  return sum(left as number, right as number)
}

/** For `<` and its kin: below, at or above 0, or NaN where there is no order. */
export function orderOfPrimitives(a: number | string, b: number | string): number {
  if (typeof a === "string" && typeof b === "string") return compareStrings(a, b)
  return +a < +b ? -1 : +a > +b ? 1 : +a === +b ? 0 : NaN
}

export function order(a: unknown, b: unknown): number {
  const left = toPrimitive(a)
  const right = toPrimitive(b)
  if (typeof left === "string" && typeof right === "string") return compareStrings(left, right)
  return orderOfPrimitives(toNumber(left), toNumber(right))
}

export function isInstance(value: unknown, type: new () => object): boolean {
  if (typeof value !== "object" && typeof value !== "function") return false
  return value instanceof type || (type === Error && value instanceof SyntaxError)
}

/** Stands in for a variable that start-up has not reached yet. */
export function tooEarly(name: string): never {
  throw new Error("Cannot access '" + name + "' before initialization")
}

/** The VM's SyntaxError has no name. */
export function named(error: Error): Error {
  error.name ??= "SyntaxError"
  return error
}
