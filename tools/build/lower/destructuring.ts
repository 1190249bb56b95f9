// A pattern becomes one plain assignment or declaration for each name in it.
import ts from "typescript"
import {
  array,
  assign,
  block,
  call,
  declarations,
  element,
  factory,
  literal,
  member,
  name,
  sequence,
  statement,
} from "../syntax/make"
import { bare, boundNames, hasEffects, isAssignment, nodesIn } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { isTemporary, MARK, type Pass, type Unit } from "../syntax/unit"
import { keyText } from "./object-literals"
import { orDefault } from "./parameters"

type Expression = ts.Expression
/** A pattern of either kind, or what is assigned to. */
type Target = ts.BindingName | Expression

interface Part {
  target?: Target
  key?: ts.PropertyName
  fallback?: Expression
  isRest?: boolean
}

const isArrayPattern = (node: ts.Node): boolean =>
  ts.isArrayBindingPattern(node) || ts.isArrayLiteralExpression(node)
const isPattern = (node: ts.Node): boolean =>
  isArrayPattern(node) || ts.isObjectBindingPattern(node) || ts.isObjectLiteralExpression(node)

function partOf(node: ts.Node): Part {
  if (ts.isOmittedExpression(node)) return {}
  if (ts.isBindingElement(node))
    return {
      target: node.name,
      key: node.propertyName,
      fallback: node.initializer,
      isRest: !!node.dotDotDotToken,
    }
  if (ts.isSpreadElement(node) || ts.isSpreadAssignment(node))
    return { target: node.expression, isRest: true }
  if (ts.isPropertyAssignment(node)) return { ...partOf(node.initializer), key: node.name }
  return isAssignment(node) ? { target: node.left, fallback: node.right } : { target: node as Expression }
}

function partsOf(pattern: Target): Part[] {
  const nodes = ts.isObjectLiteralExpression(pattern)
    ? pattern.properties
    : (pattern as ts.ArrayBindingPattern).elements
  return [...nodes].map(partOf)
}

/** The assignments that a pattern stands for, in order. */
class Steps {
  readonly list: { target: Expression; value: Expression }[] = []

  constructor(private unit: Unit) {}

  /** With `isKept`, the value is wanted afterwards, and is returned. */
  bind(target: Target, value: Expression, isKept = false): Expression {
    if (!isPattern(target)) {
      this.list.push({ target: target as Expression, value })
      return value
    }
    const parts = partsOf(target)
    const source = bare(value)
    if (
      !isKept &&
      isArrayPattern(target) &&
      ts.isArrayLiteralExpression(source) &&
      isOneToOne(parts, source)
    ) {
      // A swap needs no array.
      const items = source.elements.map((item) => this.hold(item))
      parts.forEach((part, at) => this.bindPart(part, items[at]))
      return value
    }
    const held = staysTheSame(source, target) ? source : this.hold(value)
    if (isArrayPattern(target)) {
      parts.forEach((part, at) => {
        const rest = call(member(array(factory.createSpreadElement(held)), "slice"), literal(at))
        this.bindPart(part, part.isRest ? rest : element(held, literal(at)))
      })
    } else this.bindFields(parts, held)
    return held
  }

  private bindFields(parts: Part[], object: Expression): void {
    const keys: Expression[] = []
    for (const part of parts) {
      if (part.isRest) {
        this.bindPart(part, this.unit.callHelper("access.rest", object, array(...keys)))
        continue
      }
      const text = keyText(part.key!)
      keys.push(
        text === undefined ? this.hold((part.key as ts.ComputedPropertyName).expression) : literal(text),
      )
      this.bindPart(part, text === undefined ? element(object, keys.at(-1)!) : member(object, text))
    }
  }

  private bindPart({ target, fallback }: Part, value: Expression): void {
    if (target) this.bind(target, fallback ? orDefault(this.hold(value), fallback) : value)
  }

  private hold(value: Expression): Expression {
    const temporary = this.unit.temporary()
    this.list.push({ target: temporary, value })
    return temporary
  }
}

function isOneToOne(parts: Part[], { elements }: ts.ArrayLiteralExpression): boolean {
  const isPlain = (item: Expression): boolean => !ts.isSpreadElement(item) && !ts.isOmittedExpression(item)
  return parts.length === elements.length && elements.every(isPlain) && !parts.some(({ isRest }) => isRest)
}

/** Whether it is a variable that taking the pattern apart cannot change. */
function staysTheSame(source: Expression, pattern: Target): boolean {
  if (!ts.isIdentifier(source)) return false
  const isBuiltIn = !source.text.includes(MARK)
  return (
    isBuiltIn ||
    (!hasEffects(pattern) &&
      !nodesIn(pattern).some((node) => ts.isIdentifier(node) && node.text === source.text))
  )
}

export const lowerDestructuring: Pass = ({ tree }, unit) =>
  transform(tree, (node, { visit }) => {
    const assignment = ({ left, right }: ts.BinaryExpression, isKept: boolean): Expression => {
      const steps = new Steps(unit)
      const result = steps.bind(left, right, isKept)
      const assignments = steps.list.map(({ target, value }) => visit(assign(target, value)))
      return sequence(...assignments, isKept ? result : literal(undefined))
    }
    const isToPattern = (value: ts.Node): value is ts.BinaryExpression =>
      isAssignment(value) && isPattern(value.left)

    if (ts.isExpressionStatement(node) && isToPattern(bare(node.expression)))
      return statement(assignment(bare(node.expression) as ts.BinaryExpression, false))
    if (isToPattern(node)) return assignment(node, true)
    if (ts.isVariableDeclaration(node) && isPattern(node.name)) return declare(node, unit).map(visit)
    if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
      const moved = withPlainVariable(node, unit)
      return moved && visit(moved)
    }
    if (ts.isCatchClause(node) && node.variableDeclaration && isPattern(node.variableDeclaration.name)) {
      const error = unit.fresh("error")
      const unpack = factory.createVariableStatement(
        undefined,
        declarations(ts.NodeFlags.Let, node.variableDeclaration.name, name(error)),
      )
      return visit(factory.createCatchClause(error, block(unpack, node.block)))
    }
    return undefined
  })

/** A temporary is set within the declaration that follows it. */
function declare(node: ts.VariableDeclaration, unit: Unit): ts.VariableDeclaration[] {
  const steps = new Steps(unit)
  steps.bind(node.name, node.initializer!)
  const isHeld = (target?: Expression): boolean => !target || isTemporary((target as ts.Identifier).text)
  if (!boundNames(node.name).length || isHeld(steps.list.at(-1)?.target))
    steps.bind(name(unit.fresh("nothing")), literal(undefined))
  const waiting: Expression[] = []
  return steps.list.flatMap(({ target, value }) => {
    if (!isHeld(target))
      return factory.createVariableDeclaration(
        target as ts.Identifier,
        undefined,
        undefined,
        sequence(...waiting.splice(0), value),
      )
    waiting.push(assign(target, value))
    return []
  })
}

/** The loop with one constant as its variable, unless it has that already. */
function withPlainVariable(loop: ts.ForInOrOfStatement, unit: Unit): ts.Statement | undefined {
  const { initializer } = loop
  const list = ts.isVariableDeclarationList(initializer) ? initializer : undefined
  if (list && list.flags & ts.NodeFlags.Const && !isPattern(list.declarations[0].name)) return undefined
  const item = unit.fresh("item")
  const unpack = list
    ? factory.createVariableStatement(
        undefined,
        declarations(list.flags, list.declarations[0].name, name(item)),
      )
    : statement(assign(initializer as Expression, name(item)))
  const head = declarations(ts.NodeFlags.Const, item)
  const body = block(unpack, loop.statement)
  return ts.isForOfStatement(loop)
    ? factory.updateForOfStatement(loop, undefined, head, loop.expression, body)
    : factory.updateForInStatement(loop, head, loop.expression, body)
}
