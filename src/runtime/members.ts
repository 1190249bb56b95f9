// An object's members by name. The build keeps private members and accessors as fields whose names start with $$.

export type Fields = Record<string, unknown>

export function isHidden(key: string): boolean {
  return key.slice(0, 2) === "$$"
}

export function getterName(key: string | number): string {
  return "$$get$" + key
}

function setterName(key: string | number): string {
  return "$$set$" + key
}

/** Reads a field by a computed key, where it may have a getter. */
export function get(object: object, key: string): unknown {
  const getter = (object as Record<string, () => unknown>)[getterName(key)]
  return getter ? getter() : unbound(object, key)
}

export function set<T>(object: object, key: string, value: T): T {
  const setter = (object as Record<string, (value: T) => void>)[setterName(key)]
  if (setter) setter(value)
  else (object as Fields)[key] = value
  return value
}

/** Reads a field past any getter. */
export function stored(object: object, key: string): unknown {
  return (object as Fields)[key]
}

/** Reading a function from a field binds it to the object, and it is then no longer equal to itself. */
export function unbound(object: object, key: string): unknown {
  const value = (object as Fields)[key]
  if (typeof value !== "function") return value
  const names = Object.keys(object)
  for (let index = 0; index < names.length; index++) {
    if (names[index] === "" + key) return Object.values(object)[index]
  }
  return value
}

/** The index that a string such as "2" names. Any other string stays as it is. */
export function indexNamed(key: unknown): unknown {
  if (typeof key !== "string") return key
  const index = +key | 0
  return index >= 0 && "" + index === key ? index : key
}
