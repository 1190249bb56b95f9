// Works out in Node whatever depends only on constants, and puts each constant's value where it is used.
import ts from "typescript"
import { block, factory, literal, type Primitive } from "../syntax/make"
import { bare, dottedName, isAccess, nodesIn, Syntax } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { type Pass, surveying, type Unit } from "../syntax/unit"

type Known = { value: Primitive } | undefined

// The operands are of any type. They are called numbers to satisfy the type checker.
const OPERATORS: Partial<Record<ts.SyntaxKind, (a: number, b: number) => Primitive>> = {
  [Syntax.PlusToken]: (a, b) => a + b,
  [Syntax.MinusToken]: (a, b) => a - b,
  [Syntax.AsteriskToken]: (a, b) => a * b,
  [Syntax.SlashToken]: (a, b) => a / b,
  [Syntax.PercentToken]: (a, b) => a % b,
  [Syntax.AsteriskAsteriskToken]: (a, b) => a ** b,
  [Syntax.AmpersandToken]: (a, b) => a & b,
  [Syntax.BarToken]: (a, b) => a | b,
  [Syntax.CaretToken]: (a, b) => a ^ b,
  [Syntax.LessThanLessThanToken]: (a, b) => a << b,
  [Syntax.GreaterThanGreaterThanToken]: (a, b) => a >> b,
  [Syntax.GreaterThanGreaterThanGreaterThanToken]: (a, b) => a >>> b,
  [Syntax.LessThanToken]: (a, b) => a < b,
  [Syntax.LessThanEqualsToken]: (a, b) => a <= b,
  [Syntax.GreaterThanToken]: (a, b) => a > b,
  [Syntax.GreaterThanEqualsToken]: (a, b) => a >= b,
  [Syntax.EqualsEqualsEqualsToken]: (a, b) => a === b,
  [Syntax.ExclamationEqualsEqualsToken]: (a, b) => a !== b,
}
const PREFIXES: Partial<Record<ts.SyntaxKind, (a: number) => Primitive>> = {
  [Syntax.PlusToken]: (a) => +a,
  [Syntax.MinusToken]: (a) => -a,
  [Syntax.TildeToken]: (a) => ~a,
  [Syntax.ExclamationToken]: (a) => !a,
}
/** Whether the left side is the result. */
const STOPS_AT: Partial<Record<ts.SyntaxKind, (left: Primitive) => boolean>> = {
  [Syntax.AmpersandAmpersandToken]: (left) => !left,
  [Syntax.BarBarToken]: (left) => !!left,
  [Syntax.QuestionQuestionToken]: (left) => left != null,
}
const KEYWORDS = new Map<ts.SyntaxKind, Primitive>([
  [Syntax.TrueKeyword, true],
  [Syntax.FalseKeyword, false],
  [Syntax.NullKeyword, null],
])

const membersOf = (owner: string, object: object): [string, unknown][] =>
  Object.getOwnPropertyNames(object).map((key) => [`${owner}.${key}`, Reflect.get(object, key)])

const BUILT_INS = new Map<string | undefined, unknown>([
  ...membersOf("Math", Math).filter(([key]) => key !== "Math.random"),
  ...membersOf("Number", Number).filter(([, value]) => typeof value === "number"),
  ["Math.idiv", (a: number, b: number) => (a / b) | 0],
  ["NaN", NaN],
  ["Infinity", Infinity],
  ["undefined", undefined],
])

class Constants {
  private initializers = new Map<string, ts.Expression>()
  private known = new Map<ts.Node, Known>()

  constructor({ modules }: Unit) {
    for (const list of modules.flatMap(({ tree }) => nodesIn(tree).filter(ts.isVariableDeclarationList))) {
      for (const { name, initializer } of list.flags & ts.NodeFlags.Const ? list.declarations : [])
        if (initializer) this.initializers.set((name as ts.Identifier).text, initializer)
    }
  }

  valueOf(expression: ts.Expression): Known {
    const node = bare(expression)
    if (!this.known.has(node)) {
      this.known.set(node, undefined)
      this.known.set(node, this.evaluate(node))
    }
    return this.known.get(node)
  }

  /** The operand that is the result, where a constant decides which. */
  choiceOf(node: ts.Node): ts.Expression | undefined {
    if (ts.isConditionalExpression(node)) {
      const test = this.valueOf(node.condition)
      return test && (test.value ? node.whenTrue : node.whenFalse)
    }
    const stopsAt = ts.isBinaryExpression(node) && STOPS_AT[node.operatorToken.kind]
    const left = stopsAt && this.valueOf(node.left)
    return left ? (stopsAt(left.value) ? node.left : node.right) : undefined
  }

  private apply(operands: readonly ts.Expression[], operation?: (...values: number[]) => Primitive): Known {
    if (!operation || !operands.every((operand) => this.valueOf(operand))) return undefined
    return { value: operation(...operands.map((operand) => this.valueOf(operand)!.value as number)) }
  }

  private evaluate(node: ts.Expression): Known {
    if (ts.isNumericLiteral(node)) return { value: Number(node.text) }
    if (ts.isStringLiteralLike(node)) return { value: node.text }
    if (KEYWORDS.has(node.kind)) return { value: KEYWORDS.get(node.kind) }
    if (ts.isIdentifier(node) && this.initializers.has(node.text))
      return this.valueOf(this.initializers.get(node.text)!)
    if (ts.isIdentifier(node) || isAccess(node)) {
      const value = BUILT_INS.get(dottedName(node))
      return BUILT_INS.has(dottedName(node)) && typeof value !== "function"
        ? { value: value as number }
        : undefined
    }
    const choice = this.choiceOf(node)
    if (choice) return this.valueOf(choice)
    if (ts.isPrefixUnaryExpression(node)) return this.apply([node.operand], PREFIXES[node.operator])
    if (ts.isVoidExpression(node)) return this.apply([node.expression], () => undefined)
    if (ts.isBinaryExpression(node))
      return this.apply([node.left, node.right], OPERATORS[node.operatorToken.kind])
    if (ts.isCallExpression(node))
      return this.apply(node.arguments, BUILT_INS.get(dottedName(node.expression)) as () => number)
    if (!ts.isTemplateExpression(node)) return undefined
    const spans = node.templateSpans
    return this.apply(
      spans.map(({ expression }) => expression),
      (...values) => node.head.text + values.map((value, at) => `${value}${spans[at].literal.text}`).join(""),
    )
  }
}

export const foldConstants: Pass = surveying(
  (unit) => new Constants(unit),
  ({ tree }, constants) =>
    transform(tree, (node, { visit, descend }) => {
      const isFolded = ({ name }: ts.VariableDeclaration): boolean =>
        !!constants.valueOf(name as ts.Identifier)
      if (ts.isVariableStatement(node)) {
        const kept = node.declarationList.declarations.filter((declaration) => !isFolded(declaration))
        const list = factory.updateVariableDeclarationList(node.declarationList, kept)
        return kept.length ? factory.updateVariableStatement(node, undefined, descend(list)) : []
      }
      if (ts.isIfStatement(node)) {
        const test = constants.valueOf(node.expression)
        return test && visit((test.value ? node.thenStatement : node.elseStatement) ?? block())
      }
      // Names that are not variables, and the text of a `hex` literal, stay as they are.
      if (ts.isTaggedTemplateExpression(node)) return node
      if (ts.isVariableDeclaration(node))
        return factory.updateVariableDeclaration(
          node,
          node.name,
          undefined,
          undefined,
          node.initializer && visit(node.initializer),
        )
      if (ts.isPropertyAssignment(node) && !ts.isComputedPropertyName(node.name))
        return factory.updatePropertyAssignment(node, node.name, visit(node.initializer))
      if (!ts.isExpression(node)) return undefined
      const known = constants.valueOf(node)
      if (known) return literal(known.value)
      if (ts.isPropertyAccessExpression(node))
        return factory.updatePropertyAccessExpression(node, visit(node.expression), node.name)
      const choice = constants.choiceOf(node)
      return choice && visit(choice)
    }),
)
