// String's methods and functions.
import { clamped, integer, itemIndex, relative, relativeEnd } from "./positions"

export { trim, trimEnd, trimStart } from "./spaces"

type Replacement = string | ((found: string, index: number, text: string) => unknown)

export function fromCharCode(...codes: number[]): string {
  let text = ""
  for (const code of codes) {
    if ((code & 0xf800) === 0xd800) throw new RangeError("the device has no characters past U+FFFF")
    text += String.fromCharCode(code & 0xffff)
  }
  return text
}

export function at(text: string, index: number): string | undefined {
  return text[itemIndex(index, text.length)]
}

export function charAt(text: string, index: number): string {
  return (index <= -1 ? undefined : text[clamped(index, text.length)]) ?? ""
}

export function charCodeAt(text: string, index: number): number {
  return index <= -1 || index >= text.length ? NaN : text.charCodeAt(index)
}

export function slice(text: string, start?: number, end?: number): string {
  const length = text.length
  return text.slice(relative(start, length), relativeEnd(end, length))
}

export function substring(text: string, start: number, end?: number): string {
  const length = text.length
  const from = clamped(start, length)
  const to = end === undefined ? length : clamped(end, length)
  return from < to ? text.slice(from, to) : text.slice(to, from)
}

export function indexOf(text: string, wanted: string, start?: number): number {
  const from = clamped(start, text.length)
  return wanted === "" ? from : text.indexOf(`${wanted}`, from)
}

export function lastIndexOf(text: string, wanted: string, start?: number): number {
  let index = +start === +start ? clamped(start, text.length) : text.length
  while (index >= 0 && text.slice(index, index + wanted.length) !== wanted) index--
  return index
}

export function includes(text: string, wanted: string, start?: number): boolean {
  return indexOf(text, wanted, start) >= 0
}

export function startsWith(text: string, wanted: string, start?: number): boolean {
  const from = clamped(start, text.length)
  return text.slice(from, from + wanted.length) === wanted
}

export function endsWith(text: string, wanted: string, end?: number): boolean {
  const to = end === undefined ? text.length : clamped(end, text.length)
  return to >= wanted.length && text.slice(to - wanted.length, to) === wanted
}

export function concat(text: string, ...parts: string[]): string {
  for (const part of parts) text += `${part}`
  return text
}

export function repeat(text: string, count: number): string {
  let left = integer(count)
  if (left < 0 || left === Infinity) throw new RangeError("Invalid count value")
  let result = ""
  for (; left > 0; left--) result += text
  return result
}

function padding(length: number, filler: string): string {
  return length > 0 && filler ? repeat(filler, length / filler.length + 1).slice(0, length) : ""
}

export function padStart(text: string, length: number, filler: string = " "): string {
  return padding(integer(length) - text.length, filler) + text
}

export function padEnd(text: string, length: number, filler: string = " "): string {
  return text + padding(integer(length) - text.length, filler)
}

export function split(text: string, separator?: string, limit?: number): string[] {
  const parts: string[] = []
  if (separator === "") {
    for (const letter of text) parts.push(letter)
  } else {
    let start = 0
    for (let end; separator !== undefined && (end = text.indexOf(separator, start)) >= 0;) {
      parts.push(text.slice(start, end))
      start = end + separator.length
    }
    parts.push(text.slice(start))
  }
  return limit >= 0 && limit < parts.length ? parts.slice(0, limit) : parts
}

/** What stands in for the match at `index`, with the patterns that start with $ filled in. */
function substitute(text: string, found: string, index: number, replacement: Replacement): string {
  if (typeof replacement === "function") return `${replacement(found, index, text)}`
  const fills = ["$", found, text.slice(0, index), text.slice(index + found.length)]
  let result = ""
  for (let at = 0; at < replacement.length; at++) {
    const pattern = replacement[at] === "$" ? "$&`'".indexOf(replacement[at + 1]) : -1
    result += pattern < 0 ? replacement[at] : fills[pattern]
    if (pattern >= 0) at++
  }
  return result
}

export function replace(text: string, wanted: string, replacement: Replacement): string {
  const index = indexOf(text, wanted)
  if (index < 0) return text
  return (
    text.slice(0, index) + substitute(text, wanted, index, replacement) + text.slice(index + wanted.length)
  )
}

export function replaceAll(text: string, wanted: string, replacement: Replacement): string {
  let result = ""
  let start = 0
  for (let next = 0, index; next <= text.length && (index = indexOf(text, wanted, next)) >= 0;) {
    result += text.slice(start, index) + substitute(text, wanted, index, replacement)
    start = index + wanted.length
    next = wanted ? start : start + 1
  }
  return result + text.slice(start)
}

/** The VM knows the cases of ASCII alone. This adds Latin-1's, and stops at any other script that has cases. */
function withCase(text: string, firstChanged: number, shift: number): string {
  if (text.byteLength === text.length) return text
  let result = ""
  for (const letter of text) {
    const code = letter.charCodeAt(0)
    const isSymbol = code < 0x100 || (code >= 0x2190 && code < 0x2400) || (code >= 0x2500 && code < 0x2c00)
    if (!isSymbol || code === 0xb5 || code === 0xdf || code === 0xff)
      throw new RangeError("the device cannot change the case of " + letter)
    const changes = code >= firstChanged && code < firstChanged + 31 && (code | 32) !== 0xf7
    result += changes ? String.fromCharCode(code + shift) : letter
  }
  return result
}

export function toUpperCase(text: string): string {
  return withCase(text.toUpperCase(), 0xe0, -32)
}

export function toLowerCase(text: string): string {
  return withCase(text.toLowerCase(), 0xc0, 32)
}
