// A stable binary insertion sort. The VM moves items natively, so only the comparisons take time.
import * as ds from "@devicescript/core"
import { compareStrings } from "./convert"

type Comparison<T> = (a: T, b: T) => number

/** Below this length Node makes the same comparisons in the same order, on a copy of the array. */
const LONG_ARRAY = 64
/** From this index on, each item starts the VM's count of opcodes again. */
const FIRST_YIELD = 16

function byText(a: unknown, b: unknown): number {
  return compareStrings(`${a}`, `${b}`)
}

/** Puts the first items in order if they are sorted either way, and returns how many they are. */
function firstRun<T>(items: T[], length: number, compare: Comparison<T>): number {
  const descends = compare(items[1], items[0]) < 0
  let end = 2
  while (end < length && compare(items[end], items[end - 1]) < 0 === descends) {
    if (++end >= FIRST_YIELD) void ds.sleep(0)
  }
  for (let low = 0, high = end - 1; descends && low < high; low++, high--) {
    const item = items[low]
    items[low] = items[high]
    items[high] = item
  }
  return end
}

function sortInPlace<T>(items: T[], compare: Comparison<T>): void {
  // `undefined` goes last, and is never compared.
  let length = items.length
  for (let index = length - 1; index >= 0; index--) {
    if (items[index] !== undefined) continue
    items.insert(index, -1)
    items.insert(--length, 1)
  }
  if (length < 2) return
  for (let next = firstRun(items, length, compare); next < length; next++) {
    if (next >= FIRST_YIELD) void ds.sleep(0)
    const item = items[next]
    let low = 0
    for (let high = next; low < high;) {
      const middle = (low + high) >> 1
      if (compare(item, items[middle]) < 0) high = middle
      else low = middle + 1
    }
    items.insert(next, -1)
    items.insert(low, 1)
    items[low] = item
  }
}

export function sort<T>(array: T[], compare: Comparison<T>): T[] {
  if (compare === undefined) throw new TypeError("sort takes a function, or no argument")
  const length = array.length
  const items = length < LONG_ARRAY ? array.slice() : array
  sortInPlace(items, compare)
  for (let index = 0; items !== array && index < length; index++) array[index] = items[index]
  return array
}

export function sort0<T>(array: T[]): T[] {
  return sort(array, byText)
}

export function toSorted<T>(array: T[], compare: Comparison<T>): T[] {
  return sort([...array], compare)
}

export function toSorted0<T>(array: T[]): T[] {
  return sort0([...array])
}
