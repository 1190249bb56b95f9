// A parameter with a pattern or a default becomes a plain one, and a declaration at the start of its function.
import ts from "typescript"
import { binary, conditional, literal, name, parameter, variable, withPrologue } from "../syntax/make"
import { isFunction, Syntax } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import { type Pass, writtenName } from "../syntax/unit"

/** `value` must be a variable. */
export function orDefault(value: ts.Expression, fallback: ts.Expression): ts.Expression {
  return conditional(binary(value, Syntax.EqualsEqualsEqualsToken, literal(undefined)), fallback, value)
}

const isPlain = (node: ts.ParameterDeclaration): boolean => ts.isIdentifier(node.name) && !node.initializer

export const lowerParameters: Pass = ({ tree }, unit) =>
  rewrite(tree, (node) => {
    if (!isFunction(node) || node.parameters.every(isPlain)) return undefined
    const prologue: ts.Statement[] = []
    const parameters = node.parameters.map((written) => {
      if (isPlain(written)) return written
      const given = unit.fresh(ts.isIdentifier(written.name) ? writtenName(written.name.text) : "argument")
      const value = written.initializer ? orDefault(name(given), written.initializer) : name(given)
      prologue.push(ts.setTextRange(variable(written.name, value), written))
      return parameter(given, !!written.dotDotDotToken)
    })
    return withPrologue(node, parameters, prologue)
  })
