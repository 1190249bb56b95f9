// The VM turns a value into text as Node does only for strings, booleans and whole numbers of up to 14 digits.
import ts from "typescript"
import type { Value } from "../analyse/model"
import { isNothing, isOnly, Kind, magnitudeOf, may, mayBeObject } from "../analyse/values"
import { RULES_LIBRARY } from "../link/link"
import { binary, call, factory, literal } from "../syntax/make"
import { bare, dottedName, isOperation, nodesIn, Syntax } from "../syntax/nodes"
import { rewrite } from "../syntax/transform"
import { Dialect } from "../syntax/unit"
import type { Facts, Guard } from "./facts"

const PLAIN_LIMIT = 9e14

/** The smallest of the runtime library's conversions that will do, or nothing if the VM's own does. */
function conversionFor(value: Value, dialect: Dialect): string | undefined {
  if (mayBeObject(value)) return dialect === Dialect.Console ? undefined : "convert.toText"
  if (dialect === Dialect.Console) return undefined
  if (may(value, Kind.Fraction | Kind.Huge)) return "convert.primitiveToText"
  const size = magnitudeOf(value)
  return size <= PLAIN_LIMIT ? undefined : size < Infinity ? "convert.primitiveToText" : "convert.wholeToText"
}

/** Something that `+` joins to a string as Node would. */
export function asText(node: ts.Expression, { unit, of, dialect }: Facts): ts.Expression {
  const key = conversionFor(of(node), dialect)
  return key ? unit.callHelper(key, node) : node
}

export const guardAddition: Guard = (tree, facts) =>
  rewrite(tree, (node) => {
    if (!isOperation(node, Syntax.PlusToken) || facts.dialect === Dialect.Console) return undefined
    const { left, right } = node as ts.BinaryExpression
    const [a, b] = [facts.of(left), facts.of(right)]
    const isString = (value: Value): boolean => !isNothing(value) && isOnly(value, Kind.String)
    if (mayBeObject(a) || mayBeObject(b)) return facts.unit.callHelper("operators.add", left, right)
    if (isString(a) || isString(b)) return binary(asText(left, facts), Syntax.PlusToken, asText(right, facts))
    const isMisread = (text: Value, other: Value): boolean =>
      may(text, Kind.String) && !!conversionFor(other, facts.dialect)
    return isMisread(a, b) || isMisread(b, a)
      ? facts.unit.callHelper("operators.add", left, right)
      : undefined
  })

/** The compiler's own templates have other faults, so each becomes a chain of `+`. */
export const guardTemplates: Guard = (tree, facts) =>
  // The VM's own digits will do in the console's error messages, and Node's take 1 KB of code.
  joinTemplates(tree, facts.file.startsWith(RULES_LIBRARY) ? inThrows(tree) : [], facts)

const inThrows = (tree: ts.Node): ts.Node[] =>
  nodesIn(tree)
    .filter(ts.isThrowStatement)
    .flatMap((node) => nodesIn(node))

const joinTemplates = (tree: ts.SourceFile, plain: ts.Node[], facts: Facts): ts.SourceFile =>
  rewrite(tree, (node) => {
    const { unit, of } = facts
    // In parentheses, the compiler logs a string as it is.
    if (ts.isCallExpression(node) && dottedName(node.expression)?.startsWith("console."))
      return call(node.expression, factory.createParenthesizedExpression(node.arguments[0]))
    if (!ts.isTemplateExpression(node)) return undefined
    const parts = node.templateSpans.flatMap(({ expression, literal: { text } }) => {
      const value = bare(expression)
      const isLogged =
        ts.isCallExpression(value) && dottedName(value.expression) === unit.helpers.get("inspect.inspect")
      const isPlain = isLogged && (!mayBeObject(of(value.arguments[0])) || facts.dialect === Dialect.Console)
      const shown = isPlain ? value.arguments[0] : expression
      return [plain.includes(node) ? shown : asText(shown, facts), ...(text ? [literal(text)] : [])]
    })
    const start = node.head.text || !ts.isStringLiteral(parts[0]) ? [literal(node.head.text)] : []
    return [...start, ...parts].reduce(factory.createAdd)
  })
