// Joins the modules into one program of plain JavaScript. TypeScript's own emitter erases the types.
import { SourceMap } from "node:module"
import ts from "typescript"
import type { Place } from "../build-error"
import { fileOf } from "../read/project"
import { isData, isGameCode } from "../read/resolve"
import { factory } from "../syntax/make"
import { isOnlyTypes } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { Dialect, type Module } from "../syntax/unit"
import type { Context } from "./context"
import { describeDeclarations } from "./declarations"
import { lowerEnums } from "./enums"
import { resolveNames } from "./imports"
import { nameLocals } from "./local-names"
import { lowerPrivateNames } from "./private-names"
import { RUNTIME_FOLDER } from "./runtime"
import { checkStartUp } from "./start-up"

/** The first to take a node rewrites it. */
const REWRITES = [checkStartUp, lowerEnums, lowerPrivateNames, resolveNames]

export const RULES_LIBRARY = "src/engine/rules/"

/** The soak fails at any number in their state that is not whole, and their replays run on the emulated Pico. */
const VETTED = ["brickfall", "haystack", "conveyor"].map((game) => `src/games/${game}/`)

export function link(context: Context): void {
  const { project, linked, packed, unit } = context
  const rewrites = REWRITES.map((make) => make(context))
  const rewriteFile = (tree: ts.SourceFile): ts.SourceFile =>
    transform(tree, (node, walk) => {
      if (isOnlyTypes(node)) return ts.isStatement(node) ? [] : node
      const isDropped =
        node.parent === tree && !linked.splitOf(fileOf(node)).device.includes(node as ts.Statement)
      if (isDropped) return packed.get(node) ?? []
      for (const rewrite of rewrites) {
        const result = rewrite(node, walk)
        if (result) return result
      }
      return undefined
    })

  unit.modules = linked.order.map((file): Module => {
    const written = project.tree(file)
    const origin = project.placeAt(written, 0).file
    const isExact = isGameCode(project.sources, file) || file.startsWith(RULES_LIBRARY)
    const dialect = file.startsWith(RUNTIME_FOLDER)
      ? Dialect.Runtime
      : isExact
        ? Dialect.Exact
        : Dialect.Console
    if (isData(file)) {
      const text = ts
        .createPrinter()
        .printFile(factory.updateSourceFile(parse(file, ""), packed.get(written)!))
      return { file, dialect, tree: parse(file, text), placeOf: () => ({ file: origin, line: 1 }) }
    }
    const output: string[] = []
    project.program.emit(written, (_, text) => output.push(text), undefined, false, {
      before: [() => rewriteFile],
    })
    const tree = parse(file, output[1])
    const isVetted =
      VETTED.some((folder) => file.startsWith(folder)) && project.sources.get(file)!.isUsers === false
    return {
      file,
      dialect,
      isVetted,
      tree,
      placeOf: locator(origin, tree, new SourceMap(JSON.parse(output[0]))),
    }
  })
  describeDeclarations(context)
  unit.run(nameLocals)
}

/** Each is a module, so that TypeScript's temporaries in one are not another's. */
function parse(file: string, text: string): ts.SourceFile {
  return ts.createSourceFile(file, text && `${text}\nexport {}`, ts.ScriptTarget.ES2020, true)
}

function locator(file: string, tree: ts.SourceFile, map: SourceMap): Module["placeOf"] {
  return (node): Place | undefined => {
    if (node.pos < 0) return undefined
    const { line, character } = tree.getLineAndCharacterOfPosition(node.getStart(tree))
    const entry = map.findEntry(line, character)
    return "originalLine" in entry
      ? { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 }
      : undefined
  }
}
