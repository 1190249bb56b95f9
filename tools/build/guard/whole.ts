// A parameter of type `Whole` gets its argument rounded down. That is done at the call, so whole numbers pay nothing.
import ts from "typescript"
import { Kind, may } from "../analyse/values"
import { assign, callMath, factory, statement, withPrologue } from "../syntax/make"
import { dottedName, nodesIn } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import type { Unit } from "../syntax/unit"
import type { Guard } from "./facts"

const isDirect = (node: ts.Node): node is ts.CallExpression =>
  ts.isCallExpression(node) && !node.arguments.some(ts.isSpreadElement)

/** Whether anything passes the function on, or spreads its arguments. */
function hasOtherCalls({ modules }: Unit, name: string): boolean {
  const nodes = modules.flatMap(({ tree }) => nodesIn(tree))
  const mentions = nodes.filter((node) => ts.isIdentifier(node) && node.text === name)
  return (
    mentions.length >
    1 + nodes.filter((node) => isDirect(node) && dottedName(node.expression) === name).length
  )
}

export const guardWholeParameters: Guard = (tree, { unit, of }) =>
  rewrite(tree, (node) => {
    const mayBeFraction = (value: ts.Node): boolean => may(of(value), Kind.Fraction)
    if (isDirect(node)) {
      const wholes = unit.wholeParameters.get(dottedName(node.expression) ?? "")
      if (!wholes) return undefined
      const args = node.arguments.map((value, at) =>
        wholes.includes(at) && mayBeFraction(value) ? callMath("floor", value) : value,
      )
      return factory.updateCallExpression(node, node.expression, undefined, args)
    }
    if (!ts.isFunctionDeclaration(node) || !unit.wholeParameters.has(node.name!.text)) return undefined
    const names = node.parameters.filter(mayBeFraction).map(({ name }) => name as ts.Identifier)
    if (!names.length || !hasOtherCalls(unit, node.name!.text)) return undefined
    return withPrologue(
      node,
      node.parameters,
      names.map((name) => statement(assign(name, callMath("floor", name)))),
    )
  })
