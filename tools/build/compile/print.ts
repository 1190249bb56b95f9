// Prints the modules as one file, and keeps the way back from a position in it to the author's line.
import ts from "typescript"
import type { Place } from "../build-error"
import { factory } from "../syntax/make"
import { isFunction, isOperation, Syntax } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import type { Module, Unit } from "../syntax/unit"
import type { Script } from "./compile"

/** The nodes whose positions the compiler reports. */
const isLocated = (node: ts.Node): boolean => (ts.isStatement(node) && !ts.isBlock(node)) || isFunction(node)

/** Their places, in the order of the text. A node that a rewrite made has that of the one around it. */
function placesIn(root: ts.Node, placeOf: Module["placeOf"], outer: Place): Place[] {
  const places: Place[] = []
  const visit = (node: ts.Node, around: Place): void => {
    const place = ((isLocated(node) || ts.isBlock(node)) && placeOf(node)) || around
    if (isLocated(node)) places.push(place)
    node.forEachChild((child) => visit(child, place))
  }
  visit(root, outer)
  return places
}

/** TypeScript's printer takes `a * (b * c)` for `a * b * c`, and gives `??` the precedence of `?:`. */
function parenthesize(tree: ts.SourceFile): ts.SourceFile {
  return rewrite(tree, (node) => {
    if (!ts.isBinaryExpression(node) || isOperation(node, Syntax.EqualsToken, Syntax.CommaToken))
      return undefined
    const { kind } = node.operatorToken
    const left = isOperation(node.left, kind) ? node.left : enclosed(node.left)
    return factory.updateBinaryExpression(node, left, node.operatorToken, enclosed(node.right))
  })
}

function enclosed(node: ts.Expression): ts.Expression {
  return ts.isBinaryExpression(node) || ts.isConditionalExpression(node)
    ? factory.createParenthesizedExpression(node)
    : node
}

export function print({ modules, imports, globals }: Unit): Script {
  const printer = ts.createPrinter({ removeComments: true })
  const header = factory.updateSourceFile(ts.createSourceFile("", "", ts.ScriptTarget.ES2020), imports)
  const text =
    [header, ...modules.map(({ tree }) => tree)]
      .map((tree) => printer.printFile(parenthesize(tree)))
      .join("") + "export {}\n"

  const entry = { file: modules.at(-1)!.file, line: 1 }
  const places = [
    ...imports.map(() => entry),
    ...modules.flatMap(({ tree, placeOf, file }) => placesIn(tree, placeOf, { file, line: 1 })),
  ]
  const printed = ts.createSourceFile("", text, ts.ScriptTarget.ES2020)
  const spans: { start: number; end: number }[] = []
  const visit = (node: ts.Node): void => {
    if (isLocated(node)) spans.push({ start: node.getStart(printed), end: node.end })
    node.forEachChild(visit)
  }
  visit(printed)
  const starts = new Map(spans.map(({ start }, at) => [start, places[at]]))
  const placeAt = (position: number): Place =>
    starts.get(position) ??
    places[spans.findLastIndex(({ start, end }) => start <= position && position < end)] ??
    entry
  return { text, placeAt, globals }
}
