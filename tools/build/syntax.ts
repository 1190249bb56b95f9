// Reads and edits source with the compiler's own TypeScript parser.
import type TS from "typescript"
import type { Fault } from "./build-error"
import type { SourceFile } from "./compile/compile"
import { loadCompiler } from "./toolchain/upstream"

export const typescript = (): typeof TS => loadCompiler().typescript

/** The tree's `fileName` is the one to show in messages. */
export function parse(file: string, { text, origin = file }: SourceFile): TS.SourceFile {
  const ts = typescript()
  return ts.createSourceFile(origin, text, ts.ScriptTarget.ES2022, true)
}

/** `root` and every node inside it, in the order of the source. */
export function nodesIn(root: TS.Node): TS.Node[] {
  const nodes: TS.Node[] = []
  const visit = (node: TS.Node): void => {
    nodes.push(node)
    node.forEachChild(visit)
  }
  visit(root)
  return nodes
}

export function faultAt(node: TS.Node, message: string): Fault {
  const tree = node.getSourceFile()
  const { line, character } = tree.getLineAndCharacterOfPosition(node.getStart())
  return { file: tree.fileName, line: line + 1, column: character + 1, message }
}

export function isExported(statement: TS.Statement): boolean {
  const ts = typescript()
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false
}

/** The names that a top-level statement declares, other than by importing them. */
export function declaredNames(statement: TS.Statement): string[] {
  const ts = typescript()
  const bound = (name: TS.BindingName): string[] =>
    ts.isIdentifier(name)
      ? [name.text]
      : name.elements.flatMap((element) => (ts.isBindingElement(element) ? bound(element.name) : []))
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => bound(name))
  const { name } = statement as TS.DeclarationStatement
  return name ? [name.text] : []
}

export interface Edit {
  start: number
  end: number
  text: string
}

export const replace = (node: TS.Node, text: string): Edit => ({
  start: node.getStart(),
  end: node.end,
  text,
})
export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text })

/** Every line keeps its number, so that messages and stack traces still point at what the author wrote. */
export function applyEdits(source: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => a.start - b.start)
    .reduceRight((result, { start, end, text }) => {
      const lineBreaks = source.slice(start, end).replace(/[^\n]/g, "")
      return result.slice(0, start) + text + lineBreaks + result.slice(end)
    }, source)
}
