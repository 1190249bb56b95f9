// On the VM, functions from one expression are equal if they share a stack frame, or need none. One that the program may
// compare with its twin gets a frame of its own.
import ts from "typescript"
import { arrow, assign, call, literal, name, statement, variable, withPrologue } from "../syntax/make"
import { isFunction } from "../syntax/nodes"
import { historyOf, rewrite } from "../syntax/transform"
import { Dialect } from "../syntax/unit"
import type { Guard } from "./facts"

export const guardIdentity: Guard = (tree, { unit, analysis, dialect }) => {
  const compared = new Set<ts.Node | undefined>(
    analysis.sites.filter(({ needsIdentity }) => needsIdentity).map(({ code }) => code?.node),
  )
  if (dialect !== Dialect.Exact || !compared.size) return tree
  return rewrite(tree, (node) => {
    if (ts.isFunctionDeclaration(node) && analysis.functions.has(node.name!.text)) return undefined
    if (!isFunction(node) || !historyOf(node).some((earlier) => compared.has(earlier))) return undefined
    const own = unit.fresh("own")
    const capturing = withPrologue(node, node.parameters, [statement(assign(name(own), literal(0)))])
    return ts.isFunctionDeclaration(node)
      ? [variable(own), capturing]
      : call(arrow([own], capturing as ts.Expression))
  })
}
