// What the operators and Math's native functions can give, from what their operands can be.
import type ts from "typescript"
import { Syntax } from "../syntax/nodes"
import { NOTHING, type Value } from "./model"
import {
  ANY_NUMBER,
  INT32,
  INT_MAX,
  INT_MIN,
  isOnly,
  join,
  Kind,
  magnitudeOf,
  may,
  mayBeText,
  mayBeDouble,
  mayEqual,
  NUMBER,
  numbers,
  ofKind,
  rangeOf,
  STRING,
  UNSET,
  whole,
  without,
} from "./values"

const FINITE = Kind.Whole | Kind.Fraction
/** The largest whole number that the VM writes exactly. */
const PLAIN_TEXT_LIMIT = 9e14

/** The value converted to a number. */
export function numeric(value: Value): Value {
  if (isOnly(value, NUMBER)) return value
  if (may(value, Kind.String | Kind.Buffer) || value.sites.length) return ANY_NUMBER
  let result: Value = { ...value, kinds: value.kinds & NUMBER }
  if (may(value, UNSET))
    result = join(result, ofKind(may(value, Kind.Undefined) ? Kind.NaN : Kind.MissingNaN))
  if (may(value, Kind.Boolean | Kind.Null)) result = join(result, whole(0, 1))
  return may(value, Kind.Foreign) ? join(result, INT32) : result
}

/** An operation on two numbers, given its range for finite ones. */
function combine(a: Value, b: Value, finite: () => Value): Value {
  if (!a.kinds || !b.kinds) return NOTHING
  const both = a.kinds | b.kinds
  const extremes = ofKind((both & Kind.NaN) | (both & Kind.Infinite ? Kind.Infinite | Kind.NaN : 0))
  if (!may(a, FINITE) || !may(b, FINITE)) return extremes
  const result = finite()
  const overflows =
    Math.max(-result.low, result.high) > Number.MAX_VALUE &&
    Number.isFinite(magnitudeOf(a)) &&
    Number.isFinite(magnitudeOf(b))
  return join(
    {
      ...result,
      kinds: result.kinds | (both & (Kind.Fraction | Kind.Huge)) | (overflows ? Kind.Infinite : 0),
    },
    extremes,
  )
}

export function negate(value: Value): Value {
  const number = numeric(value)
  return { ...number, low: -number.high, high: -number.low }
}

const isOne = ({ low, high, isCounted }: Value): boolean => !isCounted && low === high && Math.abs(low) === 1

export function sum(left: Value, right: Value): Value {
  const [a, b] = [numeric(left), numeric(right)]
  return combine(a, b, () => {
    if (a.isCounted && isOne(b)) return a
    if (b.isCounted && isOne(a)) return b
    const [low, high] = a.isCounted && b.isCounted ? rangeOf(b) : [b.low, b.high]
    const doubles = magnitudeOf(a) === Infinity && magnitudeOf(b) === Infinity
    return {
      ...numbers(Kind.Whole | (doubles ? Kind.Huge : 0), a.low + low, a.high + high),
      isCounted: a.isCounted || b.isCounted,
    }
  })
}

export function add(a: Value, b: Value): Value {
  const numbersOf = (value: Value): Value => without(value, Kind.String | Kind.Buffer)
  return join(mayBeText(a) || mayBeText(b) ? STRING : NOTHING, sum(numbersOf(a), numbersOf(b)))
}

function product(a: Value, b: Value): Value {
  return combine(a, b, () => {
    const corners = rangeOf(a).flatMap((x) => rangeOf(b).map((y) => x * y || 0))
    const [low, high] = [Math.min(...corners), Math.max(...corners)]
    return numbers(Kind.Whole | (Math.max(-low, high) > PLAIN_TEXT_LIMIT ? Kind.Huge : 0), low, high)
  })
}

/** Up to `size` either way, or only upwards if `signs` are never negative. */
function upTo(kinds: number, size: number, ...signs: Value[]): Value {
  return numbers(kinds, signs.every((value) => rangeOf(value)[0] >= 0) ? 0 : -size, size)
}

function ratio(a: Value, b: Value): Value {
  const [low, high] = rangeOf(b)
  const least = Math.max(low, -high, may(b, Kind.Fraction) ? 0 : 1)
  const finite = combine(a, b, () =>
    upTo(FINITE | (least ? 0 : Kind.Huge), magnitudeOf(a) / least || 0, a, b),
  )
  const byZero = a.kinds && mayEqual(b, 0) ? ofKind(Kind.Infinite | Kind.NaN) : NOTHING
  return join(join(finite, byZero), may(b, Kind.Infinite) ? whole(0, 0) : NOTHING)
}

function remainder(a: Value, b: Value): Value {
  if (!a.kinds || !b.kinds) return NOTHING
  const fraction = (a.kinds | b.kinds) & Kind.Fraction
  const size = may(b, Kind.Infinite)
    ? magnitudeOf(a)
    : Math.min(magnitudeOf(a), Math.max(0, magnitudeOf(b) - (fraction ? 0 : 1)))
  const nan = may(a, Kind.Infinite) || mayEqual(b, 0) ? Kind.NaN : (a.kinds | b.kinds) & Kind.NaN
  return upTo(Kind.Whole | fraction | nan | (size > PLAIN_TEXT_LIMIT ? Kind.Huge : 0), size, a)
}

/** Its range as a bitwise operator takes it. */
function bitsOf(value: Value): [low: number, high: number] {
  const [low, high] = rangeOf(numeric(value))
  return low < INT_MIN || high > INT_MAX
    ? [INT_MIN, INT_MAX]
    : [Math.min(0, Math.floor(low)), Math.max(0, Math.ceil(high))]
}

export function complement(value: Value): Value {
  const [low, high] = bitsOf(value)
  return whole(~high, ~low)
}

function bitwise(operator: ts.SyntaxKind, a: Value, b: Value): Value {
  const [[low, high], [otherLow, otherHigh]] = [bitsOf(a), bitsOf(b)]
  const shift = isOnly(b, Kind.Whole) && b.low === b.high && !b.isCounted ? b.low & 31 : undefined
  switch (operator) {
    case Syntax.AmpersandToken:
      if (low >= 0 || otherLow >= 0)
        return whole(0, Math.min(low >= 0 ? high : Infinity, otherLow >= 0 ? otherHigh : Infinity))
      return INT32
    case Syntax.LessThanLessThanToken: {
      const factor = 2 ** (shift ?? (otherLow >= 0 ? Math.min(otherHigh, 31) : 31))
      return low * factor < INT_MIN || high * factor > INT_MAX ? INT32 : whole(low * factor, high * factor)
    }
    case Syntax.GreaterThanGreaterThanToken:
      return whole(low >> (shift ?? 0), high >> (shift ?? 0))
    case Syntax.GreaterThanGreaterThanGreaterThanToken:
      return whole(0, (low >= 0 ? high : -1) >>> (shift ?? 0))
    default: {
      const bound = 2 ** (32 - Math.clz32(Math.max(high, otherHigh, -low - 1, -otherLow - 1)))
      return whole(low >= 0 && otherLow >= 0 ? 0 : -bound, bound - 1)
    }
  }
}

export const ARITHMETIC_OPERATORS = [
  Syntax.PlusToken,
  Syntax.MinusToken,
  Syntax.AsteriskToken,
  Syntax.SlashToken,
]

export const BITWISE_OPERATORS = [
  Syntax.AmpersandToken,
  Syntax.BarToken,
  Syntax.CaretToken,
  Syntax.LessThanLessThanToken,
  Syntax.GreaterThanGreaterThanToken,
  Syntax.GreaterThanGreaterThanGreaterThanToken,
]

/** Returns nothing for an operator that is not arithmetic. */
export function operate(operator: ts.SyntaxKind, a: Value, b: Value): Value | undefined {
  if (BITWISE_OPERATORS.includes(operator)) return bitwise(operator, a, b)
  if (operator === Syntax.PlusToken) return add(a, b)
  if (operator === Syntax.MinusToken) return sum(a, negate(b))
  if (operator === Syntax.AsteriskToken) return product(numeric(a), numeric(b))
  if (operator === Syntax.SlashToken) return ratio(numeric(a), numeric(b))
  return operator === Syntax.PercentToken ? remainder(numeric(a), numeric(b)) : undefined
}

export function rounded(value: Value): Value {
  const number = numeric(value)
  if (!may(number, Kind.Fraction)) return number
  const huge = Number.isFinite(magnitudeOf(number)) && magnitudeOf(number) > PLAIN_TEXT_LIMIT ? Kind.Huge : 0
  return {
    ...number,
    kinds: (number.kinds & ~Kind.Fraction) | Kind.Whole | huge,
    low: Math.floor(number.low),
    high: Math.ceil(number.high),
  }
}

function extreme(pick: (a: number, b: number) => number, a: Value, b: Value): Value {
  const either = join(a, b)
  if (may(either, Kind.Infinite) || !may(a, FINITE) || !may(b, FINITE)) return either
  const [[low, high], [otherLow, otherHigh]] = [rangeOf(a), rangeOf(b)]
  return either.isCounted ? either : numbers(either.kinds, pick(low, otherLow), pick(high, otherHigh))
}

export const MATH_NATIVES: Record<string, (a: Value, b: Value) => Value> = {
  floor: rounded,
  ceil: rounded,
  round: rounded,
  abs: (a) => (may(a, FINITE) ? numbers(a.kinds, 0, magnitudeOf(a)) : a),
  min: (a, b) => extreme(Math.min, a, b),
  max: (a, b) => extreme(Math.max, a, b),
  imul: () => INT32,
  idiv(a, b) {
    const [low, high] = rangeOf(b)
    const size = Math.floor(magnitudeOf(a) / Math.max(low, -high, 1))
    return may(b, Kind.Fraction) || size > INT_MAX || (mayBeDouble(a) && !Number.isFinite(size))
      ? INT32
      : upTo(Kind.Whole, size, a, b)
  },
  random: () => numbers(FINITE, 0, 1),
}
