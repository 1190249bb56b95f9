// JavaScript's conversions between types. The build calls these on values that it knows nothing of.
import { numberToText, textToNumber } from "./decimal"

interface Convertible {
  valueOf?(): unknown
  toString?(): unknown
}

/** The VM writes whole numbers exactly up to about here. */
const LARGEST_PLAIN_NUMBER = 9e14

/** For a number that grows only by sums, and so spares the image the code for every number. */
export function wholeToText(value: number): string {
  const size = Math.abs(value)
  if (size > LARGEST_PLAIN_NUMBER && size < Infinity) throw new RangeError("too large a number to show")
  return "" + value
}

export function primitiveToText(value: unknown): string {
  return typeof value === "number" ? numberToText(value) : "" + value
}

export function toText(value: unknown): string {
  if (typeof value === "function") throw new TypeError("a function has no text on the device")
  if (typeof value !== "object" || value === null) return primitiveToText(value)
  if (Array.isArray(value)) {
    let text = ""
    for (let index = 0; index < value.length; index++)
      text += (index ? "," : "") + (value[index] == null ? "" : toText(value[index]))
    return text
  }
  const object = value as Convertible
  if (object.toString) return toText(object.toString())
  if (!(value instanceof Error)) return "[object Object]"
  return value.message ? value.name + ": " + value.message : value.name
}

export function toPrimitive(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value
  const object = value as Convertible
  return object.valueOf ? object.valueOf() : toText(value)
}

export function primitiveToNumber(value: unknown): number {
  return typeof value === "string" ? textToNumber(value) : +value
}

export function toNumber(value: unknown): number {
  return primitiveToNumber(toPrimitive(value))
}

/** Below, at or above 0. */
export function compareStrings(a: string, b: string): number {
  const length = a.length < b.length ? a.length : b.length
  for (let index = 0; index < length; index++) {
    const difference = a.charCodeAt(index) - b.charCodeAt(index)
    if (difference) return difference
  }
  return a.length - b.length
}
