// Calls of JavaScript's functions go to the runtime library, or become syntax. Methods wait for the analysis, which
// knows their receivers.
import ts from "typescript"
import { arrow, binary, call, element, factory, literal, name, template } from "../syntax/make"
import { bare, dottedName, isAccess, isOperation, memberName, Syntax } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { Dialect, MARK, type Pass, type Unit } from "../syntax/unit"
import { power } from "./operators"

type Expression = ts.Expression

/** With this many arguments the VM's own are right for most values. A guard steps in for the others. */
const NATIVE_ARGUMENTS: Record<string, number> = {
  "Math.abs": 1,
  "Math.ceil": 1,
  "Math.floor": 1,
  "Math.round": 1,
  "Math.idiv": 2,
  "Math.imul": 2,
  "Math.max": 2,
  "Math.min": 2,
}
const CONVERSIONS = ["Boolean", "Number", "String"]
const ERRORS = ["Error", "RangeError", "SyntaxError", "TypeError"]
/** The console is written for these of the VM's. */
const CONSOLE_NATIVES = ["Math.pow", "String.fromCharCode", "isNaN"]

const isBuiltIn = (title?: string): title is string => !!title && !title.split(".")[0].includes(MARK)

/** The key of the runtime library's function for a name such as `Object.keys`. */
function helperKey(title: string, count: number | undefined, { helpers }: Unit): string | undefined {
  const [owner, method] = title.includes(".") ? title.split(".") : ["global", title]
  const key = `${owner.toLowerCase()}.${method}`
  return [...(owner === "Array" ? [key + count] : []), key].find((candidate) => helpers.has(candidate))
}

export const lowerBuiltIns: Pass = ({ tree, dialect }, unit) => {
  if (dialect === Dialect.Runtime) return tree

  const lowerFunction = (title: string, args: Expression[]): Expression | undefined => {
    const [first, second] = args
    const isSpread = args.some(ts.isSpreadElement)
    if (title.startsWith("console."))
      return call(
        factory.createPropertyAccessExpression(name("console"), title.split(".")[1]),
        logLine(args, unit),
      )
    if (
      (NATIVE_ARGUMENTS[title] === args.length && !isSpread) ||
      (dialect === Dialect.Console && CONSOLE_NATIVES.includes(title))
    )
      return undefined
    if (title === "Boolean")
      return factory.createLogicalNot(factory.createLogicalNot(first ?? literal(false)))
    if (title === "Number") return factory.createPrefixPlus(first ?? literal(0))
    if (title === "String") return template(args.slice(0, 1))
    if (title === "Object.freeze") return first
    if (title === "Math.pow" && !isSpread) return power(first, bare(second), unit)
    // The VM has no negative zero, so a minus sign is taken outside.
    if (title === "Math.atan2" && isNegation(first))
      return factory.createPrefixMinus(unit.callHelper("math.atan2", negated(first), second))
    if ((title === "Math.min" || title === "Math.max") && args.length > 2 && !isSpread)
      return args.reduce((a, b) =>
        call(factory.createPropertyAccessExpression(name("Math"), title.split(".")[1]), a, b),
      )
    const key = helperKey(title, args.length, unit)
    return key ? unit.callHelper(key, ...args) : undefined
  }

  const lowerMethod = (
    receiver: Expression,
    method: string | undefined,
    args: Expression[],
  ): Expression | undefined => {
    if (dialect === Dialect.Console) return undefined
    if (method === "toString" && !args.length) return template([receiver])
    if (method === "hasOwnProperty") return unit.callHelper("object.hasOwn", receiver, ...args)
    // Reading a method binds it.
    if (method === "bind" && isAccess(receiver) && args.length === 1 && isSame(receiver.expression, args[0]))
      return receiver
    const length =
      ts.isCallOrNewExpression(receiver) && dottedName(receiver.expression) === "Array"
        ? receiver.arguments
        : undefined
    if (method === "fill" && args.length === 1 && length?.length === 1)
      return unit.callHelper("access.filled", length[0], args[0])
    return undefined
  }

  return transform(tree, (node, { visit }) => {
    if (ts.isCallOrNewExpression(node)) {
      const callee = bare(node.expression)
      const title = dottedName(callee)
      const args = [...(node.arguments ?? [])].map(visit)
      const isGlobal = isBuiltIn(title)
      if (isGlobal && ERRORS.includes(title)) {
        const error = factory.createNewExpression(callee, undefined, [args[0] ?? literal("")])
        return title === "SyntaxError" ? unit.callHelper("operators.named", error) : error
      }
      const target = isGlobal ? callee : visit(callee)
      if (ts.isNewExpression(node)) return factory.updateNewExpression(node, target, undefined, args)
      const lowered = isGlobal
        ? lowerFunction(title, args)
        : isAccess(target)
          ? lowerMethod(bare(target.expression), memberName(target), args)
          : undefined
      return lowered ?? factory.updateCallExpression(node, target, undefined, args)
    }
    if (isOperation(node, Syntax.SlashToken) && isNegation((node as ts.BinaryExpression).right)) {
      const { left, right } = node as ts.BinaryExpression
      return factory.createPrefixMinus(binary(visit(left), Syntax.SlashToken, visit(negated(right))))
    }
    if (ts.isPropertyAssignment(node) && ts.isIdentifier(node.name))
      return factory.updatePropertyAssignment(node, node.name, visit(node.initializer))
    if (!ts.isIdentifier(node) && !isAccess(node)) return undefined

    // A function that is passed, and not called.
    const title = dottedName(node)
    if (isBuiltIn(title)) {
      const key = helperKey(title, undefined, unit)
      if (key) return name(unit.helpers.get(key)!)
      const count = CONVERSIONS.includes(title) ? 1 : NATIVE_ARGUMENTS[title]
      const parameters = Array.from({ length: count ?? 0 }, () => unit.fresh("value"))
      return count ? arrow(parameters, visit(call(node, ...parameters.map(name)))) : node
    }
    if (ts.isPropertyAccessExpression(node))
      return factory.updatePropertyAccessExpression(node, visit(node.expression), node.name)
    return ts.isElementAccessExpression(node)
      ? element(visit(node.expression), visit(node.argumentExpression))
      : undefined
  })
}

function isNegation(value: Expression): boolean {
  const node = bare(value)
  return (
    ts.isPrefixUnaryExpression(node) &&
    node.operator === Syntax.MinusToken &&
    !ts.isNumericLiteral(node.operand)
  )
}

const negated = (value: Expression): Expression => (bare(value) as ts.PrefixUnaryExpression).operand

function isSame(a: Expression, b: Expression): boolean {
  if (ts.isPropertyAccessExpression(a) && ts.isPropertyAccessExpression(b))
    return a.name.text === b.name.text && isSame(a.expression, b.expression)
  return a.kind === b.kind && dottedName(a) === dottedName(b)
}

/** The arguments as one string. Where an argument cannot be an object, a guard leaves `inspect` out. */
function logLine(args: Expression[], unit: Unit): Expression {
  const shown = args.map((value) => {
    if (ts.isSpreadElement(value)) return unit.callHelper("inspect.inspectAll", value.expression)
    return ts.isStringLiteral(value) ? value : unit.callHelper("inspect.inspect", value)
  })
  return template(shown, " ")
}
