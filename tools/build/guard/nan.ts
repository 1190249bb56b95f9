// A Pico's floating point, which is in its ROM, takes NaN for an infinity and never gives one.
import ts from "typescript"
import { numeric } from "../analyse/arithmetic"
import type { Value } from "../analyse/model"
import { ABSENT, isOnly, Kind, may, mayBeText, mayEqual, NULLISH, UNSET, without } from "../analyse/values"
import { assign, binary, callMath, conditional, factory, literal, sequence } from "../syntax/make"
import { bare, hasEffects, isAccess, isUpdate, Syntax } from "../syntax/nodes"
import { historyOf, inPlaceOf, rewrite } from "../syntax/transform"
import { Dialect, type Unit } from "../syntax/unit"
import type { Guard } from "./facts"

type Expression = ts.Expression

const HELPERS = new Map([
  [Syntax.PlusToken, "operators.sum"],
  [Syntax.MinusToken, "operators.difference"],
  [Syntax.AsteriskToken, "operators.product"],
  [Syntax.SlashToken, "operators.ratio"],
])

const mayBeOdd = (value: Value): boolean => may(value, Kind.MadeNaN | Kind.Infinite | Kind.Undefined | ABSENT)

function isOrdinary(value: Expression, known: Value): Expression {
  if (!may(known, Kind.NaN | Kind.Infinite))
    return binary(value, Syntax.ExclamationEqualsEqualsToken, literal(undefined))
  return may(known, Kind.Infinite | UNSET)
    ? binary(callMath("abs", value), Syntax.LessThanToken, literal(Infinity))
    : binary(value, Syntax.EqualsEqualsEqualsToken, value)
}

/** Stops unless the value is there. */
function ifPresent(value: Expression, known: Value, unit: Unit): Expression {
  const isAbsent = (held: Expression): Expression =>
    may(known, Kind.MissingNaN)
      ? binary(
          factory.createPrefixPlus(held),
          Syntax.ExclamationEqualsEqualsToken,
          factory.createPrefixPlus(held),
        )
      : binary(held, Syntax.EqualsEqualsEqualsToken, literal(undefined))
  return unit.once(value, (held) =>
    sequence(factory.createLogicalAnd(isAbsent(held), unit.callHelper("operators.absent")), held),
  )
}

type Update = ts.PrefixUnaryExpression | ts.PostfixUnaryExpression

/** Rewrites `++` or `--`, with a place that `use` may mention many times. */
function atPlace(
  node: Update,
  unit: Unit,
  use: (place: Expression, updated: Expression) => Expression,
): Expression {
  const choose = (place: Expression): Expression =>
    use(
      place,
      ts.isPrefixUnaryExpression(node)
        ? factory.updatePrefixUnaryExpression(node, place)
        : factory.updatePostfixUnaryExpression(node, place),
    )
  const target = bare(node.operand)
  return isAccess(target) && hasEffects(target) ? unit.onceEach(target, choose, false) : choose(target)
}

const update = (node: Update, unit: Unit): Expression =>
  atPlace(node, unit, (place, updated) =>
    conditional(
      binary(callMath("abs", place), Syntax.LessThanEqualsToken, literal(Infinity)),
      updated,
      assign(place, literal(NaN)),
    ),
  )

/** Tests each operand that may be NaN or lead to one, and calls the runtime library only for one that does. */
export const guardNaN: Guard = (tree, { unit, analysis, of, dialect }) =>
  rewrite(tree, (node) => {
    if (dialect === Dialect.Console || !(isUpdate(node) || ts.isBinaryExpression(node))) return undefined
    const stops = historyOf(node).some((earlier) => analysis.stopping.has(earlier))
    if (isUpdate(node)) {
      const known = of(node.operand)
      if (may(known, Kind.MadeNaN | Kind.Undefined)) return update(node, unit)
      // A store outside a Buffer has an error of its own.
      const target = bare(node.operand)
      const isInBuffer = isAccess(target) && isOnly(of(target.expression), Kind.Buffer | NULLISH)
      if (!stops || !may(known, ABSENT) || isInBuffer) return undefined
      return atPlace(node, unit, (place, updated) => sequence(ifPresent(place, known, unit), updated))
    }
    const { operatorToken } = node
    const helper = HELPERS.get(operatorToken.kind)
    if (!helper) return undefined
    const isText = [node.left, node.right].some((side) => mayBeText(of(side)))
    const [[left, a], [right, b]] = [node.left, node.right].map((side): [Expression, Value] => {
      const known = of(side)
      const isChecked = stops && !isText && may(known, ABSENT) && !may(known, Kind.MadeNaN | Kind.Undefined)
      return isChecked
        ? [inPlaceOf(side, ifPresent(side, known, unit)), without(known, ABSENT)]
        : [side, known]
    })
    const mayBeZeros =
      operatorToken.kind === Syntax.SlashToken && mayEqual(numeric(a), 0) && mayEqual(numeric(b), 0)
    if (!mayBeOdd(a) && !mayBeOdd(b) && !mayBeZeros)
      return factory.updateBinaryExpression(node, left, operatorToken, right)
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
