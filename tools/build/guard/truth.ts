// On the VM a number that is not a 32-bit integer is false.
import ts from "typescript"
import { isOnly, Kind, mayBeDouble, NULLISH, NUMBER } from "../analyse/values"
import { binary, callMath, conditional, factory, literal } from "../syntax/make"
import { bare, isOperation, Syntax } from "../syntax/nodes"
import { inPlaceOf, transform } from "../syntax/transform"
import type { Guard } from "./facts"

type Expression = ts.Expression

const isLogical = (node: ts.Node): node is ts.BinaryExpression =>
  isOperation(node, Syntax.AmpersandAmpersandToken, Syntax.BarBarToken)

export const guardTruth: Guard = (tree, { unit, of }) =>
  transform(tree, (node, { visit }) => {
    /** The cheapest test that is right for all that `written` can be. */
    const isTrue = (value: Expression, written: Expression): Expression => {
      const known = of(written)
      if (!mayBeDouble(known)) return value
      if (isOnly(known, NUMBER & ~Kind.NaN))
        return binary(value, Syntax.ExclamationEqualsEqualsToken, literal(0))
      if (isOnly(known, NUMBER | NULLISH | Kind.Boolean))
        return binary(literal(0), Syntax.LessThanToken, callMath("abs", value))
      return unit.callHelper("operators.truthy", value)
    }
    /** For an expression of which only the truth matters. */
    const test = (written: Expression): Expression => {
      const inner = bare(written)
      if (isLogical(inner))
        return factory.updateBinaryExpression(inner, test(inner.left), inner.operatorToken, test(inner.right))
      return isTrue(visit(written), written)
    }

    if (ts.isIfStatement(node))
      return factory.updateIfStatement(
        node,
        test(node.expression),
        visit(node.thenStatement),
        node.elseStatement && visit(node.elseStatement),
      )
    if (ts.isWhileStatement(node))
      return factory.updateWhileStatement(node, test(node.expression), visit(node.statement))
    if (ts.isForStatement(node)) {
      const { initializer, condition, incrementor } = node
      return factory.updateForStatement(
        node,
        initializer && visit(initializer),
        condition && test(condition),
        incrementor && visit(incrementor),
        visit(node.statement),
      )
    }
    if (ts.isConditionalExpression(node))
      return factory.updateConditionalExpression(
        node,
        test(node.condition),
        node.questionToken,
        visit(node.whenTrue),
        node.colonToken,
        visit(node.whenFalse),
      )
    if (ts.isPrefixUnaryExpression(node) && node.operator === Syntax.ExclamationToken)
      return factory.updatePrefixUnaryExpression(node, test(node.operand))
    if (!isLogical(node) || !mayBeDouble(of(node.left))) return undefined
    const right = visit(node.right)
    return unit.once(visit(node.left), (value) => {
      const left = inPlaceOf(node.left, value)
      return isOperation(node, Syntax.BarBarToken)
        ? conditional(isTrue(left, node.left), left, right)
        : conditional(isTrue(left, node.left), right, left)
    })
  })
