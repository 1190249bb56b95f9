// Indexing, `in`, `delete`, `length` and spreading, where the VM's own would differ.
import { toText } from "./convert"
import { Holes } from "./holes"
import { type Fields, get, getterName, indexNamed } from "./members"
import { hasOwn, keys } from "./object"

/** `in` */
export function isIn(object: object, key: string | number, holes?: Holes): boolean {
  const fields = object as Fields
  return fields[key] !== undefined || hasOwn(object, key, holes) || fields[getterName(key)] !== undefined
}

/** `delete` */
export function remove(object: object, key: string | number): boolean {
  if (!Array.isArray(object) || typeof key !== "number") delete (object as Fields)[key]
  else if (key >= 0 && key < object.length) object[key] = undefined
  return true
}

/** An index to read at, where the VM would round a fraction. Nothing is at -1. */
export function readIndex(index: number): number {
  return index === (index | 0) ? index : -1
}

export function writeIndex(index: number): number {
  if (index !== (index | 0)) throw new RangeError("an index must be a whole number; use Math.floor")
  return index
}

/** The key as the VM must get it, where nothing is known of it or of the object. */
export function exactKey(key: unknown): unknown {
  return key === ((key as number) | 0) ? key : indexNamed(toText(key))
}

function validLength(length: number): number {
  if (length !== (length | 0) || length < 0) throw new RangeError("Invalid array length")
  return length
}

export function setLength(array: unknown[], length: number): number {
  if (!Array.isArray(array)) return ((array as Fields).length = length)
  const old = array.length
  array.insert(validLength(length) < old ? length : old, length - old)
  return length
}

/** `new Array(length).fill(item)`, which leaves no holes. */
export function filled<T>(length: number, item: T): T[] {
  const array: T[] = []
  array.insert(0, validLength(length))
  for (let index = 0; index < length; index++) array[index] = item
  return array
}

/** What `...` takes from an object, less the keys that a pattern has named. */
export function rest(object: object, named: unknown[], holes?: Holes): object {
  const result: Fields = {}
  if (object == null) return result
  for (const key of keys(object, holes)) result[key] = get(object, indexNamed(key) as string)
  for (const key of named) delete result[key as string]
  return result
}

/** `for…in` */
export function keysToVisit(object: object, holes?: Holes): string[] {
  return object == null ? [] : keys(object, holes)
}

/** What `...` takes from a string or a Buffer. */
export function itemsOf<T>(sequence: ArrayLike<T>): T[] {
  const items: T[] = []
  for (let index = 0; index + 1 <= sequence.length; index++) items.push(sequence[index])
  return items
}
