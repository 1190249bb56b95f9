// Prepares an author's file to run during the build.
import { SourceMap } from "node:module"
import ts from "typescript"
import { BuildError } from "../build-error"
import type { SourceFile } from "../read/sources"
import { block, call, factory, name, statement } from "../syntax/make"
import { isFunction, isLoop, nodesIn, Syntax } from "../syntax/nodes"
import { MARK } from "../syntax/unit"

/** The function that each turn of a loop and each call reports to, so that an endless one is stopped at its line. */
export const STEP_COUNTER = `${MARK}step`

/** The part of a file with inline assets that is to run. */
export interface Selection {
  /** The indexes of its statements, or nothing for all. */
  statements?: number[]
  /** The names to export as well, each with `MARK` before it. */
  names: string[]
}

export interface Prepared {
  text: string
  loader: "js" | "ts"
  map?: SourceMap
}

export function prepareForNode(file: string, source: SourceFile, selection?: Selection): Prepared {
  const { text, origin = file, isUsers } = source
  // To count the calls in our own games' data would slow every build.
  if (
    !selection &&
    isUsers === false &&
    !nodesIn(ts.createSourceFile(file, text, ts.ScriptTarget.Latest)).some(isLoop)
  )
    return { text, loader: "ts" }
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    compilerOptions: { target: ts.ScriptTarget.ESNext, useDefineForClassFields: false, sourceMap: true },
    reportDiagnostics: true,
    transformers: { before: [() => (tree) => select(tree, selection)], after: [countSteps] },
  })
  const faults = diagnostics!.map(({ file: tree, start, messageText }) => {
    const { line, character } = tree!.getLineAndCharacterOfPosition(start!)
    return {
      file: origin,
      line: line + 1,
      column: character + 1,
      message: ts.flattenDiagnosticMessageText(messageText, "\n"),
    }
  })
  if (faults.length) throw new BuildError(...faults)
  return { text: outputText, loader: "js", map: new SourceMap(JSON.parse(sourceMapText!)) }
}

function select(tree: ts.SourceFile, selection?: Selection): ts.SourceFile {
  if (!selection) return tree
  const { statements, names } = selection
  const exports = factory.createNamedExports(
    names.map((text) => factory.createExportSpecifier(false, text, MARK + text)),
  )
  return factory.updateSourceFile(tree, [
    ...tree.statements.filter((_, at) => statements?.includes(at) ?? true),
    factory.createExportDeclaration(undefined, false, exports),
  ])
}

function countSteps(context: ts.TransformationContext): ts.Transformer<ts.SourceFile> {
  const visit = (node: ts.Node): ts.Node => {
    const body = isLoop(node)
      ? node.statement
      : isFunction(node) && node.kind !== Syntax.Constructor
        ? node.body
        : undefined
    const counted = (child: ts.Node): ts.Node => {
      const inner = visit(child)
      if (child !== body) return inner
      const count = ts.setSourceMapRange(call(name(STEP_COUNTER)), node)
      return ts.isStatement(inner) || ts.isBlock(inner)
        ? block(statement(count), ...(ts.isBlock(inner) ? inner.statements : [inner]))
        : factory.createComma(count, inner as ts.Expression)
    }
    return ts.visitEachChild(node, counted, context)
  }
  return (tree) => visit(tree) as ts.SourceFile
}
