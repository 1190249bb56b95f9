// Takes `.length`, which costs as much as a dozen opcodes, out of loops.
import ts from "typescript"
import { Changes } from "../analyse/changes"
import { areFullOfObjects } from "../analyse/gaps"
import { isOnlyArrays, Kind, may, NULLISH } from "../analyse/values"
import type { Facts } from "../guard/facts"
import { binary, block, constant, declarations, element, factory } from "../syntax/make"
import { literal, member, name, statement } from "../syntax/make"
import {
  bare,
  dottedName,
  hasEffects,
  isFunction,
  isOperation,
  nodesIn,
  Syntax,
  targetOf,
} from "../syntax/nodes"
import { historyOf, inPlaceOf, transform, type Walk } from "../syntax/transform"

type Expression = ts.Expression

const SHORT_CIRCUITS = [Syntax.AmpersandAmpersandToken, Syntax.BarBarToken, Syntax.QuestionQuestionToken]

export function quickerLoop(node: ts.Node, facts: Facts, walk: Walk): ts.Node | undefined {
  if (ts.isForOfStatement(node)) return untilNoItem(node, facts, walk)
  return ts.isForStatement(node) ? withFixedBounds(node, facts, walk) : undefined
}

/** A `for…of` over an array asks for the length only where it finds no item. */
function untilNoItem(
  loop: ts.ForOfStatement,
  { unit, analysis, of }: Facts,
  { visit }: Walk,
): ts.Node | undefined {
  const arrays = of(loop.expression)
  const source = bare(loop.expression)
  // A loop over `entries()` and its kin has a rewrite of its own.
  const isView = ts.isCallExpression(source) && !source.arguments.length
  if (!isOnlyArrays(arrays) || isView) return undefined
  const head = loop.initializer as ts.VariableDeclarationList
  const item = (head.declarations[0].name as ts.Identifier).text
  const [items, index] = [unit.fresh("items"), unit.fresh("index")]
  const areObjects = arrays.sites.every((site) => !may(site.items.value, ~(NULLISH | Kind.Buffer)))
  const isAbsent = areObjects
    ? factory.createLogicalNot(name(item))
    : binary(name(item), Syntax.EqualsEqualsEqualsToken, literal(undefined))
  const isPastEnd = binary(name(index), Syntax.GreaterThanEqualsToken, member(name(items), "length"))
  const isDone = areFullOfObjects(arrays.sites, analysis)
    ? isAbsent
    : factory.createLogicalAnd(isAbsent, isPastEnd)
  // Counting at the top saves a jump, since the VM's only branch jumps on false.
  const turn = block(
    statement(factory.createPostfixIncrement(name(index))),
    factory.createVariableStatement(
      undefined,
      declarations(head.flags, item, element(name(items), name(index))),
    ),
    factory.createIfStatement(isDone, factory.createBreakStatement()),
    visit(loop.statement),
  )
  return block(
    constant(items, visit(loop.expression)),
    factory.createForStatement(
      declarations(ts.NodeFlags.Let, index, literal(-1)),
      undefined,
      undefined,
      turn,
    ),
  )
}

/** The text of a variable, or of a chain of fields that starts at one or at `this`. */
function pathOf(expression: Expression): string | undefined {
  const node = bare(expression)
  if (node.kind === Syntax.ThisKeyword) return "this"
  if (!ts.isPropertyAccessExpression(node)) return ts.isIdentifier(node) ? node.text : undefined
  return pathOf(node.expression)?.concat(".", node.name.text)
}

/** In `i < a.length`, a store to `a[i]` leaves the length alone. */
function storesWithin(test: Expression, body: ts.Statement): (target: Expression) => boolean {
  if (!isOperation(test, Syntax.LessThanToken)) return () => false
  const [index, bound] = [(test as ts.BinaryExpression).left, (test as ts.BinaryExpression).right].map(pathOf)
  const moves = nodesIn(body).some((node) => (targetOf(node) as ts.Identifier)?.text === index)
  return (target) =>
    !moves &&
    ts.isElementAccessExpression(target) &&
    dottedName(target.argumentExpression) === index &&
    `${pathOf(target.expression)}.length` === bound
}

/** Reads once, before the loop, the fields in its first test that the loop cannot change, and their objects' arrays. */
function withFixedBounds(loop: ts.ForStatement, facts: Facts, { visit }: Walk): ts.Node | undefined {
  const { unit, analysis, of } = facts
  const { initializer, condition, incrementor } = loop
  if (!condition || !initializer || !ts.isVariableDeclarationList(initializer)) return undefined
  let test = bare(condition)
  while (isOperation(test, ...SHORT_CIRCUITS)) test = bare((test as ts.BinaryExpression).left)
  const mayBeSkipped = (node: ts.Node): boolean =>
    ts.isConditionalExpression(node) || isOperation(node, ...SHORT_CIRCUITS) || analysis.callees.has(node)
  const reads = nodesIn(test).filter(ts.isPropertyAccessExpression)
  if (!reads.length || hasEffects(test) || nodesIn(test).some(mayBeSkipped)) return undefined

  // The loop's own counter can change only in its head and its body.
  const counters = initializer.declarations.map((item) => (item.name as ts.Identifier).text)
  const isCounted =
    ts.isBinaryExpression(test) && counters.includes(pathOf(test.left)!) && test === bare(condition)
  const inBody = new Changes(
    analysis,
    [loop.statement],
    isCounted ? storesWithin(test, loop.statement) : undefined,
  )
  const inHead = new Changes(analysis, incrementor ? [condition, incrementor] : [condition])
  const isFixed = (expression: Expression): boolean => {
    const node = bare(expression)
    if (ts.isIdentifier(node)) return [inBody, inHead].every(({ variables }) => !variables.has(node.text))
    if (!ts.isPropertyAccessExpression(node)) return node.kind === Syntax.ThisKeyword
    const object = of(node.expression)
    const mayChange = [inBody, inHead].some((changes) => changes.mayChange(object.sites, node.name.text))
    return !mayChange && !may(object, Kind.Foreign) && isFixed(node.expression)
  }

  // The test has shown that its objects are there, so their other fields are safe to read early too.
  const objects = reads.map(({ expression }) => pathOf(expression))
  const isWorthReading = (node: ts.Node): node is ts.PropertyAccessExpression =>
    ts.isPropertyAccessExpression(node) &&
    objects.includes(pathOf(node.expression) ?? "") &&
    !analysis.callees.has(node) &&
    (reads.includes(node) || isOnlyArrays(of(node))) &&
    isFixed(node)
  const early = new Map<string, ts.VariableDeclaration>()
  const withEarlyReads = <T extends ts.Node>(root: T): T =>
    transform(root, (node) => {
      if (isFunction(node)) return node
      const read = ts.isPropertyAccessExpression(node) && historyOf(node).find(isWorthReading)
      if (!read) return undefined
      const path = pathOf(read)!
      if (!early.has(path))
        early.set(
          path,
          factory.createVariableDeclaration(unit.fresh(read.name.text), undefined, undefined, read),
        )
      return inPlaceOf(node, name((early.get(path)!.name as ts.Identifier).text))
    })
  const fixedCondition = withEarlyReads(condition)
  if (!early.size) return undefined
  const body = withEarlyReads(visit(loop.statement))
  const head = factory.updateVariableDeclarationList(initializer, [
    ...visit(initializer).declarations,
    ...early.values(),
  ])
  return factory.updateForStatement(loop, head, fixedCondition, incrementor, body)
}
