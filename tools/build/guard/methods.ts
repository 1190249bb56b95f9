// A method of an array, a string or a number becomes a call of the runtime library's function.
import ts from "typescript"
import { methodHelper, type Owner } from "../analyse/methods"
import type { Value } from "../analyse/model"
import { isNothing, Kind, may, NULLISH, NUMBER, without } from "../analyse/values"
import {
  array,
  assign,
  binary,
  block,
  call,
  conditional,
  constant,
  declarations,
  element,
  factory,
  literal,
  member,
  name,
  sequence,
} from "../syntax/make"
import { bare, hasEffects, isAccess, memberName, Syntax } from "../syntax/nodes"
import { inPlaceOf, transform } from "../syntax/transform"
import type { Facts, Guard } from "./facts"

type Expression = ts.Expression

const OWNERS: Record<
  Owner,
  { mayBe(value: Value): boolean; less(value: Value): Value; test(value: Expression): Expression }
> = {
  array: {
    mayBe: ({ sites }) => sites.some(({ kind }) => kind === "array"),
    less: (value) => ({ ...value, sites: value.sites.filter(({ kind }) => kind !== "array") }),
    test: (value) => call(member(name("Array"), "isArray"), value),
  },
  string: {
    mayBe: (value) => may(value, Kind.String),
    less: (value) => without(value, Kind.String),
    test: (value) => hasType(value, "string"),
  },
  number: {
    mayBe: (value) => may(value, NUMBER),
    less: (value) => without(value, NUMBER),
    test: (value) => hasType(value, "number"),
  },
}

const hasType = (value: Expression, type: string): Expression =>
  binary(factory.createTypeOfExpression(value), Syntax.EqualsEqualsEqualsToken, literal(type))

export const guardMethods: Guard = (tree, facts) =>
  transform(tree, (written, { descend, visit }) => {
    const live = ts.isForOfStatement(written) && asLiveLoop(written, facts, visit)
    if (live) return live
    const node = descend(written)
    return (ts.isCallExpression(node) && isAccess(bare(node.expression)) && guardCall(node, facts)) || node
  })

function guardCall(node: ts.CallExpression, { unit, dialect, of }: Facts): Expression | undefined {
  const callee = bare(node.expression) as ts.PropertyAccessExpression
  const method = memberName(callee)
  if (method === undefined) return undefined
  const receiver = of(callee.expression)
  // The compiler has opcodes for these, and goes by the receiver's type.
  if ((method === "getAt" || method === "setAt") && !receiver.sites.some((site) => site.has(method))) {
    const typed = factory.createAsExpression(
      factory.createAsExpression(callee.expression, factory.createKeywordTypeNode(Syntax.AnyKeyword)),
      factory.createTypeReferenceNode("Buffer"),
    )
    return call(member(typed, method), ...node.arguments)
  }

  const count = node.arguments.some(ts.isSpreadElement) ? Infinity : node.arguments.length
  const choices = (Object.keys(OWNERS) as Owner[]).flatMap((owner) => {
    const key = OWNERS[owner].mayBe(receiver) && methodHelper(unit, dialect, owner, method, count)
    return key ? { ...OWNERS[owner], key } : []
  })
  if (!choices.length) return undefined
  const others = choices.reduce((value, { less }) => less(value), without(receiver, NULLISH))
  if (choices.length === 1 && isNothing(others))
    return unit.callHelper(choices[0].key, callee.expression, ...node.arguments)

  // The receiver decides as the program runs.
  const held = [callee.expression, ...node.arguments].map((value) => {
    const source = ts.isSpreadElement(value) ? value.expression : value
    const temporary = inPlaceOf(source, unit.temporary())
    return {
      store: assign(temporary, source),
      use: source === value ? temporary : factory.createSpreadElement(temporary),
    }
  })
  const [object, ...args] = held.map(({ use }) => use)
  const dispatch = choices.reduce(
    (otherwise: Expression, { key, test }) =>
      conditional(test(object), unit.callHelper(key, object, ...args), otherwise),
    call(member(object, method), ...args),
  )
  return sequence(...held.map(({ store }) => store), dispatch)
}

/** A loop over `entries()`, `keys()` or `values()` sees the changes that its body makes to the array. */
function asLiveLoop(
  loop: ts.ForOfStatement,
  { unit, of }: Facts,
  visit: <T extends ts.Node>(node: T) => T,
): ts.Statement | undefined {
  const source = bare(loop.expression)
  const callee = ts.isCallExpression(source) && source.expression
  if (
    !callee ||
    !isAccess(callee) ||
    !["entries", "keys", "values"].includes(memberName(callee)!) ||
    !hasEffects(loop.statement)
  )
    return undefined
  const receiver = without(of(callee.expression), NULLISH)
  if (!OWNERS.array.mayBe(receiver) || !isNothing(OWNERS.array.less(receiver))) return undefined
  const [items, index] = [unit.fresh("items"), unit.fresh("index")]
  const item = element(name(items), name(index))
  const value = { entries: array(name(index), item), keys: name(index), values: item }[memberName(callee)!]!
  const target = (loop.initializer as ts.VariableDeclarationList).declarations[0].name
  return block(
    constant(items, visit(callee.expression)),
    factory.createForStatement(
      declarations(ts.NodeFlags.Let, index, literal(0)),
      binary(name(index), Syntax.LessThanToken, member(name(items), "length")),
      factory.createPostfixIncrement(name(index)),
      block(constant(target, value), visit(loop.statement)),
    ),
  )
}
