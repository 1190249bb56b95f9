// Gives every remaining variable a name of its own. TypeScript's temporaries are `var`s, and become `let`s.
import ts from "typescript"
import { isVariableName } from "../read/project"
import { factory, name } from "../syntax/make"
import { Syntax } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { MARK, type Pass, surveying, type Unit } from "../syntax/unit"
import { spellOutShorthand } from "./shorthand"

function checkerOf({ modules }: Unit): ts.TypeChecker {
  const options = { noLib: true, noResolve: true, types: [] }
  const trees = new Map(modules.map(({ tree }) => [tree.fileName, tree]))
  const host = { ...ts.createCompilerHost(options), getSourceFile: (file: string) => trees.get(file) }
  return ts.createProgram([...trees.keys()], options, host).getTypeChecker()
}

export const nameLocals: Pass = surveying(checkerOf, ({ tree }, checker, unit) => {
  const names = new Map<ts.Symbol, string>()
  const renamed = (node: ts.Identifier, symbol: ts.Symbol | undefined): ts.Identifier => {
    if (!symbol?.declarations?.length || node.text.includes(MARK)) return name(node.text)
    if (!names.has(symbol)) names.set(symbol, unit.fresh(node.text))
    return name(names.get(symbol)!)
  }
  const lookUp = (node: ts.Identifier): ts.Symbol | undefined =>
    node.text.includes(MARK) ? undefined : checker.resolveName(node.text, node, ts.SymbolFlags.Value, false)

  return transform(tree, (node, { visit, descend }) => {
    if (ts.isExportDeclaration(node) || node.kind === Syntax.AsyncKeyword) return []
    // The VM's calls wait by themselves.
    if (ts.isAwaitExpression(node)) return visit(node.expression)
    if (isVariableName(node)) return renamed(node, lookUp(node))
    if (ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped))
      return factory.createVariableDeclarationList(descend(node).declarations, ts.NodeFlags.Let)
    return spellOutShorthand(node, visit)
  })
})
