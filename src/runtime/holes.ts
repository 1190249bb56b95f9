// The VM cannot tell a hole in an array from an `undefined`, so the build works out which each array can have.

export enum Holes {
  /** Every `undefined` is a hole. */
  Only = -1,
  /** It could be either. */
  Unknown = -2,
}

const HAS_GAP = "$$gap"
type Marked = Record<string, boolean>

/** Before a store in an array that may hold `undefined`: notes if the store leaves a hole. */
export function beforeStore(array: unknown[], index: number): number {
  if (index > array.length) (array as unknown as Marked)[HAS_GAP] = true
  return index
}

/** For an index at which an array reads `undefined`: whether it has an item there. */
export function isPresent(array: unknown[], index: number, holes?: Holes): boolean {
  if (holes === Holes.Only || index >= array.length) return false
  if (holes === Holes.Unknown || (array as unknown as Marked)[HAS_GAP])
    throw new TypeError("this array may have holes; make it with new Array(length).fill(value)")
  return true
}
