// Declares the temporaries that rewrites have used. A function has few slots, so statements take turns with them.
import ts from "typescript"
import { block, factory, name, variable, withPrologue } from "../syntax/make"
import { isFunction, nodesIn } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { isTemporary, type Pass, type Unit } from "../syntax/unit"

/** A temporary belongs to the smallest statement that holds every mention of it. */
function share<T extends ts.Node>(root: T, unit: Unit): { code: T; slots: string[] } {
  const mentionsIn = (node: ts.Node): string[] =>
    nodesIn(node, isFunction).flatMap((part) =>
      ts.isIdentifier(part) && isTemporary(part.text) ? part.text : [],
    )
  const left = new Map<string, number>()
  for (const text of isFunction(root) ? mentionsIn(root.body!) : mentionsIn(root))
    left.set(text, (left.get(text) ?? 0) + 1)
  const slots: string[] = []
  const taken = new Map<string, string>()

  const code = transform(root, (node, { descend }) => {
    if (node !== root && isFunction(node)) return withTemporaries(node, unit)
    if (ts.isIdentifier(node) && isTemporary(node.text)) {
      const inUse = [...taken.values()]
      if (!taken.has(node.text))
        taken.set(
          node.text,
          slots.find((slot) => !inUse.includes(slot)) ?? slots[slots.push(unit.temporary().text) - 1],
        )
      left.set(node.text, left.get(node.text)! - 1)
      return name(taken.get(node.text)!)
    }
    if (!ts.isStatement(node)) return undefined
    const before = new Set(taken.keys())
    const result = descend(node)
    for (const text of taken.keys()) if (!before.has(text) && !left.get(text)) taken.delete(text)
    return result
  })
  return { code, slots }
}

function withTemporaries(node: ts.FunctionLikeDeclaration, unit: Unit): ts.FunctionLikeDeclaration {
  const { code, slots } = share(node, unit)
  return slots.length
    ? withPrologue(
        code,
        code.parameters,
        slots.map((slot) => variable(slot)),
      )
    : code
}

/** At the top level they are declared in a block where they can be, as a global takes heap for good. */
export const declareTemporaries: Pass = ({ tree }, unit) => {
  const statements = tree.statements.flatMap((statement) => {
    if (isFunction(statement)) return [withTemporaries(statement, unit) as ts.Statement]
    const { code, slots } = share(statement, unit)
    const declared = [...slots.map((slot) => variable(slot)), code]
    return slots.length && !ts.isVariableStatement(code)
      ? [ts.setTextRange(block(...declared), statement)]
      : declared
  })
  return factory.updateSourceFile(tree, statements)
}
