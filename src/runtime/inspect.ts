// How `console.log` shows an array or an object: as Node does, but on one line and without class names.
import { primitiveToText } from "./convert"
import type { Fields } from "./members"
import { keys } from "./object"
import { quote } from "./quote"

const MAX_DEPTH = 2

function quoted(text: string): string {
  return quote(text, text.indexOf("'") >= 0 && text.indexOf('"') < 0 ? '"' : "'")
}

function isName(key: string): boolean {
  for (const letter of key.toLowerCase()) {
    if ("abcdefghijklmnopqrstuvwxyz_0123456789".indexOf(letter) < 0) return false
  }
  return key !== "" && !(+key[0] >= 0)
}

function show(value: unknown, depth: number): string {
  if (typeof value === "string") return depth ? quoted(value) : value
  if (typeof value === "function") return "[Function]"
  if (typeof value !== "object" || value === null) return primitiveToText(value)
  if (value instanceof Error) return value.name + ": " + value.message
  let body = ""
  if (value instanceof Buffer) {
    const digits = value.toString("hex")
    for (let at = 0; at < digits.length; at += 2) body += (at ? " " : "") + digits.slice(at, at + 2)
    return "<Buffer " + body + ">"
  }
  if (Array.isArray(value)) {
    if (depth > MAX_DEPTH && value.length) return "[Array]"
    for (const item of value) body += (body ? ", " : " ") + show(item, depth + 1)
    return body ? "[" + body + " ]" : "[]"
  }
  for (const key of keys(value)) {
    if (depth > MAX_DEPTH) return "[Object]"
    body +=
      (body ? ", " : " ") + (isName(key) ? key : quoted(key)) + ": " + show((value as Fields)[key], depth + 1)
  }
  return body ? "{" + body + " }" : "{}"
}

export function inspect(value: unknown): string {
  return show(value, 0)
}

export function inspectAll(values: unknown[]): string {
  let text = ""
  for (let index = 0; index < values.length; index++) text += (index ? " " : "") + show(values[index], 0)
  return text
}
