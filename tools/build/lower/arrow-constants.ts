// A top-level `const f = () => …` becomes a function declaration, which needs no variable and can be inlined.
import ts from "typescript"
import { factory, functionDeclaration, withPrologue } from "../syntax/make"
import { bare, isFunction } from "../syntax/nodes"
import type { Pass } from "../syntax/unit"

export const lowerArrowConstants: Pass = ({ tree }) =>
  factory.updateSourceFile(
    tree,
    tree.statements.map((node) => {
      if (!ts.isVariableStatement(node)) return node
      const { flags, declarations } = node.declarationList
      const [{ name, initializer }] = declarations
      const value = initializer && bare(initializer)
      if (!(flags & ts.NodeFlags.Const) || declarations.length > 1 || !value || !isFunction(value))
        return node
      const { parameters, body } = withPrologue(value, value.parameters, [])
      return ts.setTextRange(
        functionDeclaration((name as ts.Identifier).text, parameters, body as ts.Block),
        node,
      )
    }),
  )
