// The DeviceScript built-ins that code under test uses and Node lacks.
import "./device-buffer"

Object.assign(Math, {
  /** By zero it is 0. */
  idiv: (a: number, b: number) => (a / b) | 0,
  constrain: (value: number, low: number, high: number) => (value < low ? low : value > high ? high : value),
  map: (value: number, fromLow: number, fromHigh: number, toLow: number, toHigh: number) =>
    ((value - fromLow) / (fromHigh - fromLow)) * (toHigh - toLow) + toLow,
})

const arrayMethods = {
  /** Makes room for `count` items, or with a negative count removes some. */
  insert(this: unknown[], index: number, count: number): void {
    this.splice(index >>> 0, -count, ...Array<unknown>(Math.max(count | 0, 0)))
  },
  pushRange(this: unknown[], items: unknown[]): number {
    return this.push(...items)
  },
}

// Not enumerable, or `for…in` would list them.
for (const [name, value] of Object.entries(arrayMethods))
  Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true })
