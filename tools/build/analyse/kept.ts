// Finds the arithmetic whose result may be kept, as opposed to only looked at by a comparison or a template.
import ts from "typescript"
import { bare, dottedName, isOperation, isUpdate, nodesIn, Syntax } from "../syntax/nodes"
import type { Unit } from "../syntax/unit"
import { ARITHMETIC_OPERATORS } from "./arithmetic"

const KEEPING = [...ARITHMETIC_OPERATORS, Syntax.PercentToken, Syntax.EqualsToken, Syntax.CommaToken]
const CHOOSING = [Syntax.AmpersandAmpersandToken, Syntax.QuestionQuestionToken]
const LOOKING_HELPERS = ["inspect.inspect", "inspect.inspectAll", "global.isNaN", "number.isNaN"]

function lookedAtBy(node: ts.Node, { helpers }: Unit): readonly ts.Expression[] {
  if (ts.isTemplateSpan(node) || ts.isIfStatement(node)) return [node.expression]
  if (ts.isConditionalExpression(node)) return [node.condition]
  if (ts.isPrefixUnaryExpression(node)) return node.operator === Syntax.ExclamationToken ? [node.operand] : []
  if (ts.isBinaryExpression(node)) {
    if (isOperation(node, Syntax.BarBarToken)) return [node.left]
    return isOperation(node, ...KEEPING, ...CHOOSING) ? [] : [node.left, node.right]
  }
  const title = ts.isCallExpression(node) && dottedName(node.expression)
  const looks =
    title &&
    (title === "isNaN" ||
      title.startsWith("console.") ||
      LOOKING_HELPERS.some((key) => helpers.get(key) === title))
  return looks ? node.arguments : []
}

export function keptArithmetic(tree: ts.Node, unit: Unit): ts.Node[] {
  const lookedAt = new Set<ts.Node>()
  const add = (expression: ts.Expression): void => {
    const node = bare(expression)
    if (!ts.isBinaryExpression(node) || !isOperation(node, ...ARITHMETIC_OPERATORS)) return
    lookedAt.add(node)
    add(node.left)
    add(node.right)
  }
  const nodes = nodesIn(tree)
  for (const node of nodes) lookedAtBy(node, unit).forEach(add)
  return nodes.filter(
    (node) => isUpdate(node) || (isOperation(node, ...ARITHMETIC_OPERATORS) && !lookedAt.has(node)),
  )
}
