// Object's functions.
import { Holes, isPresent } from "./holes"
import { type Fields, get, indexNamed, isHidden, set } from "./members"

/** Indexes come first, ascending, and then names in the order that they were made. */
export function keys(object: object, holes?: Holes): string[] {
  const result: string[] = []
  if (Array.isArray(object) || typeof object === "string" || object instanceof Buffer) {
    const items = object as unknown[]
    for (let index = 0; index < items.length; index++) {
      if (items[index] !== undefined || isPresent(items, index, holes)) result.push("" + index)
    }
    return result
  }
  let indexes = 0
  for (const key of Object.keys(object)) {
    if (isHidden(key) || key === "__stack__" || (key === "message" && object instanceof Error)) continue
    let at = result.length
    if (indexNamed(key) !== key) {
      for (at = indexes++; at > 0 && +result[at - 1] > +key;) at--
    }
    result.insert(at, 1)
    result[at] = key
  }
  return result
}

export function values(object: object, holes?: Holes): unknown[] {
  const result: unknown[] = []
  for (const key of keys(object, holes)) result.push(get(object, indexNamed(key) as string))
  return result
}

export function entries(object: object, holes?: Holes): [string, unknown][] {
  const result: [string, unknown][] = []
  for (const key of keys(object, holes)) result.push([key, get(object, indexNamed(key) as string)])
  return result
}

export function fromEntries(pairs: [unknown, unknown][]): object {
  const result: Fields = {}
  for (const pair of pairs) result[`${pair[0]}`] = pair[1]
  return result
}

export function assign(target: object, ...sources: object[]): object {
  for (const source of sources) {
    if (source == null) continue
    for (const name of keys(source)) {
      const key = indexNamed(name) as string
      set(target, key, get(source, key))
    }
  }
  return target
}

export function hasOwn(object: object, key: string | number, holes?: Holes): boolean {
  for (const name of keys(object, holes)) if (name === "" + key) return true
  return false
}
