// Questions about syntax trees, which hold for rewritten nodes too. Those have no parents.
import ts from "typescript"

export const { SyntaxKind: Syntax } = ts

export type FunctionNode = ts.FunctionLikeDeclaration
export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression
export type Assignment = ts.AssignmentExpression<ts.EqualsToken>

/** `root` and every node inside it, in the order of the source. It does not look inside what `stopsAt` accepts. */
export function nodesIn(root: ts.Node, stopsAt?: (node: ts.Node) => boolean): ts.Node[] {
  const nodes: ts.Node[] = []
  const visit = (node: ts.Node): void => {
    nodes.push(node)
    if (node === root || !stopsAt?.(node)) node.forEachChild(visit)
  }
  visit(root)
  return nodes
}

/** An expression without the parentheses and type assertions around it. */
export function bare(node: ts.Expression): ts.Expression {
  return isWrapper(node) ? bare(node.expression) : node
}

export function isWrapper(node: ts.Node): node is ts.Expression & { expression: ts.Expression } {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node)
  )
}

/** A function that has code, as opposed to a signature. */
export function isFunction(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined
}

export function isLoop(node: ts.Node): node is ts.IterationStatement {
  return ts.isIterationStatement(node, false)
}

export function isAccess(node: ts.Node): node is Access {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)
}

export function isOperation(node: ts.Node, ...operators: ts.SyntaxKind[]): boolean {
  return ts.isBinaryExpression(node) && operators.includes(node.operatorToken.kind)
}

/** With `=` alone. */
export function isAssignment(node: ts.Node): node is Assignment {
  return isOperation(node, Syntax.EqualsToken)
}

/** `++` or `--`. */
export function isUpdate(node: ts.Node): node is ts.PostfixUnaryExpression {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false
  return node.operator === Syntax.PlusPlusToken || node.operator === Syntax.MinusMinusToken
}

/** What an assignment of any kind, `++` or `--` changes. */
export function targetOf(node: ts.Node): ts.Expression | undefined {
  if (isUpdate(node)) return bare(node.operand)
  if (!ts.isBinaryExpression(node)) return undefined
  const { kind } = node.operatorToken
  return kind >= Syntax.FirstAssignment && kind <= Syntax.LastAssignment ? bare(node.left) : undefined
}

export function hasEffects(node: ts.Node): boolean {
  return nodesIn(node, isFunction).some(
    (part) => ts.isCallOrNewExpression(part) || ts.isDeleteExpression(part) || targetOf(part),
  )
}

/** The name in `a.name` or `a["name"]`. */
export function memberName(node: Access): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text
  const key = bare(node.argumentExpression)
  return ts.isStringLiteralLike(key) ? key.text : undefined
}

/** The text of a name, or of a member of one, such as `Math.min`. */
export function dottedName(expression: ts.Expression): string | undefined {
  const node = bare(expression)
  if (ts.isIdentifier(node)) return node.text
  if (!isAccess(node)) return undefined
  const owner = bare(node.expression)
  return ts.isIdentifier(owner) ? `${owner.text}.${memberName(node)}` : undefined
}

export function isUndefined(node: ts.Expression): boolean {
  return dottedName(node) === "undefined"
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && !!ts.getModifiers(node)?.some((modifier) => modifier.kind === kind)
}

export function boundNames(name: ts.BindingName): ts.Identifier[] {
  if (ts.isIdentifier(name)) return [name]
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? boundNames(element.name) : []))
}

/** The names that a statement declares, other than by importing them. */
export function declaredNames(statement: ts.Node): ts.Identifier[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => boundNames(name))
  const isValue =
    ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement) || ts.isEnumDeclaration(statement)
  return isValue && statement.name ? [statement.name] : []
}

/** Whether nothing of it is left when types are erased. */
export function isOnlyTypes(node: ts.Node): boolean {
  if (ts.isHeritageClause(node)) return node.token === Syntax.ImplementsKeyword
  if (ts.isExpressionWithTypeArguments(node) || ts.isExpression(node)) return false
  return (
    ts.isTypeNode(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isTypeParameterDeclaration(node) ||
    hasModifier(node, Syntax.DeclareKeyword)
  )
}

/** The nodes that are code, and not types. */
export function codeIn(root: ts.Node): readonly ts.Node[] {
  if (!code.has(root))
    code.set(
      root,
      nodesIn(root, isOnlyTypes).filter((node) => !isOnlyTypes(node)),
    )
  return isOnlyTypes(root) ? [] : code.get(root)!
}

const code = new WeakMap<ts.Node, ts.Node[]>()
