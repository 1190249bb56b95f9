// The operators that the compiler lacks: `void`, `in` and `**`, and the loop `for…in`.
import ts from "typescript"
import { binary, block, factory, literal, sequence } from "../syntax/make"
import { bare, hasEffects, nodesIn, Syntax } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import { Dialect, type Pass, type Unit } from "../syntax/unit"

export function power(base: ts.Expression, exponent: ts.Expression, unit: Unit): ts.Expression {
  const isSquare = ts.isNumericLiteral(exponent) && exponent.text === "2"
  return isSquare
    ? unit.once(base, (value) => binary(value, Syntax.AsteriskToken, value))
    : unit.callHelper("math.pow", base, exponent)
}

export const lowerOperators: Pass = ({ tree, dialect }, unit) =>
  rewrite(tree, (node) => {
    if (ts.isVoidExpression(node)) return sequence(node.expression, literal(undefined))
    if (ts.isForInStatement(node)) return lowerForIn(node, unit)
    if (!ts.isBinaryExpression(node)) return undefined
    const { left, right } = node
    if (node.operatorToken.kind === Syntax.AsteriskAsteriskToken && dialect === Dialect.Exact)
      return power(left, bare(right), unit)
    if (node.operatorToken.kind !== Syntax.InKeyword) return undefined
    return unit.once(left, (key) => unit.callHelper("access.isIn", right, key), hasEffects(right))
  })

function lowerForIn({ initializer, expression, statement }: ts.ForInStatement, unit: Unit): ts.Statement {
  const object = unit.temporary()
  const keys = unit.callHelper("access.keysToVisit", factory.createAssignment(object, expression))
  if (!nodesIn(statement).some(ts.isDeleteExpression))
    return factory.createForOfStatement(undefined, initializer, keys, statement)
  // A key that is deleted before its turn is not visited.
  const key = (initializer as ts.VariableDeclarationList).declarations[0].name as ts.Identifier
  const body = block(factory.createIfStatement(unit.callHelper("object.hasOwn", object, key), statement))
  return factory.createForOfStatement(undefined, initializer, keys, body)
}
