// Makes a feature of the console free for an image that does not use it. A parameter that no call passes, and a variable
// that nothing in use changes, become constants; folding those removes more code, and so on until nothing changes.
import ts from "typescript"
import { HOST_TABLE, type HostVariable } from "../../../sim/program/host-table"
import { PLUG_IN_FILE } from "../board/entry"
import { RULES_LIBRARY } from "../link/link"
import { ifNamed, installation, keepNeeded } from "../syntax/live"
import { constant, factory, literal, withPrologue } from "../syntax/make"
import {
  bare,
  declaredNames,
  dottedName,
  isAssignment,
  isFunction,
  nodesIn,
  Syntax,
  targetOf,
} from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import { Dialect, type Module, type Unit, writtenName } from "../syntax/unit"
import { foldConstants } from "./constants"

/** Calls that only allocate. */
const ALLOCATORS = ["Array", "Buffer", "Buffer.alloc", "Image"]
const KEYWORDS = [Syntax.TrueKeyword, Syntax.FalseKeyword, Syntax.NullKeyword]

const HOST_VARIABLES = Object.entries<HostVariable>(HOST_TABLE).map(
  ([key, { file, name = key }]) => `src/${file}.ts ${name}`,
)

/** Tests and tools set a plug-in's variables from outside. */
const isOurs = ({ dialect, file }: Module): boolean =>
  (dialect === Dialect.Console && file !== PLUG_IN_FILE) || file.startsWith(RULES_LIBRARY)

function isForHosts(text: string, { globals }: Unit): boolean {
  const symbol = globals.get(text)
  return !!symbol && HOST_VARIABLES.includes(`${symbol.file} ${symbol.name}`)
}

export function dropUnusedFeatures(unit: Unit): void {
  do {
    unit.run(foldConstants)
    dropUnnamed(unit)
  } while (makeConstants(unit))
}

function dropUnnamed(unit: Unit): void {
  const declared = (test: (node: ts.Node) => boolean): Set<string> =>
    new Set(
      unit.modules
        .flatMap(({ tree }) => tree.statements.filter(test).flatMap(declaredNames))
        .map(({ text }) => text),
    )
  const [classes, functions] = [declared(ts.isClassDeclaration), declared(ts.isFunctionDeclaration)]
  keepNeeded(unit, (statement, module) => {
    if (!isOurs(module)) return undefined
    const method = installation(statement)
    if (method && classes.has(method.owner) && functions.has(method.value))
      return (mentioned) => mentioned.has(method.owner)
    const names = declaredNames(statement)
    const isOptional = names.length && !names.some(({ text }) => isForHosts(text, unit))
    return isOptional && (!ts.isVariableStatement(statement) || onlyAllocates(statement))
      ? ifNamed(statement)
      : undefined
  })
}

function onlyAllocates(statement: ts.Statement): boolean {
  return nodesIn(statement, isFunction).every((node) =>
    ts.isCallOrNewExpression(node)
      ? ALLOCATORS.includes(writtenName(dottedName(node.expression) ?? ""))
      : !targetOf(node),
  )
}

/** A literal as text, to compare it with another. */
function spelling(expression: ts.Expression | undefined): string | undefined {
  const node = expression ? bare(expression) : literal(undefined)
  if (isAssignment(node)) return spelling(node.right)
  if (ts.isNumericLiteral(node) || dottedName(node) === "undefined") return (node as ts.Identifier).text
  if (ts.isPrefixUnaryExpression(node) && node.operator === Syntax.MinusToken)
    return spelling(node.operand)?.concat(" negated")
  return KEYWORDS.includes(node.kind) ? ts.tokenToString(node.kind) : undefined
}

/** How the program uses each name. */
class Uses {
  /** What is assigned to it: a literal's spelling, or nothing for any other change. */
  readonly changes = new Map<string, (string | undefined)[]>()
  /** The most arguments that a function gets. That is any number, once it is passed on. */
  readonly arguments = new Map<string, number>()

  constructor({ modules }: Unit) {
    const accounted = new Set<ts.Node | undefined>()
    const pass = (text: string, count: number): void =>
      void this.arguments.set(text, Math.max(this.arguments.get(text) ?? 0, count))
    for (const node of modules.flatMap(({ tree }) => nodesIn(tree))) {
      const target = targetOf(node)
      if (target && ts.isIdentifier(target)) {
        const value = isAssignment(node) ? spelling(node.right) : undefined
        this.changes.set(target.text, [...(this.changes.get(target.text) ?? []), value])
      } else if (ts.isFunctionDeclaration(node)) accounted.add(node.name)
      else if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
        accounted.add(node.expression)
        pass(node.expression.text, node.arguments.some(ts.isSpreadElement) ? Infinity : node.arguments.length)
      } else if (ts.isIdentifier(node) && !accounted.delete(node)) pass(node.text, Infinity)
    }
  }
}

/** Returns whether it made any that can be folded. */
function makeConstants(unit: Unit): boolean {
  const uses = new Uses(unit)
  const fixed = new Set<string>()
  const nameOf = ({ name }: ts.NamedDeclaration): string => (name as ts.Identifier).text

  const withoutUnpassed = (node: ts.FunctionDeclaration): ts.Node | undefined => {
    const unpassed = node.parameters.slice(uses.arguments.get(nameOf(node)) ?? Infinity)
    if (!unpassed.length || unpassed.some((parameter) => parameter.dotDotDotToken)) return undefined
    if (unpassed.some((parameter) => uses.changes.has(nameOf(parameter)))) return undefined
    for (const parameter of unpassed) fixed.add(nameOf(parameter))
    const prologue = unpassed.map((parameter) => constant(nameOf(parameter), literal(undefined)))
    return withPrologue(node, node.parameters.slice(0, -unpassed.length), prologue)
  }
  const asConstant = (node: ts.VariableStatement): ts.Node | undefined => {
    const { flags, declarations } = node.declarationList
    const [declaration] = declarations
    const text = nameOf(declaration)
    if (flags & ts.NodeFlags.Const || declarations.length > 1 || isForHosts(text, unit)) return undefined
    const first = spelling(declaration.initializer)
    if (!first || uses.changes.get(text)?.some((value) => value !== first)) return undefined
    fixed.add(text)
    return constant(text, declaration.initializer ?? literal(undefined))
  }

  unit.run((module) =>
    isOurs(module)
      ? rewrite(module.tree, (node) =>
          ts.isFunctionDeclaration(node)
            ? withoutUnpassed(node)
            : ts.isVariableStatement(node)
              ? asConstant(node)
              : undefined,
        )
      : module.tree,
  )
  if (!fixed.size) return false
  // What such a variable is still assigned is the value that it has.
  unit.run(({ tree }) =>
    rewrite(tree, (node) =>
      isAssignment(node) && fixed.has(dottedName(node.left) ?? "")
        ? factory.createParenthesizedExpression(node.right)
        : undefined,
    ),
  )
  return true
}
