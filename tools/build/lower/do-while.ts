// `do…while` becomes a `for` that skips its test the first time.
import ts from "typescript"
import { assign, binary, declarations, factory, literal, name } from "../syntax/make"
import { Syntax } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import type { Pass } from "../syntax/unit"

export const lowerDoWhile: Pass = ({ tree }, unit) =>
  rewrite(tree, (node) => {
    if (!ts.isDoStatement(node)) return undefined
    const isFirst = unit.fresh("isFirst")
    return factory.createForStatement(
      declarations(ts.NodeFlags.Let, isFirst, literal(true)),
      binary(name(isFirst), Syntax.BarBarToken, node.expression),
      assign(name(isFirst), literal(false)),
      node.statement,
    )
  })
