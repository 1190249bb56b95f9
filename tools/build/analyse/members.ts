// What reading, writing and converting an object can give or call.
import type ts from "typescript"
import { Dialect, getterName, MARK, setterName } from "../syntax/unit"
import { type Arguments, type Frame, functionUsesThis, withoutHoles } from "./analysis"
import { NOTHING, type Site, type Value } from "./model"
import {
  ANY_NUMBER,
  FOREIGN,
  isOnly,
  join,
  joinAll,
  Kind,
  LENGTH,
  may,
  MISSING,
  NULLISH,
  NUMBER,
  ofKind,
  ofSite,
  STRING,
  whole,
} from "./values"

const BYTE = whole(0, 255)
const HOLE = ofKind(Kind.Hole)

/** Calls each function that `callee` can be. */
export function callAll(frame: Frame, callee: Value, receiver: Value, args: Arguments, at: ts.Node): Value {
  const results = callee.sites
    .filter(({ code }) => code)
    .map((site) => frame.analysis.invoke(site, receiver, args, frame, at))
  return joinAll([...results, may(callee, Kind.Foreign) ? escape(frame, args.values, at) : NOTHING])
}

/** The firmware may call a function that it is given. */
export function escape(frame: Frame, values: Value[], at: ts.Node): Value {
  for (const site of values.flatMap(({ sites }) => sites).filter(({ code }) => code))
    frame.analysis.invoke(site, FOREIGN, { values: [], more: FOREIGN }, frame, at)
  return FOREIGN
}

/** The accessors of a site, for a key or for any. */
function accessorsOf(
  { analysis: { heap, unit } }: Frame,
  site: Site,
  key: string | undefined,
  nameOf: (key: string) => string,
): Value {
  const keys = key === undefined ? [...unit.accessors] : unit.accessors.has(key) ? [key] : []
  return joinAll(keys.map((name) => heap.stored(site, nameOf(name))))
}

/** `key` is a name, or what a computed key can be. */
export function readOfSite(frame: Frame, site: Site, key: string | Value, at: ts.Node): Value {
  const { heap } = frame.analysis
  const isRuntime = frame.module.dialect === Dialect.Runtime
  const name = typeof key === "string" ? key : undefined
  if (site.kind === "array") {
    if (name !== undefined) return name === "length" ? LENGTH : withoutHoles(heap.readField(site, name))
    // The runtime library keeps within an array, and looks for holes itself.
    const items = isRuntime ? heap.read(site.items) : join(heap.itemsOf(site), MISSING)
    return may(key as Value, Kind.String) ? joinAll([items, heap.read(site.anyField), LENGTH]) : items
  }
  if (name === "prototype" && site.prototype) return ofSite(site.prototype)
  const getters = accessorsOf(frame, site, name, getterName)
  const got = callAll(frame, getters, ofSite(site), { values: [] }, at)
  if (name !== undefined)
    return getters === NOTHING ? heap.readField(site, name) : join(got, heap.stored(site, name))
  if (isOnly(key as Value, NUMBER | NULLISH)) {
    heap.read(site.shape)
    const numbered = [...site.fields]
      .filter(([field]) => !Number.isNaN(+field))
      .map(([, cell]) => heap.read(cell))
    return joinAll([...numbered, heap.read(site.items), MISSING])
  }
  // The runtime library goes through an object's own keys.
  const holders = isRuntime ? [site] : site.chain
  if (!isRuntime) for (const holder of holders) holder.isSearched = true
  return joinAll([
    got,
    isRuntime ? NOTHING : MISSING,
    ...holders.flatMap(({ anyField, items }) => [heap.read(anyField), heap.read(items)]),
  ])
}

export function readMember(frame: Frame, object: Value, key: string | Value, at: ts.Node): Value {
  const values = object.sites.map((site) => {
    const value = readOfSite(frame, site, key, at)
    for (const method of value.sites.filter(functionUsesThis))
      frame.analysis.heap.write(method.receivers, ofSite(site))
    return value
  })
  const isLength = key === "length" || key === "byteLength"
  const isItem = typeof key !== "string" || +key >= 0
  const sequenceItem = (item: Value): Value => (isLength ? LENGTH : isItem ? join(item, MISSING) : MISSING)
  if (may(object, Kind.String)) values.push(sequenceItem(STRING))
  if (may(object, Kind.Buffer)) values.push(sequenceItem(BYTE))
  if (may(object, Kind.Foreign)) values.push(FOREIGN)
  if (may(object, NUMBER | Kind.Boolean)) values.push(MISSING)
  return joinAll(values)
}

export function writeMember(
  frame: Frame,
  object: Value,
  key: string | Value,
  value: Value,
  at: ts.Node,
): void {
  const { heap } = frame.analysis
  const name = typeof key === "string" ? key : undefined
  if (may(object, Kind.Foreign)) escape(frame, [value], at)
  for (const site of object.sites) {
    if (site.kind === "array" && name === "length") {
      if (value.high > 0 || value.isCounted) heap.write(site.items, HOLE)
      continue
    }
    callAll(frame, accessorsOf(frame, site, name, setterName), ofSite(site), { values: [value] }, at)
    if (name === undefined) heap.write(site.items, value)
    else heap.writeField(site, name, value)
    if (site.kind !== "array" || site.isIndexed || frame.module.dialect === Dialect.Runtime) continue
    site.isIndexed = true
    heap.wake(site.shape)
  }
}

export function deleteMember({ analysis: { heap } }: Frame, object: Value): void {
  for (const site of object.sites) heap.write(site.items, site.kind === "array" ? HOLE : MISSING)
}

/** What a loop or a spread gives. */
export function itemsOf(frame: Frame, sequence: Value): Value {
  const items = sequence.sites.map((site) => frame.analysis.heap.itemsOf(site))
  return joinAll([
    ...items,
    may(sequence, Kind.String) ? STRING : NOTHING,
    may(sequence, Kind.Buffer) ? BYTE : NOTHING,
    may(sequence, Kind.Foreign) ? FOREIGN : NOTHING,
  ])
}

/** `...source` in an object literal. */
export function copyFields(frame: Frame, target: Site, source: Value, at: ts.Node): void {
  const { heap } = frame.analysis
  if (may(source, Kind.String | Kind.Buffer)) heap.write(target.items, itemsOf(frame, source))
  for (const site of source.sites) {
    heap.read(site.shape)
    heap.write(target.items, heap.itemsOf(site))
    for (const [key, cell] of [...site.fields]) {
      if (!key.startsWith(MARK) && heap.read(cell) !== NOTHING)
        heap.writeField(target, key, readOfSite(frame, site, key, at))
    }
  }
}

/** Calls what turning a value into text or a number can call, and returns what its objects can turn into. */
export function convert(frame: Frame, value: Value, at: ts.Node, seen = new Set<Site>()): Value {
  const { heap } = frame.analysis
  let result = NOTHING
  for (const site of value.sites.filter((other) => !seen.has(other))) {
    seen.add(site)
    if (site.kind === "array") convert(frame, heap.read(site.items), at, seen)
    callAll(frame, heap.stored(site, "toString"), ofSite(site), { values: [] }, at)
    const valueOf = heap.stored(site, "valueOf")
    callAll(frame, valueOf, ofSite(site), { values: [] }, at)
    result = join(result, valueOf === NOTHING ? STRING : join(STRING, ANY_NUMBER))
  }
  return join({ ...value, sites: [] }, result)
}
