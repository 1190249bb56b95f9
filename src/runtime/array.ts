// Array's methods that take no callback, and its functions.
import { itemsOf } from "./access"
import { Holes, isPresent } from "./holes"
import { clamped, integer, itemIndex, relative, relativeEnd } from "./positions"

export * from "./array-callbacks"
export { sort, sort0, toSorted, toSorted0 } from "./sort"

export function from1<T>(source: ArrayLike<T>): T[] {
  return [...(Array.isArray(source) ? source : itemsOf(source))]
}

export function from<T, U>(source: ArrayLike<T>, convert: (item: T, index: number) => U): U[] {
  const result: U[] = []
  const length = integer(source.length)
  for (let index = 0; index < length; index++) result.push(convert(source[index], index))
  return result
}

export function of<T>(...items: T[]): T[] {
  return items
}

export function at<T>(array: T[], index: number): T | undefined {
  const place = itemIndex(index, array.length)
  return place < 0 ? undefined : array[place]
}

export function push<T>(array: T[], ...items: T[]): number {
  return array.pushRange(items)
}

export function pop<T>(array: T[]): T | undefined {
  const last = array.length - 1
  if (last < 0) return undefined
  const item = array[last]
  array.insert(last, -1)
  return item
}

export function shift<T>(array: T[]): T | undefined {
  if (array.length === 0) return undefined
  const item = array[0]
  array.insert(0, -1)
  return item
}

function insertAll<T>(array: T[], start: number, items: T[]): void {
  const count = items.length
  array.insert(start, count)
  for (let index = 0; index < count; index++) array[start + index] = items[index]
}

export function unshift<T>(array: T[], ...items: T[]): number {
  insertAll(array, 0, items)
  return array.length
}

export function slice<T>(array: T[], start?: number, end?: number): T[] {
  const length = array.length
  return array.slice(relative(start, length), relativeEnd(end, length))
}

export function splice1<T>(array: T[], start: number): T[] {
  return splice2(array, start, array.length)
}

export function splice2<T>(array: T[], start: number, count: number): T[] {
  const length = array.length
  const first = relative(start, length)
  const removed = clamped(count, length - first)
  const result = array.slice(first, first + removed)
  array.insert(first, -removed)
  return result
}

export function splice<T>(array: T[], start: number, count: number, ...items: T[]): T[] {
  const first = relative(start, array.length)
  const result = splice2(array, first, count)
  insertAll(array, first, items)
  return result
}

export function concat<T>(array: T[], ...parts: (T | T[])[]): T[] {
  const result: T[] = []
  result.pushRange(array)
  for (const part of parts) {
    if (Array.isArray(part)) result.pushRange(part)
    else result.push(part)
  }
  return result
}

export function reverse<T>(array: T[]): T[] {
  for (let low = 0, high = array.length - 1; low < high; low++, high--) {
    const item = array[low]
    array[low] = array[high]
    array[high] = item
  }
  return array
}

export function toReversed<T>(array: T[]): T[] {
  return reverse([...array])
}

function replaced<T>(array: T[], index: number, item: T): T[] {
  const place = itemIndex(index, array.length)
  if (place < 0) throw new RangeError("Invalid index")
  const result = [...array]
  result[place] = item
  return result
}
export { replaced as with }

export function fill<T>(array: T[], item: T, start?: number, end?: number): T[] {
  const length = array.length
  const stop = relativeEnd(end, length)
  for (let index = relative(start, length); index < stop; index++) array[index] = item
  return array
}

export function indexOf<T>(array: T[], wanted: T, start?: number, holes?: Holes): number {
  const length = array.length
  for (let index = start === undefined ? 0 : relative(start, length); index < length; index++) {
    if (array[index] === wanted && (wanted !== undefined || isPresent(array, index, holes))) return index
  }
  return -1
}

export function lastIndexOf<T>(array: T[], wanted: T, start?: number, holes?: Holes): number {
  const length = array.length
  const first = start === undefined || start >= length ? length - 1 : itemIndex(start, length)
  for (let index = first; index >= 0; index--) {
    if (array[index] === wanted && (wanted !== undefined || isPresent(array, index, holes))) return index
  }
  return -1
}

export function includes<T>(array: T[], wanted: T, start?: number): boolean {
  const length = array.length
  const wantsNaN = wanted !== wanted
  for (let index = start === undefined ? 0 : relative(start, length); index < length; index++) {
    const item = array[index]
    if (wantsNaN ? item !== item : item === wanted) return true
  }
  return false
}

export function join(array: unknown[], separator: string = ","): string {
  let text = ""
  for (let index = 0; index < array.length; index++) {
    if (index > 0) text += separator
    const item = array[index]
    if (item != null) text += `${item}`
  }
  return text
}

export function keys(array: unknown[]): number[] {
  const result: number[] = []
  for (let index = 0; index < array.length; index++) result.push(index)
  return result
}

export function values<T>(array: T[]): T[] {
  return [...array]
}

export function entries<T>(array: T[]): [number, T][] {
  const result: [number, T][] = []
  for (const item of array) result.push([result.length, item])
  return result
}
