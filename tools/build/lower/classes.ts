// A class keeps only its constructor. Each method or accessor becomes a function, and a statement that installs it.
// That lets a subclass have a base's function under a second name, which is how `super.method()` and inherited
// statics work on a VM that has no `call`.
import ts from "typescript"
import {
  assign,
  block,
  call,
  element,
  factory,
  functionDeclaration,
  literal,
  member,
  name,
  parameter,
  statement,
  binary,
} from "../syntax/make"
import { bare, hasModifier, isAssignment, isFunction, nodesIn, Syntax } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import { getterName, MARK, type Pass, setterName, surveying, type Unit } from "../syntax/unit"
import { accessorName, keyText } from "./object-literals"

interface Member {
  node: ts.MethodDeclaration | ts.AccessorDeclaration
  /** Nothing if it is computed. */
  key?: string
  isStatic: boolean
  function: string
}

interface Class {
  name: string
  node: ts.ClassDeclaration
  base?: string
  members: Member[]
  staticFields: Set<string>
  /** The functions that its static methods call through `super`. Its subclasses need them too. */
  staticSupers: string[]
}

type Classes = Map<string, Class>

function findClasses(unit: Unit): Classes {
  const classes: Classes = new Map()
  for (const node of unit.modules.flatMap(({ tree }) => tree.statements.filter(ts.isClassDeclaration))) {
    const members = node.members
      .filter((part) => ts.isMethodDeclaration(part) || ts.isAccessor(part))
      .map((part) => part as Member["node"])
      .map((part) => ({
        node: part,
        key: ts.isAccessor(part) ? accessorName(part, unit) : keyText(part.name),
        isStatic: hasModifier(part, Syntax.StaticKeyword),
        function: unit.fresh(ts.isIdentifier(part.name) ? part.name.text.replace(MARK, "") : "method"),
      }))
    // A base that start-up may not have reached is in a conditional.
    const base =
      node.heritageClauses &&
      nodesIn(node.heritageClauses[0])
        .filter(ts.isIdentifier)
        .find(({ text }) => !text.startsWith(`reached${MARK}`))!.text
    classes.set(node.name!.text, {
      name: node.name!.text,
      node,
      base,
      members,
      staticFields: new Set(),
      staticSupers: [],
    })
  }
  for (const { tree } of classes.size ? unit.modules : []) {
    for (const { left } of nodesIn(tree).filter(isAssignment)) {
      if (ts.isPropertyAccessExpression(left) && ts.isIdentifier(left.expression))
        classes.get(left.expression.text)?.staticFields.add(left.name.text)
    }
  }
  return classes
}

/** The nearest first. */
function ancestorsOf({ base }: Class, classes: Classes): Class[] {
  const parent = base && classes.get(base)
  return parent ? [parent, ...ancestorsOf(parent, classes)] : []
}

export const lowerClasses: Pass = surveying(findClasses, ({ tree }, classes, unit) =>
  transform(tree, (node) => {
    if (ts.isClassDeclaration(node)) return lowerClass(classes.get(node.name!.text)!, classes, unit)
    return node === tree ? undefined : node
  }),
)

function lowerClass(own: Class, classes: Classes, unit: Unit): ts.Statement[] {
  const ancestors = ancestorsOf(own, classes)
  const inherited = ancestors.flatMap(({ members }) => members)
  const installs: ts.Statement[] = []
  const install = (key: ts.Expression, isStatic: boolean, value: ts.Expression): void => {
    const holder = isStatic ? name(own.name) : member(name(own.name), "prototype")
    installs.push(statement(assign(element(holder, key), value)))
  }

  /** Calls the base's member, if it has one. */
  const callSuper = (key: string, isStatic: boolean, args: ts.Expression[]): ts.Expression | undefined => {
    const found = inherited.find((item) => item.key === key && item.isStatic === isStatic)
    if (!found) return undefined
    install(literal(MARK + found.function), isStatic, name(found.function))
    if (isStatic) own.staticSupers.push(found.function)
    return call(member(factory.createThis(), MARK + found.function), ...args)
  }
  const withSuper = <T extends ts.Node>(code: T, isStatic: boolean): T =>
    transform(code, (node, { visit }) => {
      if (ts.isCallExpression(node) && isOfSuper(node.expression)) {
        const key = node.expression.name.text
        const result = callSuper(key, isStatic, node.arguments.map(visit))
        if (result) return result
      }
      if (isAssignment(node) && isOfSuper(node.left))
        return callSuper(setterName(node.left.name.text), isStatic, [visit(node.right)])
      return isOfSuper(node) ? callSuper(getterName(node.name.text), isStatic, []) : undefined
    })

  const functions = own.members.map(({ node, key, isStatic, function: title }) => {
    install(
      key === undefined ? (node.name as ts.ComputedPropertyName).expression : literal(key),
      isStatic,
      name(title),
    )
    const { parameters, body } = withSuper(node, isStatic)
    return ts.setTextRange(functionDeclaration(title, parameters, body!), node)
  })
  const taken = new Set(own.members.filter(({ isStatic }) => isStatic).map(({ key }) => key))
  for (const { key, isStatic, function: title } of inherited) {
    if (isStatic && key !== undefined && !taken.has(key)) install(literal(key), true, name(title))
    if (isStatic) taken.add(key)
  }
  for (const title of ancestors.flatMap(({ staticSupers }) => staticSupers))
    install(literal(MARK + title), true, name(title))
  // A subclass reads its base's static field until it is given one of its own.
  for (const field of new Set(ancestors.flatMap(({ staticFields }) => [...staticFields]))) {
    const stored = unit.callHelper("members.stored", factory.createThis(), literal(field))
    const getter = unit.fresh(field.replace(MARK, ""))
    const value = binary(stored, Syntax.QuestionQuestionToken, member(name(own.base!), field))
    functions.push(functionDeclaration(getter, [], block(factory.createReturnStatement(value))))
    unit.accessors.add(field)
    install(literal(getterName(field)), true, name(getter))
  }
  // The VM would name an error after its class.
  if (own.base && !ancestors.length) install(literal("name"), false, literal(own.base))

  const constructor = constructorOf(own, ancestors, unit)
  const base = own.base
    ? [
        factory.createHeritageClause(Syntax.ExtendsKeyword, [
          factory.createExpressionWithTypeArguments(name(own.base), undefined),
        ]),
      ]
    : undefined
  const shell = factory.createClassDeclaration(
    undefined,
    own.name,
    undefined,
    base,
    constructor ? [withSuper(constructor, false)] : [],
  )
  return [shell, ...functions, ...installs]
}

function isOfSuper(node: ts.Node): node is ts.PropertyAccessExpression {
  return ts.isPropertyAccessExpression(node) && node.expression.kind === Syntax.SuperKeyword
}

const passesArguments = (node: ts.Node): boolean =>
  ts.isSpreadElement(node) && (bare(node.expression) as ts.Identifier).text === "arguments"

/** The one that the author wrote. For fields alone, TypeScript writes one that passes on `arguments`. */
function writtenConstructor({ node }: Class): ts.ConstructorDeclaration | undefined {
  const constructor = node.members.find(ts.isConstructorDeclaration)
  return constructor && !nodesIn(constructor, isFunction).some(passesArguments) ? constructor : undefined
}

function constructorOf(own: Class, ancestors: Class[], unit: Unit): ts.ConstructorDeclaration | undefined {
  const made = own.node.members.find(ts.isConstructorDeclaration)
  if (!own.base || writtenConstructor(own)) return made
  const isError = (ancestors.at(-1) ?? own).base !== undefined
  const wanted =
    ancestors.map(writtenConstructor).find(Boolean)?.parameters ?? (isError ? [parameter("message")] : [])
  const parameters = wanted.map(({ dotDotDotToken }) => parameter(unit.fresh("argument"), !!dotDotDotToken))
  const args = parameters.map(({ name: passed, dotDotDotToken }) =>
    dotDotDotToken ? factory.createSpreadElement(passed as ts.Identifier) : (passed as ts.Identifier),
  )
  const body = block(
    statement(call(factory.createSuper(), ...args)),
    ...(made?.body!.statements.slice(1) ?? []),
  )
  return factory.createConstructorDeclaration(undefined, parameters, body)
}
