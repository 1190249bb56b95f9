// A function expression that calls itself by its own name gets a variable of that name, which the compiler forgets.
import ts from "typescript"
import { arrow, block, call, constant, factory, functionExpression, name } from "../syntax/make"
import { nodesIn } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import { type Pass, writtenName } from "../syntax/unit"

export const lowerNamedFunctions: Pass = ({ tree }, unit) =>
  rewrite(tree, (node) => {
    if (!ts.isFunctionExpression(node) || !node.name) return undefined
    const { text } = node.name
    if (!nodesIn(node.body).some((part) => ts.isIdentifier(part) && part.text === text)) return undefined
    const value = ts.setTextRange(
      functionExpression(node.parameters, node.body, unit.fresh(writtenName(text))),
      node,
    )
    return call(arrow([], block(constant(text, value), factory.createReturnStatement(name(text)))))
  })
