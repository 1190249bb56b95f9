// The operators and Math functions that the VM gets right only for some operands.
import ts from "typescript"
import { BITWISE_OPERATORS, numeric } from "../analyse/arithmetic"
import type { Value } from "../analyse/model"
import {
  INT_MIN,
  isOnly,
  Kind,
  may,
  mayBeObject,
  mayBeDouble,
  mayEqual,
  NULLISH,
  NUMBER,
  rangeOf,
} from "../analyse/values"
import { binary, callMath, conditional, factory, literal } from "../syntax/make"
import { dottedName, hasEffects, Syntax } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import { Dialect } from "../syntax/unit"
import type { Facts, Guard } from "./facts"

type Expression = ts.Expression

const ORDERINGS = [
  Syntax.LessThanToken,
  Syntax.LessThanEqualsToken,
  Syntax.GreaterThanToken,
  Syntax.GreaterThanEqualsToken,
]

const isInt32 = (value: Value): boolean =>
  isOnly(value, Kind.Whole | Kind.Huge | Kind.Foreign) && !mayBeDouble(value)

export const guardArithmetic: Guard = (tree, facts) =>
  rewrite(tree, (node) => {
    if (ts.isBinaryExpression(node)) return guardOperator(node, facts)
    if (ts.isCallExpression(node) && !node.arguments.some(ts.isSpreadElement)) return guardMath(node, facts)
    if (!ts.isPrefixUnaryExpression(node)) return undefined
    if (node.operator === Syntax.TildeToken)
      return factory.updatePrefixUnaryExpression(node, finite(node.operand, facts))
    if (node.operator !== Syntax.PlusToken && node.operator !== Syntax.MinusToken) return undefined
    const operand = facts.of(node.operand)
    if (!mayBeObject(operand) && !may(operand, Kind.String)) return undefined
    const number = facts.unit.callHelper(
      mayBeObject(operand) ? "convert.toNumber" : "convert.primitiveToNumber",
      node.operand,
    )
    return node.operator === Syntax.PlusToken ? number : factory.createPrefixMinus(number)
  })

export function finite(value: Expression, { unit, of }: Facts): Expression {
  return may(of(value), Kind.Infinite) ? unit.callHelper("operators.finite", value) : value
}

function guardOperator(node: ts.BinaryExpression, facts: Facts): Expression | undefined {
  const { unit, of, dialect } = facts
  const { left, right, operatorToken } = node
  const [a, b] = [of(left), of(right)]
  if (BITWISE_OPERATORS.includes(operatorToken.kind))
    return factory.updateBinaryExpression(node, finite(left, facts), operatorToken, finite(right, facts))
  if (operatorToken.kind === Syntax.PercentToken) {
    const isExact = isInt32(a) && isInt32(b) && (dialect === Dialect.Console || !mayEqual(numeric(b), 0))
    return isExact ? undefined : remainder(left, right, facts)
  }
  if (ORDERINGS.includes(operatorToken.kind)) {
    const hasObject = mayBeObject(a) || mayBeObject(b)
    if (!hasObject && !(may(a, Kind.String) && may(b, Kind.String))) return undefined
    return binary(
      unit.callHelper(hasObject ? "operators.order" : "operators.orderOfPrimitives", left, right),
      operatorToken.kind,
      literal(0),
    )
  }
  if (operatorToken.kind !== Syntax.InstanceOfKeyword || dialect === Dialect.Console) return undefined
  const isBuiltIn = ["Object", "Error"].includes(dottedName(right) ?? "")
  return isBuiltIn ? unit.callHelper("operators.isInstance", left, right) : undefined
}

/** Tests each operand that may not suit the VM's own `%`, and calls the runtime library only for one that does not. */
function remainder(left: Expression, right: Expression, { unit, of }: Facts): Expression {
  const [a, b] = [of(left), of(right)]
  if (may(a, Kind.Fraction) || may(b, Kind.Fraction))
    return unit.callHelper("operators.remainder", left, right)
  const choose = (x: Expression, y: Expression): Expression => {
    // On the VM, a number is true only if it is a 32-bit integer other than 0.
    const suitsRight = isOnly(b, Kind.Whole | Kind.Huge | Kind.NaN | NULLISH)
      ? y
      : factory.createLogicalAnd(fits(y), y)
    const tests = [
      ...(isInt32(a) ? [] : [fits(x)]),
      ...(isInt32(b) && !mayEqual(numeric(b), 0) ? [] : [suitsRight]),
    ]
    return conditional(
      tests.reduce(factory.createLogicalAnd),
      binary(x, Syntax.PercentToken, y),
      unit.callHelper("operators.remainder", x, y),
    )
  }
  return unit.once(left, (x) => unit.once(right, (y) => choose(x, y)), hasEffects(right))
}

const truncated = (value: Expression): Expression => binary(value, Syntax.BarToken, literal(0))
const fits = (value: Expression): Expression =>
  binary(value, Syntax.EqualsEqualsEqualsToken, truncated(value))

/** `Math.idiv` is `(a / b) | 0`. The VM's own cuts each side to 32 bits first, and traps on the quotient that overflows. */
function quotient(left: Expression, right: Expression, { unit, of, dialect }: Facts): Expression | undefined {
  const [a, b] = [of(left), of(right)]
  const overflows = dialect === Dialect.Exact && mayEqual(a, INT_MIN) && mayEqual(b, -1)
  if (!overflows && [a, b].every((value) => !mayBeDouble(value) && !may(value, Kind.Infinite)))
    return undefined
  if (may(a, Kind.Infinite | Kind.MadeNaN) || may(b, Kind.Null | Kind.Boolean))
    return unit.callHelper("operators.quotient", left, right)
  const notZero = (value: Expression): Expression =>
    conditional(binary(value, Syntax.EqualsEqualsEqualsToken, literal(0)), literal(NaN), value)
  return truncated(binary(left, Syntax.SlashToken, mayEqual(b, 0) ? unit.once(right, notZero) : right))
}

function guardMath(node: ts.CallExpression, facts: Facts): Expression | undefined {
  const { unit, of, dialect } = facts
  const [first, second] = node.arguments
  const title = dottedName(node.expression)
  switch (title) {
    case "Math.abs":
      // The VM's gives back what is not a number.
      return may(of(first), NULLISH | Kind.Boolean)
        ? callMath("abs", factory.createPrefixPlus(first))
        : undefined
    case "Math.round":
      return dialect === Dialect.Exact && may(of(first), Kind.Fraction) && rangeOf(of(first))[0] < 0
        ? unit.callHelper("math.round", first)
        : undefined
    case "Math.imul":
      return callMath("imul", finite(first, facts), finite(second, facts))
    case "Math.min":
    case "Math.max":
      if (node.arguments.every((value) => isOnly(of(value), (NUMBER & ~Kind.NaN) | Kind.Foreign)))
        return undefined
      return unit.callHelper(title === "Math.min" ? "operators.lesser" : "operators.greater", first, second)
    case "Math.idiv":
      return quotient(first, second, facts)
    default:
      return undefined
  }
}
