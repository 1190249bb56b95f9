// The syntax that the device cannot run as Node does.
import ts from "typescript"
import type { Fault } from "../build-error"
import { isNamespace } from "../link/references"
import type { Project } from "../read/project"
import {
  bare,
  codeIn,
  dottedName,
  isAccess,
  isFunction,
  isOperation,
  isWrapper,
  nodesIn,
  Syntax,
  targetOf,
} from "../syntax/nodes"
import { MARK } from "../syntax/unit"

export interface Refusal {
  /** As the reference lists it, and as it follows "the device has no". */
  what: string
  cure: string
  applies(node: ts.Node, project: Project): unknown
}

/** The VM counts a character past U+FFFF as one, and JavaScript as two. */
export const isWithinUtf16 = (text: string): boolean => !/[\ud800-\udfff]/.test(text)

/** The node that uses an expression's value. */
export function userOf(node: ts.Node): ts.Node {
  return isWrapper(node.parent) ? userOf(node.parent) : node.parent
}

function isLogged(node: ts.Node): boolean {
  const user =
    ts.isTemplateLiteralToken(node) && !ts.isStringLiteralLike(node)
      ? ts.findAncestor(node, ts.isTemplateExpression)!.parent
      : node.parent
  return ts.isCallExpression(user) && !!dottedName(user.expression)?.startsWith("console.")
}

function isPromise(type: ts.Type): boolean {
  return type.isUnion() ? type.types.some(isPromise) : type.getSymbol()?.name === "Promise"
}

function isUnawaited(node: ts.Node, { checker }: Project): boolean {
  if (!ts.isCallExpression(node)) return false
  let user = userOf(node)
  while (ts.isConditionalExpression(user)) user = userOf(user)
  return (
    !ts.isAwaitExpression(user) &&
    !ts.isReturnStatement(user) &&
    !ts.isArrowFunction(user) &&
    isPromise(checker.getTypeAtLocation(node))
  )
}

/** An async function that is passed to something which will not wait for it. */
function isAsyncCallback(node: ts.Node, { checker }: Project): boolean {
  if (!ts.isCallExpression(node.parent) || node.parent.expression === node || !ts.isExpression(node))
    return false
  const waits = (type?: ts.Type): boolean =>
    !!type?.getCallSignatures().some((signature) => isPromise(signature.getReturnType()))
  if (!waits(checker.getTypeAtLocation(node))) return false
  const declared = checker.getResolvedSignature(node.parent)?.getDeclaration()?.parameters[
    node.parent.arguments.indexOf(node)
  ]
  return !declared || !waits(checker.getTypeAtLocation(declared))
}

/** In Node it would lose its `this`, and on the VM it would keep it. */
function isDetachedMethod(node: ts.Node, project: Project): boolean {
  if (!isAccess(node)) return false
  const user = userOf(node)
  const isPassed =
    ts.isVariableDeclaration(user) ||
    ts.isPropertyAssignment(user) ||
    (ts.isCallOrNewExpression(user) && bare(user.expression) !== node)
  const method = isPassed && project.declarationOf(node)
  return (
    !!method &&
    ts.isMethodDeclaration(method) &&
    nodesIn(method).some(({ kind }) => kind === Syntax.ThisKeyword)
  )
}

function hasOddBase(node: ts.Node, project: Project): boolean {
  if (!ts.isHeritageClause(node) || !ts.isClassLike(node.parent)) return false
  const base = node.types[0].expression
  const declaration = project.declarationOf(base)
  const isError = ["Error", "RangeError", "TypeError"].includes(base.getText())
  return (
    !isError &&
    !(declaration && ts.isClassDeclaration(declaration) && !declaration.getSourceFile().isDeclarationFile)
  )
}

function isOddSuper(node: ts.Node, project: Project): boolean {
  if (node.kind !== Syntax.SuperKeyword || ts.isCallExpression(node.parent)) return false
  const member = ts.isPropertyAccessExpression(node.parent) && project.declarationOf(node.parent)
  const method = ts.findAncestor(node, (outer) => isFunction(outer) && !ts.isArrowFunction(outer))
  return !member || !isFunction(member) || !method || !ts.isClassLike(method.parent)
}

function isFieldOfFunction(node: ts.Node, { checker }: Project): boolean {
  const target = targetOf(node)
  return (
    !!target &&
    isAccess(target) &&
    checker.getTypeAtLocation(target.expression).getCallSignatures().length > 0
  )
}

const isNullish = (node: ts.Expression): boolean => ["null", "undefined"].includes(bare(node).getText())

export const REFUSED_SYNTAX: Refusal[] = [
  {
    what: "`var`",
    cure: "use `let` or `const`",
    applies: (node) => ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped),
  },
  {
    what: "`==` or `!=`, except with `null`",
    cure: "use `===` or `!==`",
    applies: (node) =>
      ts.isBinaryExpression(node) &&
      isOperation(node, Syntax.EqualsEqualsToken, Syntax.ExclamationEqualsToken) &&
      !isNullish(node.left) &&
      !isNullish(node.right),
  },
  {
    what: "regular expressions",
    cure: "use string methods, or a data file",
    applies: ts.isRegularExpressionLiteral,
  },
  { what: "BigInt", cure: "use numbers", applies: ts.isBigIntLiteral },
  {
    what: "generators or `for await`",
    cure: "keep the step reached in a variable",
    applies: (node) =>
      (isFunction(node) && node.asteriskToken) || (ts.isForOfStatement(node) && node.awaitModifier),
  },
  {
    what: "promises that are not awaited",
    cure: "put `await` before the call, in a plain loop if there are several",
    applies: (node, project) => isUnawaited(node, project) || isAsyncCallback(node, project),
  },
  {
    what: "`arguments`",
    cure: "use a rest parameter",
    applies: (node) =>
      ts.isIdentifier(node) &&
      node.text === "arguments" &&
      !ts.isPropertyAssignment(node.parent) &&
      (node.parent as ts.PropertyAccessExpression).name !== node,
  },
  {
    what: "methods apart from their objects",
    cure: "write `() => object.method()`",
    applies: isDetachedMethod,
  },
  {
    what: "getters or setters with computed names",
    cure: "use a method",
    applies: (node) => ts.isAccessor(node) && ts.isComputedPropertyName(node.name),
  },
  { what: "fields on functions", cure: "use a variable", applies: isFieldOfFunction },
  {
    what: "classes inside functions or expressions",
    cure: "declare the class at the top level",
    applies: (node) =>
      ts.isClassExpression(node) || (ts.isClassDeclaration(node) && !ts.isSourceFile(node.parent)),
  },
  {
    what: "`extends` or `super` but for your own classes and `Error`",
    cure: "keep the other object in a field",
    applies: (node, project) => hasOddBase(node, project) || isOddSuper(node, project),
  },
  {
    what: "`namespace`, merged enums, or a module as a value",
    cure: "use `import * as name`, and name each member",
    applies: (node, project) =>
      (ts.isModuleDeclaration(node) && project.localSymbolOf(node.name)?.valueDeclaration) ||
      ts.isImportEqualsDeclaration(node) ||
      (ts.isEnumDeclaration(node) && project.declarationOf(node.name) !== node) ||
      (isNamespace(project, node) && !(isAccess(userOf(node)) && project.declarationOf(userOf(node)))),
  },
  {
    what: "decorators, `accessor`, `using`, tagged templates, `import()`, `import.meta` or `new.target`",
    cure: "write it out with plain calls",
    applies: (node) =>
      ts.isDecorator(node) ||
      ts.isAutoAccessorPropertyDeclaration(node) ||
      (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using) ||
      (ts.isTaggedTemplateExpression(node) && node.tag.getText() !== "hex") ||
      node.kind === Syntax.ImportKeyword ||
      ts.isMetaProperty(node),
  },
  {
    what: "characters past U+FFFF, such as emoji, outside logs",
    cure: "draw a sprite",
    applies: (node) =>
      (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) &&
      !isWithinUtf16(node.text) &&
      !isLogged(node),
  },
  {
    what: `names with \`${MARK}\` in them`,
    cure: "rename it",
    applies: (node) => ts.isMemberName(node) && node.text.includes(MARK),
  },
]

export function refusedSyntax(project: Project, statement: ts.Statement): Fault[] {
  if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) return []
  return codeIn(statement).flatMap((node) =>
    REFUSED_SYNTAX.filter(({ applies }) => applies(node, project)).map(({ what, cure }) =>
      project.faultAt(node, `the device has no ${what}; ${cure}`.replaceAll("`", "")),
    ),
  )
}
