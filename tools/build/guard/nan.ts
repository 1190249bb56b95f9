// A Pico's floating point, which is in its ROM, takes NaN for an infinity and never gives one.
import ts from "typescript"
import { numeric } from "../analyse/arithmetic"
import type { Value } from "../analyse/model"
import { isOnly, Kind, may, mayBeText, mayEqual } from "../analyse/values"
import { assign, binary, callMath, conditional, factory, literal } from "../syntax/make"
import { bare, hasEffects, isAccess, isUpdate, Syntax } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import { Dialect, type Unit } from "../syntax/unit"
import type { Guard } from "./facts"

type Expression = ts.Expression

const HELPERS = new Map([
  [Syntax.PlusToken, "operators.sum"],
  [Syntax.MinusToken, "operators.difference"],
  [Syntax.AsteriskToken, "operators.product"],
  [Syntax.SlashToken, "operators.ratio"],
])

const mayBeOdd = (value: Value): boolean => may(value, Kind.MadeNaN | Kind.Infinite | Kind.Undefined)

const isOrdinary = (value: Expression, known: Value): Expression =>
  may(known, Kind.Infinite | Kind.Undefined)
    ? binary(callMath("abs", value), Syntax.LessThanToken, literal(Infinity))
    : binary(value, Syntax.EqualsEqualsEqualsToken, value)

/** `++` and `--`. */
function update(node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression, unit: Unit): Expression {
  const choose = (place: Expression): Expression =>
    conditional(
      binary(callMath("abs", place), Syntax.LessThanEqualsToken, literal(Infinity)),
      ts.isPrefixUnaryExpression(node)
        ? factory.updatePrefixUnaryExpression(node, place)
        : factory.updatePostfixUnaryExpression(node, place),
      assign(place, literal(NaN)),
    )
  const target = bare(node.operand)
  return isAccess(target) && hasEffects(target) ? unit.onceEach(target, choose, false) : choose(target)
}

/** Tests each operand that may be NaN or lead to one, and calls the runtime library only for one that does. */
export const guardNaN: Guard = (tree, { unit, of, dialect }) =>
  rewrite(tree, (node) => {
    if (dialect === Dialect.Console) return undefined
    if (isUpdate(node))
      return may(of(node.operand), Kind.MadeNaN | Kind.Undefined) ? update(node, unit) : undefined
    if (!ts.isBinaryExpression(node)) return undefined
    const { left, right, operatorToken } = node
    const helper = HELPERS.get(operatorToken.kind)
    const [a, b] = [of(left), of(right)]
    const mayBeZeros =
      operatorToken.kind === Syntax.SlashToken && mayEqual(numeric(a), 0) && mayEqual(numeric(b), 0)
    if (!helper || !(mayBeOdd(a) || mayBeOdd(b) || mayBeZeros)) return undefined
    if (operatorToken.kind === Syntax.PlusToken && (mayBeText(a) || mayBeText(b))) {
      const isJoin = isOnly(a, Kind.String) || isOnly(b, Kind.String)
      return isJoin ? undefined : unit.callHelper("operators.add", left, right)
    }
    const choose = (x: Expression, y: Expression): Expression => {
      const tests = [
        ...(mayBeOdd(a) ? [isOrdinary(x, a)] : []),
        ...(mayBeOdd(b) ? [isOrdinary(y, b)] : []),
        ...(mayBeZeros ? [binary(y, Syntax.ExclamationEqualsEqualsToken, literal(0))] : []),
      ]
      return conditional(
        tests.reduce(factory.createLogicalAnd),
        binary(x, operatorToken.kind, y),
        unit.callHelper(helper, x, y),
      )
    }
    return unit.once(left, (x) => unit.once(right, (y) => choose(x, y)), hasEffects(right))
  })
