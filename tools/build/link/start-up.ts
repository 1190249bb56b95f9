// Node stops at a variable that is used before start-up has reached it, where the VM would read `undefined`. The few
// uses that could come so early are checked as they run.
import ts from "typescript"
import { statementOf } from "../read/project"
import { conditional, literal, name, variable } from "../syntax/make"
import { hasEffects, isAccess, isFunction, nodesIn, targetOf } from "../syntax/nodes"
import type { Context, TypedRewrite } from "./context"
import { Reach } from "./reach"
import { referenceAt } from "./references"

export function checkStartUp({ project, linked, names, unit }: Context): TypedRewrite {
  const reach = new Reach(linked)
  const statements = linked.code.flatMap((file) => linked.splitOf(file).device)
  const flags = new Map<ts.Node, string>()
  const early = new Map<ts.Node, ts.Declaration>()
  statements.forEach((statement, at) => {
    if (
      !project.isGameCode(statement) ||
      isFunction(statement) ||
      ts.isImportDeclaration(statement) ||
      ts.isExportDeclaration(statement)
    )
      return
    const isLater = (node: ts.Node): boolean =>
      isFunction(node) ||
      (ts.isPropertyDeclaration(node) && !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static))
    const own = nodesIn(statement, isLater)
    const calls = own.filter((node) => ts.isCallOrNewExpression(node) && hasEffects(node))
    for (const node of [...own, ...reach.from(calls)]) {
      const declaration = referenceAt(project, node)?.declaration
      if (
        !declaration ||
        ts.isFunctionDeclaration(declaration) ||
        ts.isEnumDeclaration(declaration) ||
        !isRead(node)
      )
        continue
      const home = statementOf(declaration)!
      if (statements.indexOf(home) <= at) continue
      early.set(node, declaration)
      if (!flags.has(home)) flags.set(home, unit.fresh("reached"))
    }
  })

  const flagged = new Set<ts.Node>()
  return (node, { visit }) => {
    const declaration = early.get(node)
    if (declaration) {
      const stop = unit.callHelper("operators.tooEarly", literal(node.getText()))
      return conditional(name(flags.get(statementOf(declaration)!)!), name(names.of(declaration)), stop)
    }
    if (!flags.has(node) || flagged.has(node)) return undefined
    flagged.add(node)
    return [visit(node), variable(flags.get(node)!, literal(true))].flat()
  }
}

function isRead(node: ts.Node): boolean {
  const { parent } = node
  const isDeclared =
    !isAccess(parent) &&
    !ts.isShorthandPropertyAssignment(parent) &&
    (parent as ts.NamedDeclaration).name === node
  const isInType = ts.findAncestor(parent, ts.isTypeNode) !== undefined
  return !isDeclared && !isInType && targetOf(parent) !== node
}
