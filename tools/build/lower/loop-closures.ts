// In JavaScript each turn of a loop has its own variables, and on the VM all turns share them. So a function made in a
// loop gets copies of those that it uses. One that changes after that lives in a box, and the box is copied.
import ts from "typescript"
import {
  arrow,
  assign,
  call,
  constant,
  factory,
  functionExpression,
  literal,
  member,
  name,
  sequence,
  statement,
} from "../syntax/make"
import { bare, isAccess, isFunction, isLoop, memberName, nodesIn, targetOf } from "../syntax/nodes"
import { rewrite, transform } from "../syntax/transform"
import { Dialect, type Pass, surveying, type Unit, writtenName } from "../syntax/unit"

const BOXED = "value"
/** These methods of an array are done with their callback when they return. */
const IMMEDIATE = [
  "every",
  "filter",
  "find",
  "findIndex",
  "findLast",
  "findLastIndex",
  "flatMap",
  "forEach",
  "map",
  "reduce",
  "reduceRight",
  "some",
  "sort",
  "toSorted",
]

/** Those of `IMMEDIATE` that the program gives to no object of its own. */
function immediateMethods({ modules }: Unit): string[] {
  const nodes = modules
    .filter(({ dialect }) => dialect !== Dialect.Runtime)
    .flatMap(({ tree }) => nodesIn(tree))
  const own = new Set(
    nodes.map((node) => {
      const target = ts.isPropertyAssignment(node) ? node.name : targetOf(node)
      return target && isAccess(target) ? memberName(target) : (target as ts.Identifier)?.text
    }),
  )
  return IMMEDIATE.filter((method) => !own.has(method))
}

export const lowerLoopClosures: Pass = surveying(immediateMethods, ({ tree }, methods, unit) =>
  transform(tree, (node) => (isLoop(node) ? lowerOutermostLoop(node, methods, unit) : undefined)),
)

function lowerOutermostLoop(written: ts.IterationStatement, methods: string[], unit: Unit): ts.Statement {
  const loop = transform(written, (node, { descend }) => {
    if (isFunction(node))
      return transform(node, (inner) =>
        isLoop(inner) ? lowerOutermostLoop(inner, methods, unit) : undefined,
      )
    if (ts.isBlock(node)) return withFunctionsAsConstants(descend(node), unit)
    // A variable with no value must lose the one from the turn before.
    if (!ts.isVariableStatement(node)) return undefined
    return descend(node).declarationList.declarations.map(
      ({ name: target, initializer = literal(undefined) }) =>
        factory.createVariableStatement(
          undefined,
          factory.createVariableDeclarationList(
            [factory.createVariableDeclaration(target, undefined, undefined, initializer)],
            node.declarationList.flags,
          ),
        ),
    )
  })

  const own = nodesIn(loop, isFunction)
  const declarations = own.filter(ts.isVariableDeclaration)
  const immediate = new Set(
    own
      .filter(ts.isCallExpression)
      .filter(({ expression }) => isAccess(expression) && methods.includes(memberName(expression)!))
      .flatMap((node) => node.arguments.map(bare)),
  )
  const inHeads = new Set(
    own.filter(ts.isForStatement).flatMap(({ incrementor }) => (incrementor ? nodesIn(incrementor) : [])),
  )
  const changed = new Set(
    nodesIn(loop).flatMap((node) =>
      inHeads.has(node) ? [] : ((targetOf(node) as ts.Identifier)?.text ?? []),
    ),
  )
  const captures = new Map<ts.Node, string[]>()
  const boxed = new Set<string>()
  for (const closure of own.filter(isFunction)) {
    // A callback that makes no function of its own cannot keep a variable past its turn.
    if (immediate.has(closure as ts.Expression) && !nodesIn(closure.body!).some(isFunction)) continue
    const named = new Set(
      nodesIn(closure)
        .filter(ts.isIdentifier)
        .map(({ text }) => text),
    )
    const captured = declarations.filter((declaration) => named.has(nameOf(declaration)))
    for (const declaration of captured) {
      const isSetLater =
        own.indexOf(declaration) > own.indexOf(closure) || nodesIn(declaration).includes(closure)
      if (isSetLater || changed.has(nameOf(declaration))) boxed.add(nameOf(declaration))
    }
    if (captured.length) captures.set(closure, captured.map(nameOf))
  }

  const copying = transform(loop, (node) => {
    const names = captures.get(node)
    return names && call(arrow(names, node as ts.Expression), ...names.map(name))
  })
  return boxed.size ? withBoxes(copying, boxed) : copying
}

const nameOf = (declaration: ts.VariableDeclaration): string => (declaration.name as ts.Identifier).text

function withFunctionsAsConstants(block: ts.Block, unit: Unit): ts.Block {
  const constants = block.statements.filter(ts.isFunctionDeclaration).map((node) => {
    const value = functionExpression(node.parameters, node.body!, unit.fresh(writtenName(node.name!.text)))
    return constant(node.name!.text, ts.setTextRange(value, node))
  })
  return constants.length
    ? factory.updateBlock(block, [
        ...constants,
        ...block.statements.filter((node) => !ts.isFunctionDeclaration(node)),
      ])
    : block
}

function withBoxes(loop: ts.Statement, boxed: Set<string>): ts.Statement {
  const box = (value?: ts.Expression): ts.Expression =>
    factory.createObjectLiteralExpression(value ? [factory.createPropertyAssignment(BOXED, value)] : [])
  const content = (text: string): ts.Expression => member(name(text), BOXED)
  const boxedIn = (node?: ts.Node): ts.VariableDeclaration[] => {
    const list = node && ts.isVariableStatement(node) ? node.declarationList : node
    return list && ts.isVariableDeclarationList(list)
      ? list.declarations.filter((item) => boxed.has(nameOf(item)))
      : []
  }

  const reading = transform(loop, (node, { visit }) => {
    if (ts.isIdentifier(node)) return boxed.has(node.text) ? content(node.text) : node
    if (ts.isVariableDeclaration(node))
      return factory.updateVariableDeclaration(
        node,
        node.name,
        undefined,
        undefined,
        node.initializer && visit(node.initializer),
      )
    const copier = ts.isCallExpression(node) && bare(node.expression)
    if (
      !copier ||
      !ts.isArrowFunction(copier) ||
      !copier.parameters.some((item) => boxed.has((item.name as ts.Identifier).text))
    )
      return undefined
    const names = copier.parameters.map((item) => (item.name as ts.Identifier).text)
    return call(arrow(names, visit(copier.body)), ...names.map(name))
  })
  return rewrite(reading, (node) => {
    if (ts.isBlock(node) || ts.isCaseOrDefaultClause(node)) {
      // The boxes are made first, as a function may be made before a variable that it uses is set.
      const statements = [
        ...node.statements.flatMap(boxedIn).map((item) => constant(nameOf(item), box())),
        ...node.statements.map((item) => {
          const [declaration] = boxedIn(item)
          return declaration
            ? ts.setTextRange(statement(assign(content(nameOf(declaration)), declaration.initializer!)), item)
            : item
        }),
      ]
      if (ts.isBlock(node)) return factory.updateBlock(node, statements)
      return ts.isCaseClause(node)
        ? factory.updateCaseClause(node, node.expression, statements)
        : factory.updateDefaultClause(node, statements)
    }
    if (!ts.isForStatement(node) || !boxedIn(node.initializer).length) return undefined
    const { declarations } = node.initializer as ts.VariableDeclarationList
    const head = declarations.map((item) =>
      boxed.has(nameOf(item))
        ? factory.createVariableDeclaration(item.name, undefined, undefined, box(item.initializer))
        : item,
    )
    const renewals = boxedIn(node.initializer).map((item) =>
      assign(name(nameOf(item)), box(content(nameOf(item)))),
    )
    const next = sequence(...renewals, ...(node.incrementor ? [node.incrementor] : []))
    return factory.updateForStatement(
      node,
      factory.createVariableDeclarationList(head, ts.NodeFlags.Let),
      node.condition,
      next,
      node.statement,
    )
  })
}
