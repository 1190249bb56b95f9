// Notes what later stages need to know of the top-level declarations, before their types and names are gone.
import ts from "typescript"
import type { GlobalSymbol } from "../../../sim/program/program"
import { statementOf } from "../read/project"
import { declaredNames, isOnlyTypes, Syntax } from "../syntax/nodes"
import type { Context } from "./context"

const WHOLE_TYPE = "Whole"

export function describeDeclarations({ project, linked, names, packed, unit }: Context): void {
  const note = (declaration: ts.Declaration, binding: GlobalSymbol["binding"]): void => {
    const { file, line } = project.placeOf(declaration)
    const name = ts.getNameOfDeclaration(declaration)?.getText() ?? "default"
    unit.globals.set(names.of(declaration), { name, file, line, binding })
  }
  for (const statement of linked.code.flatMap((file) => linked.splitOf(file).device)) {
    if (isOnlyTypes(statement)) continue
    if (ts.isVariableStatement(statement)) {
      for (const { parent } of declaredNames(statement)) note(parent as ts.Declaration, bindingOf(parent))
    } else if (ts.isFunctionDeclaration(statement) && !project.isGameCode(statement)) {
      const whole = statement.parameters.flatMap(({ type }, at) => (type?.getText() === WHOLE_TYPE ? at : []))
      if (whole.length) unit.wholeParameters.set(names.of(statement), whole)
    }
  }
  for (const { declaration } of [...linked.results.values()].flat()) {
    const made = (packed.get(statementOf(declaration)!) ?? []).find(
      (item) => declaredNames(item)[0]?.text === names.of(declaration),
    )
    note(
      declaration,
      made
        ? valueBinding((made as ts.VariableStatement).declarationList.declarations[0].initializer!)
        : "const",
    )
  }
}

/** This decides what a game's state is by default, so the hashes in replays depend on it. */
function bindingOf(declaration: ts.Node): GlobalSymbol["binding"] {
  if (!ts.isVariableDeclaration(declaration)) return "const"
  return declaration.parent.flags & ts.NodeFlags.Const ? valueBinding(declaration.initializer!) : "let"
}

/** It goes by how the value starts. */
function valueBinding(value: ts.Expression): GlobalSymbol["binding"] {
  const spine: ts.Node[] = [value]
  for (let first; (first = leftmostPart(spine[0]));) spine.unshift(first)
  const [start] = spine
  const root = ts.isIdentifier(start) ? start.text : undefined
  if (
    ts.isArrayLiteralExpression(start) ||
    ts.isObjectLiteralExpression(start) ||
    ts.isNewExpression(start) ||
    root === "Buffer"
  )
    return "const object"
  const afterName = spine.slice(1).find((node) => !ts.isPropertyAccessExpression(node))
  return root && root !== "Math" && afterName?.kind === Syntax.CallExpression ? "const call" : "const"
}

/** The part that a node starts with. */
function leftmostPart(node: ts.Node): ts.Node | undefined {
  const first = node.forEachChild((child) => child)
  return node.pos >= 0 && first?.pos === node.pos ? first : undefined
}
