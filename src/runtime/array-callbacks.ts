// Array's methods that take a callback. Each visits the indexes that the array had when it began.
import { Holes, isPresent } from "./holes"
import { truthy } from "./operators"

type Callback<T, U = unknown> = (item: T, index: number, array: T[]) => U
type Reducer<T, U> = (total: U, item: T, index: number, array: T[]) => U

export function forEach<T>(array: T[], visit: Callback<T>, holes?: Holes): void {
  for (let index = 0, length = array.length; index < length; index++) {
    const item = array[index]
    if (item !== undefined || isPresent(array, index, holes)) visit(item, index, array)
  }
}

export function map<T, U>(array: T[], convert: Callback<T, U>, holes?: Holes): U[] {
  const length = array.length
  const result: U[] = []
  result.insert(0, length)
  for (let index = 0; index < length; index++) {
    const item = array[index]
    if (item !== undefined || isPresent(array, index, holes)) result[index] = convert(item, index, array)
  }
  return result
}

export function flatMap<T, U>(array: T[], convert: Callback<T, U | U[]>, holes?: Holes): U[] {
  const result: U[] = []
  for (let index = 0, length = array.length; index < length; index++) {
    const item = array[index]
    if (item === undefined && !isPresent(array, index, holes)) continue
    const part = convert(item, index, array)
    if (Array.isArray(part)) result.pushRange(part)
    else result.push(part)
  }
  return result
}

export function flat(array: unknown[], depth: number = 1, holes?: Holes): unknown[] {
  const result: unknown[] = []
  for (let index = 0; index < array.length; index++) {
    const item = array[index]
    if (depth >= 1 && Array.isArray(item)) result.pushRange(flat(item, depth - 1))
    else if (item !== undefined || isPresent(array, index, holes)) result.push(item)
  }
  return result
}

export function filter<T>(array: T[], test: Callback<T>, holes?: Holes): T[] {
  const result: T[] = []
  for (let index = 0, length = array.length; index < length; index++) {
    const item = array[index]
    if ((item !== undefined || isPresent(array, index, holes)) && truthy(test(item, index, array)))
      result.push(item)
  }
  return result
}

export function some<T>(array: T[], test: Callback<T>, holes?: Holes): boolean {
  for (let index = 0, length = array.length; index < length; index++) {
    const item = array[index]
    if ((item !== undefined || isPresent(array, index, holes)) && truthy(test(item, index, array)))
      return true
  }
  return false
}

export function every<T>(array: T[], test: Callback<T>, holes?: Holes): boolean {
  for (let index = 0, length = array.length; index < length; index++) {
    const item = array[index]
    if ((item !== undefined || isPresent(array, index, holes)) && !truthy(test(item, index, array)))
      return false
  }
  return true
}

export function find<T>(array: T[], test: Callback<T>): T | undefined {
  for (let index = 0, length = array.length; index < length; index++) {
    const item = array[index]
    if (truthy(test(item, index, array))) return item
  }
  return undefined
}

export function findLast<T>(array: T[], test: Callback<T>): T | undefined {
  for (let index = array.length - 1; index >= 0; index--) {
    const item = array[index]
    if (truthy(test(item, index, array))) return item
  }
  return undefined
}

export function findIndex<T>(array: T[], test: Callback<T>): number {
  for (let index = 0, length = array.length; index < length; index++) {
    if (truthy(test(array[index], index, array))) return index
  }
  return -1
}

export function findLastIndex<T>(array: T[], test: Callback<T>): number {
  for (let index = array.length - 1; index >= 0; index--) {
    if (truthy(test(array[index], index, array))) return index
  }
  return -1
}

/** Goes from `start` in steps of `direction`, up to `end`. */
function fold<T, U>(
  array: T[],
  combine: Reducer<T, U>,
  total: U,
  start: number,
  end: number,
  direction: number,
  holes?: Holes,
): U {
  for (let index = start; index !== end; index += direction) {
    const item = array[index]
    if (item !== undefined || isPresent(array, index, holes)) total = combine(total, item, index, array)
  }
  return total
}

/** As `fold`, with the first item as the total. */
function foldFromFirst<T>(
  array: T[],
  combine: Reducer<T, T>,
  start: number,
  end: number,
  direction: number,
  holes?: Holes,
): T {
  for (let index = start; index !== end; index += direction) {
    const item = array[index]
    if (item !== undefined || isPresent(array, index, holes))
      return fold(array, combine, item, index + direction, end, direction, holes)
  }
  throw new TypeError("Reduce of empty array with no initial value")
}

export function reduce<T, U>(array: T[], combine: Reducer<T, U>, first: U, holes?: Holes): U {
  return fold(array, combine, first, 0, array.length, 1, holes)
}

export function reduce1<T>(array: T[], combine: Reducer<T, T>, holes?: Holes): T {
  return foldFromFirst(array, combine, 0, array.length, 1, holes)
}

export function reduceRight<T, U>(array: T[], combine: Reducer<T, U>, first: U, holes?: Holes): U {
  return fold(array, combine, first, array.length - 1, -1, -1, holes)
}

export function reduceRight1<T>(array: T[], combine: Reducer<T, T>, holes?: Holes): T {
  return foldFromFirst(array, combine, array.length - 1, -1, -1, holes)
}
