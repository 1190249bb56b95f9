// Short ways to make the nodes that rewrites need most.
import ts from "typescript"
import { Syntax } from "./nodes"

export const { factory } = ts

type Expression = ts.Expression
export type Primitive = number | string | boolean | null | undefined

export const name = (text: string): ts.Identifier => factory.createIdentifier(text)

export function literal(value: Primitive): Expression {
  if (typeof value === "string") return factory.createStringLiteral(value)
  if (typeof value === "boolean") return value ? factory.createTrue() : factory.createFalse()
  if (value === null) return factory.createNull()
  if (value !== undefined && value < 0) return factory.createPrefixMinus(literal(-value))
  return Number.isFinite(value) ? factory.createNumericLiteral(Math.abs(value!)) : name(String(value))
}

export function member(object: Expression, key: string): Expression {
  const letters = [...key].map((letter) => letter.codePointAt(0)!)
  const isName =
    ts.isIdentifierStart(letters[0], ts.ScriptTarget.ES5) &&
    letters.every((code) => ts.isIdentifierPart(code, ts.ScriptTarget.ES5))
  return isName ? factory.createPropertyAccessExpression(object, key) : element(object, literal(key))
}

export const element = (object: Expression, key: Expression): Expression =>
  factory.createElementAccessExpression(object, key)

export const call = (callee: Expression, ...args: Expression[]): ts.CallExpression =>
  factory.createCallExpression(callee, undefined, args)

export const callMath = (method: string, ...args: Expression[]): Expression =>
  call(member(name("Math"), method), ...args)

export const binary = (left: Expression, operator: ts.BinaryOperator, right: Expression): Expression =>
  factory.createBinaryExpression(left, operator, right)

export const assign = (target: Expression, value: Expression): Expression =>
  factory.createAssignment(target, value)

export const conditional = (test: Expression, whenTrue: Expression, whenFalse: Expression): Expression =>
  factory.createConditionalExpression(test, undefined, whenTrue, undefined, whenFalse)

export const sequence = (...steps: Expression[]): Expression => steps.reduce(factory.createComma)

export const array = (...items: Expression[]): Expression => factory.createArrayLiteralExpression(items)

export const statement = (expression: Expression): ts.Statement =>
  factory.createExpressionStatement(expression)

export const block = (...statements: ts.Statement[]): ts.Block => factory.createBlock(statements, true)

export function declarations(
  flags: ts.NodeFlags,
  target: string | ts.BindingName,
  value?: Expression,
): ts.VariableDeclarationList {
  return factory.createVariableDeclarationList(
    [factory.createVariableDeclaration(target, undefined, undefined, value)],
    flags,
  )
}

export const constant = (target: string | ts.BindingName, value: Expression): ts.Statement =>
  factory.createVariableStatement(undefined, declarations(ts.NodeFlags.Const, target, value))

export const variable = (target: string | ts.BindingName, value?: Expression): ts.Statement =>
  factory.createVariableStatement(undefined, declarations(ts.NodeFlags.Let, target, value))

export const parameter = (text: string, isRest = false): ts.ParameterDeclaration =>
  factory.createParameterDeclaration(
    undefined,
    isRest ? factory.createToken(Syntax.DotDotDotToken) : undefined,
    text,
  )

export const arrow = (parameters: string[], body: ts.ConciseBody): Expression =>
  factory.createArrowFunction(
    undefined,
    undefined,
    parameters.map((text) => parameter(text)),
    undefined,
    undefined,
    body,
  )

export function functionExpression(
  parameters: readonly ts.ParameterDeclaration[],
  body: ts.Block,
  title?: string,
): ts.FunctionExpression {
  return factory.createFunctionExpression(undefined, undefined, title, undefined, parameters, undefined, body)
}

export function functionDeclaration(
  title: string,
  parameters: readonly ts.ParameterDeclaration[],
  body: ts.Block,
): ts.FunctionDeclaration {
  return factory.createFunctionDeclaration(
    undefined,
    undefined,
    title,
    undefined,
    parameters,
    undefined,
    body,
  )
}

/** The values with a separator between them, as one template. */
export function template(values: Expression[], separator = ""): Expression {
  if (!values.length) return literal("")
  const spans = values.map((value, at) =>
    factory.createTemplateSpan(
      value,
      at < values.length - 1 ? factory.createTemplateMiddle(separator) : factory.createTemplateTail(""),
    ),
  )
  return factory.createTemplateExpression(factory.createTemplateHead(""), spans)
}

/** A function with other parameters, and some statements before its own. */
export function withPrologue(
  node: ts.FunctionLikeDeclaration,
  parameters: readonly ts.ParameterDeclaration[],
  prologue: ts.Statement[],
): ts.FunctionLikeDeclaration {
  const own = ts.isBlock(node.body!)
    ? node.body.statements
    : [ts.setTextRange(factory.createReturnStatement(node.body), node.body)]
  const body = block(...prologue, ...own)
  if (ts.isConstructorDeclaration(node))
    return factory.updateConstructorDeclaration(node, undefined, parameters, body)
  if (ts.isArrowFunction(node))
    return factory.updateArrowFunction(
      node,
      undefined,
      undefined,
      parameters,
      undefined,
      node.equalsGreaterThanToken,
      body,
    )
  const title = (node.name as ts.Identifier | undefined)?.text
  const make = ts.isFunctionDeclaration(node) ? functionDeclaration(title!, parameters, body) : undefined
  return ts.setTextRange(make ?? functionExpression(parameters, body, title), node)
}
