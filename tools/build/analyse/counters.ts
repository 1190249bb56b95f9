// The range of a plain `for` loop's counter, which its test bounds.
import ts from "typescript"
import { bare, isAssignment, isOperation, isUpdate, nodesIn, Syntax, targetOf } from "../syntax/nodes"
import { numeric } from "./arithmetic"
import type { Value } from "./model"
import { isOnly, Kind, may, rangeOf, whole } from "./values"

export interface Counter {
  name: ts.Identifier
  start: ts.Expression
  step: number
  bound: ts.Expression
  /** The loop runs when the counter equals its bound. */
  isInclusive: boolean
  /** The counter in the incrementor, whose store the range already allows for. */
  target: ts.Node
}

const UPWARDS = [Syntax.LessThanToken, Syntax.LessThanEqualsToken]
const DOWNWARDS = [Syntax.GreaterThanToken, Syntax.GreaterThanEqualsToken]

const isNamed = (node: ts.Node | undefined, { text }: ts.Identifier): boolean =>
  !!node && ts.isIdentifier(node) && node.text === text

function stepOf(node: ts.Expression, counter: ts.Identifier): number {
  if (!isNamed(targetOf(node), counter)) return 0
  if (isUpdate(node)) return node.operator === Syntax.PlusPlusToken ? 1 : -1
  const sum = isAssignment(node) ? bare(node.right) : node
  if (!ts.isBinaryExpression(sum) || !isNamed(sum.left, counter) || !ts.isNumericLiteral(sum.right)) return 0
  const size = Number.isInteger(+sum.right.text) ? +sum.right.text : 0
  return isOperation(sum, Syntax.PlusToken) ? size : isOperation(sum, Syntax.MinusToken) ? -size : 0
}

/** For a loop such as `for (let i = start; i < bound; i++)`, whose body leaves `i` alone. */
export function counterOf({
  initializer,
  condition,
  incrementor,
  statement,
}: ts.ForStatement): Counter | undefined {
  if (!initializer || !ts.isVariableDeclarationList(initializer) || !condition || !incrementor)
    return undefined
  const [{ name, initializer: start }, ...others] = initializer.declarations
  const test = bare(condition)
  if (!start || !ts.isIdentifier(name) || !ts.isBinaryExpression(test) || !isNamed(test.left, name))
    return undefined
  const step = stepOf(incrementor, name)
  if (!step || !isOperation(test, ...(step > 0 ? UPWARDS : DOWNWARDS))) return undefined
  const isChanged = (root: ts.Node): boolean => nodesIn(root).some((node) => isNamed(targetOf(node), name))
  if ([statement, test, ...others].some(isChanged)) return undefined
  const isInclusive = isOperation(test, UPWARDS[1], DOWNWARDS[1])
  return { name, start, step, bound: test.right, isInclusive, target: targetOf(incrementor)! }
}

/** Nothing unless it starts whole and its bound is finite. */
export function countedRange({ step, isInclusive }: Counter, start: Value, bound: Value): Value | undefined {
  const limit = numeric(bound)
  if (!isOnly(start, Kind.Whole) || may(limit, Kind.Infinite | Kind.Huge)) return undefined
  const [[first, last], [low, high]] = [rangeOf(start), rangeOf(limit)]
  const slack = Math.abs(step) - (isInclusive ? 0 : 1)
  const [from, to] =
    step > 0
      ? [first, Math.max(last, Math.ceil(high) + slack)]
      : [Math.min(first, Math.floor(low) - slack), last]
  // A counter that moves by one is taken to stay within 32 bits, however far its bound.
  return Math.max(-from, to) < 2 ** 30 ? whole(from, to) : undefined
}
