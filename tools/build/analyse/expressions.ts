// What each kind of expression can be.
import ts from "typescript"
import { keyText } from "../lower/object-literals"
import {
  type Access,
  bare,
  dottedName,
  isAccess,
  isFunction,
  isOperation,
  isUndefined,
  isUpdate,
  memberName,
  Syntax,
} from "../syntax/nodes"
import { Dialect, MARK, writtenName } from "../syntax/unit"
import type { Frame } from "./analysis"
import { ARITHMETIC_OPERATORS, complement, negate, numeric, operate, sum } from "./arithmetic"
import { evaluateCall } from "./calls"
import { convert, copyFields, deleteMember, itemsOf, readMember, writeMember } from "./members"
import { NOTHING, type Value } from "./model"
import {
  ABSENT,
  asConsoleHasIt,
  mayBeText,
  BOOLEAN,
  FOREIGN,
  join,
  Kind,
  may,
  MISSING,
  NULLISH,
  NUMBER,
  ofKind,
  ofNumber,
  ofSite,
  STRING,
  UNDEFINED,
  UNSET,
  whole,
  without,
} from "./values"

const BUILT_IN_VALUES: Record<string, Value> = {
  undefined: UNDEFINED,
  NaN: ofNumber(NaN),
  Infinity: ofNumber(Infinity),
}

export function evaluate(frame: Frame, node: ts.Expression): Value {
  const value = valueOf(frame, node)
  const { dialect, isVetted } = frame.module
  const present = isVetted && may(value, NUMBER) ? without(value, ABSENT) : value
  const taken = dialect === Dialect.Console ? asConsoleHasIt(value) : present
  frame.analysis.note(node, taken)
  const { facts } = frame.context
  facts?.set(node, join(facts.get(node) ?? NOTHING, taken))
  return taken
}

export function functionValue(frame: Frame, node: ts.FunctionLikeDeclaration): Value {
  const site = frame.analysis.siteAt(node, frame.context, "function")
  site.code ??= { node, module: frame.module, scope: frame.context }
  return ofSite(site)
}

function valueOf(frame: Frame, node: ts.Expression): Value {
  const { analysis, activation } = frame
  const of = (part: ts.Expression): Value => evaluate(frame, part)
  if (ts.isIdentifier(node)) {
    if (!node.text.includes(MARK)) return BUILT_IN_VALUES[node.text] ?? FOREIGN
    return analysis.heap.read(analysis.variable(node.text, frame.context))
  }
  if (ts.isNumericLiteral(node)) return ofNumber(Number(node.text))
  if (ts.isBinaryExpression(node)) return binaryValue(frame, node)
  if (isAccess(node)) return readMember(frame, of(node.expression), keyOf(frame, node), node)
  if (ts.isCallOrNewExpression(node)) return evaluateCall(frame, node, of)
  if (ts.isParenthesizedExpression(node)) return of(node.expression)
  if (ts.isStringLiteralLike(node)) return STRING
  if (isFunction(node)) return functionValue(frame, node)
  if (ts.isArrayLiteralExpression(node)) return arrayValue(frame, node)
  if (ts.isObjectLiteralExpression(node)) return objectValue(frame, node)
  if (ts.isTaggedTemplateExpression(node)) return ofKind(Kind.Buffer)
  if (ts.isConditionalExpression(node)) {
    of(node.condition)
    // A default, as the lowering of one spells it.
    const test = node.condition as ts.BinaryExpression
    const isDefault =
      isOperation(test, Syntax.EqualsEqualsEqualsToken) &&
      isUndefined(test.right) &&
      ts.isIdentifier(test.left) &&
      dottedName(node.whenFalse) === test.left.text
    return join(of(node.whenTrue), without(of(node.whenFalse), isDefault ? UNSET : 0))
  }
  if (ts.isTemplateExpression(node)) {
    for (const { expression } of node.templateSpans) convert(frame, of(expression), node)
    return STRING
  }
  if (isUpdate(node)) {
    const old = numeric(asOperand(frame, node, of(node.operand), []))
    const next = sum({ ...old, isCounted: may(old, Kind.Whole | Kind.Fraction) }, whole(1, 1))
    store(frame, node.operand, frame.module.dialect === Dialect.Console ? asConsoleHasIt(next) : next)
    return join(old, next)
  }
  if (ts.isPrefixUnaryExpression(node)) {
    const operand = of(node.operand)
    if (node.operator === Syntax.ExclamationToken) return BOOLEAN
    const number = numeric(convert(frame, operand, node))
    return node.operator === Syntax.TildeToken
      ? complement(number)
      : node.operator === Syntax.MinusToken
        ? negate(number)
        : number
  }
  if (ts.isTypeOfExpression(node)) return (of(node.expression), STRING)
  if (ts.isDeleteExpression(node)) {
    const target = bare(node.expression) as Access
    keyOf(frame, target)
    deleteMember(frame, of(target.expression))
    return BOOLEAN
  }
  if (node.kind === Syntax.ThisKeyword) return analysis.heap.read(activation!.receiver)
  return node.kind === Syntax.NullKeyword ? ofKind(Kind.Null) : BOOLEAN
}

function keyOf(frame: Frame, node: Access): string | Value {
  if (ts.isPropertyAccessExpression(node)) return node.name.text
  const key = convert(frame, evaluate(frame, node.argumentExpression), node)
  return memberName(node) ?? key
}

function store(frame: Frame, target: ts.Expression, value: Value): void {
  const { analysis } = frame
  const node = bare(target)
  if (analysis.counting.has(node)) return
  if (!isAccess(node))
    return analysis.heap.write(analysis.variable((node as ts.Identifier).text, frame.context), value)
  const object = evaluate(frame, node.expression)
  const key = keyOf(frame, node)
  // A class's members are installed before anything uses them.
  const isInstalled =
    !frame.activation &&
    typeof key === "string" &&
    !!analysis.functions.get(dottedName(node.expression)?.split(".")[0] ?? "")?.prototype
  if (isInstalled) for (const site of object.sites) site.sureKeys.add(key)
  writeMember(frame, object, key, value, node)
}

function binaryValue(frame: Frame, node: ts.BinaryExpression): Value {
  const operator = node.operatorToken.kind
  if (operator === Syntax.EqualsToken) {
    const value = evaluate(frame, node.right)
    store(frame, node.left, value)
    return value
  }
  const [left, right] = [evaluate(frame, node.left), evaluate(frame, node.right)]
  switch (operator) {
    case Syntax.CommaToken:
      return right
    case Syntax.QuestionQuestionToken:
      return join(without(left, NULLISH), right)
    case Syntax.BarBarToken:
      return join(without(left, NULLISH | Kind.NaN), right)
    case Syntax.AmpersandAmpersandToken: {
      const falsy = ofKind(left.kinds & (NULLISH | Kind.NaN | Kind.Boolean | Kind.String | Kind.Foreign))
      return join(join(falsy, may(left, NUMBER) ? whole(0, 0) : NOTHING), right)
    }
    case Syntax.EqualsEqualsEqualsToken:
    case Syntax.ExclamationEqualsEqualsToken:
      noteComparison(left, right)
      return BOOLEAN
    case Syntax.EqualsEqualsToken:
    case Syntax.ExclamationEqualsToken:
    case Syntax.InstanceOfKeyword:
      return BOOLEAN
    default: {
      const [a, b] = [left, right].map((value) =>
        asOperand(frame, node, convert(frame, value, node), [left, right]),
      )
      const result = operate(operator, a, b) ?? BOOLEAN
      const isSquare =
        operator === Syntax.AsteriskToken &&
        ts.isIdentifier(node.left) &&
        node.left.text === dottedName(node.right)
      return isSquare && !left.sites.length && result.low < 0 ? { ...result, low: 0 } : result
    }
  }
}

/** An absent operand either stops the program, or gives a NaN that is checked for like any other. */
function asOperand({ analysis, module }: Frame, operation: ts.Node, value: Value, all: Value[]): Value {
  const isArithmetic = isUpdate(operation) || isOperation(operation, ...ARITHMETIC_OPERATORS)
  if (module.dialect !== Dialect.Exact || !isArithmetic || !may(value, ABSENT)) return value
  const stops = analysis.stopping.has(operation) && !all.some(mayBeText)
  return join(without(value, ABSENT), stops ? NOTHING : UNDEFINED)
}

export function noteComparison(a: Value, b: Value): void {
  for (const site of a.sites) if (site.code && b.sites.includes(site)) site.needsIdentity = true
}

const nameOfCallee = ({ callee }: Frame): string =>
  writtenName((callee?.code?.node.name as ts.Identifier | undefined)?.text ?? "")

function arrayValue(frame: Frame, node: ts.ArrayLiteralExpression): Value {
  const { analysis } = frame
  const site = analysis.siteAt(node, frame.context, "array")
  if (frame.module.dialect === Dialect.Runtime) site.madeBy = nameOfCallee(frame)
  const items = node.elements.map((item) => {
    if (ts.isOmittedExpression(item)) return ofKind(Kind.Hole)
    if (!ts.isSpreadElement(item)) return evaluate(frame, item)
    const source = evaluate(frame, item.expression)
    // Whether an assignment has left holes may show only later.
    return join(
      itemsOf(frame, source),
      source.sites.some((array) => (analysis.heap.read(array.shape), array.isIndexed)) ? MISSING : NOTHING,
    )
  })
  analysis.heap.write(site.items, items.reduce(join, NOTHING))
  return ofSite(site)
}

function objectValue(frame: Frame, node: ts.ObjectLiteralExpression): Value {
  const { heap } = frame.analysis
  const site = frame.analysis.siteAt(node, frame.context, "object")
  for (const field of node.properties) {
    if (ts.isSpreadAssignment(field)) {
      copyFields(frame, site, evaluate(frame, field.expression), field)
      continue
    }
    const { name, initializer } = field as ts.PropertyAssignment
    const key = keyText(name)
    const value = evaluate(frame, initializer)
    if (key === undefined) {
      convert(frame, evaluate(frame, (name as ts.ComputedPropertyName).expression), field)
      heap.write(site.items, value)
    } else {
      site.sureKeys.add(key)
      heap.writeField(site, key, value)
    }
  }
  return ofSite(site)
}
