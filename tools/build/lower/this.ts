// The compiler gives `this` only to a function that declares it as a parameter, and never to an arrow function.
import ts from "typescript"
import { constant, factory, literal, name, parameter, withPrologue } from "../syntax/make"
import { isFunction, Syntax } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import type { Pass } from "../syntax/unit"

interface Owner {
  usesThis: boolean
  /** The variable through which its arrow functions reach it. */
  alias?: string
}

export const usesThis = (node: ts.SignatureDeclaration): boolean =>
  (node.parameters[0]?.name as ts.Identifier)?.text === "this"

export const lowerThis: Pass = ({ tree }, unit) => {
  const within = <T extends ts.Node>(root: T, owner: Owner | undefined, isInArrow: boolean): T =>
    transform(root, (node) => {
      if (node.kind === Syntax.ThisKeyword) {
        if (!owner) return literal(undefined)
        owner.usesThis = true
        return isInArrow ? name((owner.alias ??= unit.fresh("self"))) : node
      }
      if (node === root || !isFunction(node)) return undefined
      if (ts.isArrowFunction(node)) return within(node, owner, true)
      const inner: Owner = { usesThis: false }
      const lowered = within(node, inner, false)
      if (!inner.usesThis) return lowered
      const parameters = ts.isConstructorDeclaration(node)
        ? lowered.parameters
        : [parameter("this"), ...lowered.parameters]
      return withPrologue(
        lowered,
        parameters,
        inner.alias ? [constant(inner.alias, factory.createThis())] : [],
      )
    })
  return within(tree, undefined, false)
}
