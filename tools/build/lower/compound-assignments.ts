// `x += f()` becomes `x = x + f()`, since the compiler would call `f` before it reads `x`. Later passes then meet
// each read, operator and write on its own.
import ts from "typescript"
import { assign, binary, factory, literal, sequence } from "../syntax/make"
import {
  bare,
  hasEffects,
  isAccess,
  isAssignment,
  isUpdate,
  memberName,
  Syntax,
  targetOf,
} from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import type { Pass, Unit } from "../syntax/unit"

const OPERATORS: Partial<Record<ts.SyntaxKind, ts.BinaryOperator>> = {
  [Syntax.PlusEqualsToken]: Syntax.PlusToken,
  [Syntax.MinusEqualsToken]: Syntax.MinusToken,
  [Syntax.AsteriskEqualsToken]: Syntax.AsteriskToken,
  [Syntax.SlashEqualsToken]: Syntax.SlashToken,
  [Syntax.PercentEqualsToken]: Syntax.PercentToken,
  [Syntax.AsteriskAsteriskEqualsToken]: Syntax.AsteriskAsteriskToken,
  [Syntax.AmpersandEqualsToken]: Syntax.AmpersandToken,
  [Syntax.BarEqualsToken]: Syntax.BarToken,
  [Syntax.CaretEqualsToken]: Syntax.CaretToken,
  [Syntax.LessThanLessThanEqualsToken]: Syntax.LessThanLessThanToken,
  [Syntax.GreaterThanGreaterThanEqualsToken]: Syntax.GreaterThanGreaterThanToken,
  [Syntax.GreaterThanGreaterThanGreaterThanEqualsToken]: Syntax.GreaterThanGreaterThanGreaterThanToken,
}

export const lowerCompoundAssignments: Pass = ({ tree }, unit) =>
  rewrite(tree, (node) => {
    const target = targetOf(node)
    if (!target || isAssignment(node)) return undefined
    const change = (use: (place: ts.Expression) => ts.Expression, mayChange: boolean): ts.Expression =>
      isAccess(target) ? unit.onceEach(target, use, mayChange) : use(target)
    if (ts.isBinaryExpression(node)) {
      const operator = OPERATORS[node.operatorToken.kind]!
      return change(
        (place) => assign(place, binary(place, operator, bare(node.right))),
        hasEffects(node.right),
      )
    }
    if (!isUpdate(node) || isPlainUpdate(node, target, unit)) return undefined
    // A subtraction, unlike `+`, never joins strings.
    const step = literal(node.operator === Syntax.PlusPlusToken ? -1 : 1)
    if (ts.isPrefixUnaryExpression(node))
      return change((place) => assign(place, binary(place, Syntax.MinusToken, step)), false)
    const old = unit.temporary()
    return change(
      (place) =>
        sequence(
          assign(old, factory.createPrefixPlus(place)),
          assign(place, binary(old, Syntax.MinusToken, step)),
          old,
        ),
      false,
    )
  })

/** The compiler's own `++x[i]` reads the item again, by which time a Buffer has wrapped it. */
function isPlainUpdate(node: ts.Node, target: ts.Expression, { accessors }: Unit): boolean {
  if (!isAccess(target)) return true
  const key = memberName(target)
  return key === undefined
    ? !accessors.size && ts.isPostfixUnaryExpression(node)
    : key !== "length" && !accessors.has(key)
}
