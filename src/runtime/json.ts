// The VM's own `JSON.stringify` cuts fractions short, garbles all but ASCII, and knows nothing of getters or the order of keys.
import { get, indexNamed } from "./members"
import { keys } from "./object"
import { named } from "./operators"
import { quote } from "./quote"
import { repeat } from "./string"

const MAX_INDENT = 10

/** Returns nothing for what JSON leaves out. `margin` starts a line at this depth, if there are lines. */
function write(value: unknown, indent: string, margin: string, parents: unknown[]): string | undefined {
  const toJSON = (value as { toJSON?(): unknown })?.toJSON
  if (toJSON) value = toJSON()
  if (value === undefined || typeof value === "function") return undefined
  if (typeof value === "number") return Math.abs(value) < Infinity ? `${+value}` : "null"
  if (typeof value === "string") return quote(value, '"')
  if (typeof value !== "object" || value === null) return "" + value
  for (const parent of parents)
    if (parent === value) throw new TypeError("Converting circular structure to JSON")

  const path = [...parents, value]
  const inner = margin + indent
  let body = ""
  if (value instanceof Buffer) return write({ type: "Buffer", data: bytesOf(value) }, indent, margin, path)
  if (Array.isArray(value)) {
    for (const item of value) body += (body ? "," : "") + inner + (write(item, indent, inner, path) ?? "null")
    return body ? "[" + body + margin + "]" : "[]"
  }
  for (const key of keys(value)) {
    const text = write(get(value, indexNamed(key) as string), indent, inner, path)
    if (text) body += (body ? "," : "") + inner + quote(key, '"') + (indent ? ": " : ":") + text
  }
  return body ? "{" + body + margin + "}" : "{}"
}

function bytesOf(buffer: Buffer): number[] {
  const bytes: number[] = []
  for (let index = 0; index < buffer.length; index++) bytes.push(buffer[index])
  return bytes
}

export function stringify(value: unknown, replacer?: null, space?: number | string): string | undefined {
  if (replacer != null) throw new TypeError("the device's JSON.stringify takes no replacer")
  const indent = (typeof space === "string" ? space : repeat(" ", space > 0 ? space : 0)).slice(0, MAX_INDENT)
  return write(value, indent, indent ? "\n" : "", [])
}

export function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw named(error as Error)
  }
}
