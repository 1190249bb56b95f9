// Quicker forms of the methods in array-callbacks.ts. The build picks one where the callback leaves the array alone and
// gives no fraction, and every `undefined` is a hole. They ask for the length only where they find no item, and not even
// there if the array `isFull` of objects. They count at the top, which saves a jump.

type Callback<T> = (item: T, index: number, array: T[]) => unknown

export function forEach<T>(array: T[], visit: Callback<T>, isFull: boolean): void {
  for (let index = -1; ;) {
    index++
    const item = array[index]
    if (isFull ? item : item !== undefined) visit(item, index, array)
    else if (isFull || index >= array.length) return
  }
}

/** Copies the array in one native call, and takes out what fails. */
export function filter<T>(array: T[], test: Callback<T>, isFull: boolean): T[] {
  const result = array.slice()
  for (let index = -1, removed = 0; ;) {
    index++
    const item = array[index]
    if (isFull ? item : item !== undefined) {
      if (test(item, index, array)) continue
    } else if (isFull || index >= array.length) return result
    result.insert(index - removed, -1)
    removed++
  }
}

export function some<T>(array: T[], test: Callback<T>, isFull: boolean): boolean {
  for (let index = -1; ;) {
    index++
    const item = array[index]
    if (isFull ? item : item !== undefined) {
      if (test(item, index, array)) return true
    } else if (isFull || index >= array.length) return false
  }
}

export function every<T>(array: T[], test: Callback<T>, isFull: boolean): boolean {
  for (let index = -1; ;) {
    index++
    const item = array[index]
    if (isFull ? item : item !== undefined) {
      if (!test(item, index, array)) return false
    } else if (isFull || index >= array.length) return true
  }
}

export function find<T>(array: T[], test: Callback<T>, isFull: boolean): T | undefined {
  for (let index = -1; ;) {
    index++
    const item = array[index]
    if (isFull ? !item : item === undefined && index >= array.length) return undefined
    if (test(item, index, array)) return item
  }
}

export function findIndex<T>(array: T[], test: Callback<T>, isFull: boolean): number {
  for (let index = -1; ;) {
    index++
    const item = array[index]
    if (isFull ? !item : item === undefined && index >= array.length) return -1
    if (test(item, index, array)) return index
  }
}
