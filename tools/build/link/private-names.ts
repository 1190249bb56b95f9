// `#name` becomes an ordinary member with a name that is hidden, and that no other class has.
import ts from "typescript"
import { literal, name } from "../syntax/make"
import { MARK } from "../syntax/unit"
import type { Context, TypedRewrite } from "./context"

export function lowerPrivateNames({ project, names }: Context): TypedRewrite {
  return (node) => {
    if (!ts.isPrivateIdentifier(node)) return undefined
    const owner = project.declarationOf(node)!.parent as ts.ClassDeclaration
    const hidden = `${MARK}${node.text.slice(1)}$${names.of(owner).split(MARK)[1]}`
    return ts.isBinaryExpression(node.parent) ? literal(hidden) : name(hidden)
  }
}
