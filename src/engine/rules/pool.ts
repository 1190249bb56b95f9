import { inRange } from "./range"

/**
 * A fixed number of entities, made when a game starts. The live ones are `items[0]` to `items[count - 1]`.
 * Walk them from the end when the loop may `release` one.
 */
export class Pool<T> {
  /** How many are live. */
  count = 0
  /** The live entities, and then the spare ones. */
  items: T[] = []

  /** `make` gets each entity's number, which stays with it when the pool reorders them. */
  constructor(capacity: number, make: (id: number) => T) {
    for (let id = 0; id + 1 <= capacity; id++) this.items.push(make(id))
  }

  /** An entity that still has its old fields, or nothing when the pool is full. */
  take(): T | undefined {
    const item = this.items[this.count]
    if (item !== undefined) this.count++
    return item
  }

  /** Frees `items[index]`, which must be live. The last live entity moves into the gap. */
  release(index: number): void {
    const items = this.items
    const last = this.count - 1
    if (index >>> 0 !== index || index > last) index = inRange("a live entity's index", index, 0, last)
    this.count = last
    const item = items[index]
    items[index] = items[last]
    items[last] = item
  }
}
