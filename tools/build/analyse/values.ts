// The kinds and ranges of values, and how two are joined.
import { NOTHING, type Site, type Value } from "./model"

export enum Kind {
  /** An `undefined` that the program says, or an argument that it leaves out. */
  Undefined = 1 << 0,
  /** The `undefined` of reading what is not there. */
  Missing = 1 << 1,
  /** A gap in an array. */
  Hole = 1 << 2,
  Null = 1 << 3,
  Boolean = 1 << 4,
  Whole = 1 << 5,
  Fraction = 1 << 6,
  /** With `Whole`: it may be multiplied up to any size. */
  Huge = 1 << 7,
  /** The NaN of arithmetic on what is `Missing`. */
  MissingNaN = 1 << 8,
  Infinite = 1 << 9,
  String = 1 << 10,
  Buffer = 1 << 11,
  /** Something of the firmware's. As a number, it is taken for a 32-bit integer. */
  Foreign = 1 << 12,
  /** Any other NaN, such as that of 0 / 0. */
  MadeNaN = 1 << 13,
  NaN = MissingNaN | MadeNaN,
}

export const UNSET = Kind.Undefined | Kind.Missing | Kind.Hole
/** What comes of reading what is not there. */
export const ABSENT = Kind.Missing | Kind.Hole | Kind.MissingNaN
export const NULLISH = UNSET | Kind.Null
export const NUMBER = Kind.Whole | Kind.Fraction | Kind.Huge | Kind.NaN | Kind.Infinite

export const INT_MIN = -(2 ** 31)
export const INT_MAX = 2 ** 31 - 1
/** Counting this far takes 100 days at a step a tick, and a board stays up for 49. */
const MAX_COUNT = 2 ** 29

export const ofKind = (kinds: number): Value => ({ ...NOTHING, kinds })
export const ofSite = (site: Site): Value => ({ ...NOTHING, sites: [site] })
export const numbers = (kinds: number, low: number, high: number): Value => ({ ...NOTHING, kinds, low, high })
export const whole = (low: number, high: number): Value => numbers(Kind.Whole, low, high)

export const UNDEFINED = ofKind(Kind.Undefined)
export const MISSING = ofKind(Kind.Missing)
export const BOOLEAN = ofKind(Kind.Boolean)
export const STRING = ofKind(Kind.String)
export const FOREIGN = ofKind(Kind.Foreign)
export const INT32 = whole(INT_MIN, INT_MAX)
export const LENGTH = whole(0, 0xffff)
export const ANY_NUMBER = numbers(NUMBER, -Infinity, Infinity)

export function ofNumber(value: number): Value {
  if (!Number.isFinite(value)) return ofKind(Number.isNaN(value) ? Kind.NaN : Kind.Infinite)
  // Past 32 bits the VM mistakes an index, just as it does a fraction.
  return numbers(
    value === (value | 0)
      ? Kind.Whole
      : Number.isInteger(value) && value < 2 ** 32 && value > -(2 ** 32)
        ? Kind.Whole
        : Kind.Fraction,
    value,
    value,
  )
}

export const may = (value: Value, kinds: number): boolean => (value.kinds & kinds) !== 0
export const isNothing = (value: Value): boolean => value.kinds === 0 && value.sites.length === 0
export const mayBeObject = (value: Value): boolean => value.sites.length > 0 || may(value, Kind.Buffer)
/** Whether `+` may join it as a string. */
export const mayBeText = (value: Value): boolean => mayBeObject(value) || may(value, Kind.String)
/** Whether it can be only these kinds. */
export const isOnly = (value: Value, kinds: number): boolean =>
  (value.kinds & ~kinds) === 0 && value.sites.length === 0
/** Whether it is an array, unless it is unset or null. */
export const isOnlyArrays = (value: Value): boolean =>
  !may(value, ~NULLISH) && value.sites.length > 0 && value.sites.every(({ kind }) => kind === "array")
export const without = (value: Value, kinds: number): Value =>
  may(value, kinds) ? { ...value, kinds: value.kinds & ~kinds } : value

export function rangeOf({ low, high, isCounted }: Value): [low: number, high: number] {
  return isCounted ? [low - MAX_COUNT, high + MAX_COUNT] : [low, high]
}

export function magnitudeOf(value: Value): number {
  const [low, high] = rangeOf(value)
  return low > high ? 0 : Math.max(-low, high)
}

export function mayEqual(value: Value, number: number): boolean {
  const [low, high] = rangeOf(value)
  return low <= number && number <= high
}

/** Whether the VM may hold it as a double: a finite number that is not a 32-bit integer. */
export function mayBeDouble(value: Value): boolean {
  const [low, high] = rangeOf(value)
  return may(value, Kind.Fraction) || low < INT_MIN || high > INT_MAX
}

/** Returns `a` itself if `b` adds nothing. */
export function join(a: Value, b: Value): Value {
  if (a === b || b === NOTHING) return a
  if (a === NOTHING) return b
  const added = b.sites.filter((site) => !a.sites.includes(site))
  const kinds = a.kinds | b.kinds
  let [low, high] = [Math.min(a.low, b.low), Math.max(a.high, b.high)]
  let isCounted = a.isCounted || b.isCounted
  // Counting from a small number stays within a range that is wide already.
  const plain = a.isCounted ? b : a
  if (isCounted && !plain.isCounted && magnitudeOf(plain) > 2 * MAX_COUNT) {
    const [from, to] = rangeOf(plain === a ? b : a)
    ;[low, high, isCounted] = [Math.min(low, from), Math.max(high, to), false]
  }
  if (!added.length && kinds === a.kinds && low === a.low && high === a.high && isCounted === a.isCounted)
    return a
  return { kinds, low, high, isCounted, sites: added.length ? [...a.sites, ...added] : a.sites }
}

export const joinAll = (values: readonly Value[]): Value => values.reduce(join, NOTHING)

const BOUNDS = [0, 2 ** 8, 2 ** 16, 2 ** 24, 2 ** 30, 2 ** 31, 2 ** 32, Infinity]

/** For a range that keeps growing: goes straight to the next of a few bounds, so that the analysis ends. */
export function widen(old: Value, grown: Value): Value {
  const growth = Math.max(old.low - grown.low, grown.high - old.high)
  if (growth === 1 && !grown.isCounted && magnitudeOf(grown) < MAX_COUNT) return { ...grown, isCounted: true }
  const low = grown.low < old.low ? -BOUNDS.find((bound) => -bound <= grown.low)! : grown.low
  const high = grown.high > old.high ? BOUNDS.find((bound) => bound - 1 >= grown.high)! - 1 : grown.high
  return { ...grown, low, high }
}

/** As the console's own code is taken to have it: set, and within 32 bits. */
export function asConsoleHasIt(value: Value): Value {
  const [low, high] = rangeOf(value)
  const tame = without(value, Kind.Huge | Kind.NaN | Kind.Infinite)
  if (low >= INT_MIN && high <= INT_MAX) return tame
  return { ...tame, low: Math.max(low, INT_MIN), high: Math.min(high, INT_MAX), isCounted: false }
}
