// What the VM's own functions and methods give.
import ts from "typescript"
import { Dialect } from "../syntax/unit"
import type { Arguments, Frame } from "./analysis"
import { MATH_NATIVES, numeric } from "./arithmetic"
import { escape, itemsOf } from "./members"
import { NOTHING, type Site, type Value } from "./model"
import {
  ANY_NUMBER,
  BOOLEAN,
  INT32,
  isOnly,
  join,
  joinAll,
  Kind,
  LENGTH,
  may,
  MISSING,
  NUMBER,
  ofKind,
  ofSite,
  STRING,
  UNDEFINED,
  whole,
} from "./values"

const BUFFER = ofKind(Kind.Buffer)
const POSITION = whole(-1, 0xffff)

const RESULTS: Record<string, Value> = {
  "Array.isArray": BOOLEAN,
  "Buffer.alloc": BUFFER,
  "Buffer.concat": BUFFER,
  "Buffer.from": BUFFER,
  "JSON.stringify": STRING,
  "String.fromCharCode": STRING,
  isNaN: BOOLEAN,
}

/** For a global function, by a name such as `Math.floor`. */
export function callNative(
  frame: Frame,
  title: string,
  { values, more = NOTHING }: Arguments,
  at: ts.Node,
): Value {
  const { analysis, context } = frame
  const { heap } = analysis
  const arrayOf = (items: Value): Value => {
    const site = analysis.siteAt(at, context, "array")
    heap.write(site.items, items)
    return ofSite(site)
  }
  const [owner, method] = title.split(".")
  if (owner === "Math") {
    const [a, b] = [0, 1].map((index) => numeric(values[index] ?? join(more, UNDEFINED)))
    return MATH_NATIVES[method]?.(a, b) ?? ANY_NUMBER
  }
  if (owner === "console") return UNDEFINED
  if (title.endsWith("Error")) {
    const site = analysis.siteAt(at, context, "object")
    site.parent = analysis.error
    return ofSite(site)
  }
  if (title === "Array") {
    const isLength = values.length === 1 && may(values[0], NUMBER | Kind.Foreign)
    return arrayOf(
      join(
        isLength ? ofKind(Kind.Hole) : NOTHING,
        isLength && isOnly(values[0], NUMBER) ? NOTHING : joinAll([...values, more]),
      ),
    )
  }
  if (title === "Object.keys") return arrayOf(STRING)
  if (title === "Object.values")
    return arrayOf(
      joinAll(values[0].sites.flatMap((site) => [heap.read(site.anyField), heap.read(site.items)])),
    )
  if (title === "JSON.parse") return parsed(frame)
  return RESULTS[title] ?? escape(frame, values, at)
}

/** Anything that JSON can hold. */
function parsed({ analysis }: Frame): Value {
  const sites = (["array", "object"] as const).map((kind) =>
    analysis.siteAt(`JSON ${kind}`, analysis.root, kind),
  )
  const value = joinAll([ANY_NUMBER, ofKind(Kind.String | Kind.Boolean | Kind.Null), ...sites.map(ofSite)])
  for (const site of sites) analysis.heap.write(site.items, value)
  return value
}

export function callArrayNative(
  frame: Frame,
  array: Site,
  method: string,
  { values, more = NOTHING }: Arguments,
): Value {
  const { heap } = frame.analysis
  if (method === "push") heap.write(array.items, joinAll([...values, more]))
  if (method === "pushRange") {
    const source = values[0]
    heap.write(
      array.items,
      frame.module.dialect === Dialect.Runtime
        ? joinAll(source.sites.map(({ items }) => heap.read(items)))
        : itemsOf(frame, source),
    )
  }
  // A copy holds what the original does, so one site serves for both.
  return method === "slice" ? ofSite(array) : method === "join" ? STRING : LENGTH
}

export function callStringNative(method: string): Value {
  return method === "charCodeAt" ? LENGTH : method === "indexOf" ? POSITION : STRING
}

export function callBufferNative(method: string, call: ts.CallExpression): Value {
  if (method === "getAt") return join(numberIn((call.arguments[1] as ts.StringLiteral)?.text), MISSING)
  if (method === "indexOf" || method === "lastIndexOf") return POSITION
  return method === "toString" ? STRING : method === "slice" || method === "concat" ? BUFFER : UNDEFINED
}

const FORMATS: Record<string, Value> = {
  u8: whole(0, 0xff),
  i8: whole(-0x80, 0x7f),
  u16: whole(0, 0xffff),
  i16: whole(-0x8000, 0x7fff),
  u32: whole(0, 0xffffffff),
  i32: INT32,
}

const numberIn = (format: string): Value => FORMATS[format] ?? ANY_NUMBER
