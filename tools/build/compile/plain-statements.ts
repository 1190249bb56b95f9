// Spells out the last things that the compiler would trip on: a value that is thrown away, a hole in an array literal,
// and a call with more arguments than an opcode takes.
import ts from "typescript"
import { MAX_ARGUMENTS } from "../analyse/methods"
import { array, assign, block, factory, literal, sequence, statement } from "../syntax/make"
import { bare, isOperation, isUpdate, Syntax, targetOf } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import type { Pass } from "../syntax/unit"

type Expression = ts.Expression

export const spellOut: Pass = ({ tree }, unit) => {
  /** Calls and assignments that together do what the expression does. */
  const effectsOf = (expression: Expression): Expression[] => {
    const node = bare(expression)
    if (ts.isBinaryExpression(node) && isOperation(node, Syntax.CommaToken))
      return [...effectsOf(node.left), ...effectsOf(node.right)]
    if (isUpdate(node)) return [factory.createPostfixUnaryExpression(node.operand, node.operator)]
    if (ts.isCallOrNewExpression(node) || ts.isDeleteExpression(node) || targetOf(node)) return [node]
    return ts.isIdentifier(node) || ts.isLiteralExpression(node) ? [] : [assign(unit.temporary(), node)]
  }
  const statementsOf = (expression: Expression): ts.Statement[] => {
    const node = bare(expression)
    const branch = (value: Expression): ts.Statement => block(...statementsOf(value))
    if (ts.isConditionalExpression(node))
      return [factory.createIfStatement(node.condition, branch(node.whenTrue), branch(node.whenFalse))]
    if (!ts.isBinaryExpression(node)) return effectsOf(node).map(statement)
    if (isOperation(node, Syntax.CommaToken)) return [...statementsOf(node.left), ...statementsOf(node.right)]
    if (isOperation(node, Syntax.AmpersandAmpersandToken))
      return [factory.createIfStatement(node.left, branch(node.right))]
    if (isOperation(node, Syntax.BarBarToken))
      return [factory.createIfStatement(factory.createLogicalNot(node.left), branch(node.right))]
    if (isOperation(node, Syntax.QuestionQuestionToken))
      return [
        factory.createIfStatement(
          factory.createBinaryExpression(node.left, Syntax.EqualsEqualsToken, literal(null)),
          branch(node.right),
        ),
      ]
    return effectsOf(node).map(statement)
  }
  const discarded = (node?: Expression): Expression | undefined =>
    node && effectsOf(node).length ? sequence(...effectsOf(node)) : undefined

  return rewrite(tree, (node) => {
    if (ts.isExpressionStatement(node)) {
      const statements = statementsOf(node.expression)
      return statements.length === 1 ? statements[0] : block(...statements)
    }
    if (ts.isForStatement(node)) {
      const start =
        node.initializer && !ts.isVariableDeclarationList(node.initializer)
          ? discarded(node.initializer)
          : node.initializer
      return factory.updateForStatement(
        node,
        start,
        node.condition,
        discarded(node.incrementor),
        node.statement,
      )
    }
    if (ts.isBinaryExpression(node) && isOperation(node, Syntax.CommaToken))
      return sequence(...effectsOf(node.left), node.right)
    if (ts.isOmittedExpression(node)) return literal(undefined)
    if (!ts.isCallOrNewExpression(node) || (node.arguments?.length ?? 0) <= MAX_ARGUMENTS) return undefined
    const all = [factory.createSpreadElement(array(...node.arguments!))]
    return ts.isNewExpression(node)
      ? factory.updateNewExpression(node, node.expression, undefined, all)
      : factory.updateCallExpression(node, node.expression, undefined, all)
  })
}
