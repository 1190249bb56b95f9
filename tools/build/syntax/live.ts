// Finds the top-level statements that can matter, by the names that others mention.
import ts from "typescript"
import { factory } from "./make"
import { declaredNames, dottedName, isAssignment, memberName, nodesIn } from "./nodes"
import type { Module, Unit } from "./unit"

/** Whether a statement is needed, given the names and strings in those that are so far. */
export type Need = (mentioned: Set<string>) => boolean

/** Drops each statement whose need is never met. One with no need is kept. */
export function keepNeeded(
  unit: Unit,
  needOf: (statement: ts.Statement, module: Module) => Need | undefined,
): void {
  const waiting = new Map<ts.Statement, Need>()
  let fresh: ts.Statement[] = []
  for (const module of unit.modules) {
    for (const statement of module.tree.statements) {
      const need = needOf(statement, module)
      if (need) waiting.set(statement, need)
      else fresh.push(statement)
    }
  }
  const mentioned = new Set<string>()
  while (fresh.length) {
    for (const node of fresh.flatMap((statement) => nodesIn(statement)))
      if (ts.isIdentifier(node) || ts.isStringLiteral(node)) mentioned.add(node.text)
    fresh = [...waiting].filter(([, need]) => need(mentioned)).map(([statement]) => statement)
    for (const statement of fresh) waiting.delete(statement)
  }
  unit.run(({ tree }) =>
    factory.updateSourceFile(
      tree,
      tree.statements.filter((statement) => !waiting.has(statement)),
    ),
  )
}

export function ifNamed(declaration: ts.Statement): Need {
  const names = declaredNames(declaration)
  return (mentioned) => names.some(({ text }) => mentioned.has(text))
}

/** For a statement that may give a class a method: `Owner.prototype["key"] = value`, or `Owner["key"] = value`. */
export function installation(
  statement: ts.Statement,
): { owner: string; key: string; value: string } | undefined {
  const store = ts.isExpressionStatement(statement) ? statement.expression : undefined
  if (!store || !isAssignment(store) || !ts.isElementAccessExpression(store.left)) return undefined
  const owner = dottedName(store.left.expression)?.split(".")[0]
  const key = memberName(store.left)
  if (!owner || key === undefined || !ts.isIdentifier(store.right)) return undefined
  return { owner, key, value: store.right.text }
}
