// Drops the functions, classes and methods that nothing can run, and all of the runtime library that is not in use.
import ts from "typescript"
import type { Analysis } from "../analyse/analysis"
import { factory } from "../syntax/make"
import { declaredNames, dottedName, isAssignment, memberName, nodesIn } from "../syntax/nodes"
import { Dialect, MARK, type Unit } from "../syntax/unit"

/** The runtime library builds the names of accessors as it runs. */
const NAMES_BUILT_BY = ["members.get", "members.set", "access.isIn"]

export function shake(unit: Unit, analysis: Analysis): void {
  /** Each statement that is kept only if all of some names are mentioned. */
  const waiting = new Map<ts.Statement, (mentioned: Set<string>) => boolean>()
  const live = new Set<ts.Statement>()
  const builders = NAMES_BUILT_BY.map((key) => unit.helpers.get(key)!)
  for (const { tree, dialect } of unit.modules) {
    for (const statement of tree.statements) {
      const names = declaredNames(statement).map(({ text }) => text)
      const method = installedMethod(statement, analysis)
      if (method) {
        const { owner, key, isSearched } = method
        const isBuilt = (mentioned: Set<string>): boolean =>
          builders.some((name) => mentioned.has(name)) && (key.startsWith(MARK) || mentioned.has(builders[2]))
        waiting.set(
          statement,
          (mentioned) => mentioned.has(owner) && (isSearched || mentioned.has(key) || isBuilt(mentioned)),
        )
      } else if (dialect === Dialect.Runtime || (names.length && !ts.isVariableStatement(statement)))
        waiting.set(statement, (mentioned) => names.some((name) => mentioned.has(name)))
      else live.add(statement)
    }
  }

  const mentioned = new Set<string>()
  for (let fresh = [...live]; fresh.length;) {
    for (const node of fresh.flatMap((statement) => nodesIn(statement)))
      if (ts.isIdentifier(node) || ts.isStringLiteral(node)) mentioned.add(node.text)
    fresh = [...waiting].filter(([, isNeeded]) => isNeeded(mentioned)).map(([statement]) => statement)
    for (const statement of fresh) {
      waiting.delete(statement)
      live.add(statement)
    }
  }
  unit.run(({ tree }) =>
    factory.updateSourceFile(
      tree,
      tree.statements.filter((statement) => live.has(statement)),
    ),
  )
}

/** For a statement that gives a class a method. */
function installedMethod(
  statement: ts.Statement,
  { functions }: Analysis,
): { owner: string; key: string; isSearched: boolean } | undefined {
  const store = ts.isExpressionStatement(statement) ? statement.expression : undefined
  if (
    !store ||
    !isAssignment(store) ||
    !ts.isElementAccessExpression(store.left) ||
    !functions.has(dottedName(store.right) ?? "")
  )
    return undefined
  const owner = dottedName(store.left.expression)?.split(".")[0] ?? ""
  const type = functions.get(owner)
  const key = memberName(store.left)
  return type?.prototype && key !== undefined
    ? { owner, key, isSearched: type.isSearched || type.prototype.isSearched }
    : undefined
}
