// The type checker knows all of JavaScript, since assets have it. This refuses the built-ins that the device lacks.
import ts from "typescript"
import type { Fault } from "../build-error"
import { runtimeFunctions } from "../link/runtime"
import { fileOf, isVariableName, type Project } from "../read/project"
import { bare, codeIn, dottedName, isAccess, isOperation, Syntax } from "../syntax/nodes"
import { userOf } from "./syntax"

/** What the VM or a rewrite provides, besides the runtime library's functions. */
const PROVIDED: Record<string, string> = {
  global: "Array Boolean Buffer Error Infinity NaN Number Object RangeError String SyntaxError TypeError hex",
  array: "isArray length toString",
  buffer: "alloc blitAt fillAt from getAt indexOf length setAt toString",
  console: "debug error info log warn",
  error: "message name",
  function: "bind",
  json: "",
  math: "E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs ceil floor imul random",
  number: "EPSILON MAX_SAFE_INTEGER MAX_VALUE MIN_SAFE_INTEGER NEGATIVE_INFINITY NaN POSITIVE_INFINITY",
  object: "freeze hasOwnProperty toString",
  string: "length toString",
}
const OFFERED_MODULES = ["array", "global", "json", "math", "number", "object", "string"]
/** These are there only for their members. */
const NAMESPACES = ["Math", "JSON", "console"]
/** These can be named for their members and with `instanceof`, and the first called too. */
const CLASSES = ["Array", "Buffer", "Object"]

/** By the name of the interface that declares a member. */
const OWNERS: Record<string, string> = {
  ReadonlyArray: "array",
  ArrayLike: "array",
  Uint8Array: "buffer",
  CallableFunction: "function",
  NewableFunction: "function",
  Iterator: "array",
  Boolean: "object",
  Promise: "object",
}

const BUFFER_METHODS = "a Buffer's other methods"

export const REFUSED_BUILT_INS: [names: string[], cure: string][] = [
  [["Map", "Set", "WeakMap", "WeakSet", "Symbol"], "use an array or an object"],
  [["typed arrays", "ArrayBuffer", "DataView"], "use `Buffer.alloc(bytes)` or an array"],
  [[BUFFER_METHODS], "use `blitAt(at, source, from, count)`, `fillAt(at, count, byte)` or `Buffer.from`"],
  [["Date", "setTimeout", "setInterval", "Promise"], "count ticks, of which there are 60 a second"],
  [["call", "apply", "bind"], "write an arrow function; `object.method.bind(object)` works"],
]
export const OTHER_BUILT_INS_CURE = "write it out, or work it out in a data file, which has all of JavaScript"

/** Each built-in that a game may use, by a key such as `array.map`. */
export function offeredBuiltIns(project: Project): Set<string> {
  const own = [...runtimeFunctions(project).keys()].filter((key) =>
    OFFERED_MODULES.includes(key.split(".")[0]),
  )
  // `reduce1` is `reduce`, but `log2` is itself.
  const overloads = own.map((key) => (key.startsWith("array.") ? key.replace(/\d$/, "") : key))
  return new Set([
    ...overloads,
    ...Object.entries(PROVIDED).flatMap(([owner, names]) =>
      names
        .split(" ")
        .filter(Boolean)
        .map((name) => `${owner}.${name}`),
    ),
  ])
}

/** The key of the built-in that a node names. */
export function builtInAt(project: Project, node: ts.Node): string | undefined {
  const symbol =
    ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken
      ? project.checker.getTypeAtLocation(node.parent).getProperty((node.propertyName ?? node.name).getText())
      : isAccess(node) || isVariableName(node)
        ? project.localSymbolOf(node)
        : undefined
  const declaration = symbol?.declarations?.[0]
  if (!declaration || project.sources.has(fileOf(declaration)) || ts.isIndexSignatureDeclaration(declaration))
    return undefined
  if (isVariableName(node)) return `global.${symbol.name}`
  const holder = ts.findAncestor(
    declaration.parent,
    (outer) =>
      ts.isInterfaceDeclaration(outer) || ts.isClassDeclaration(outer) || ts.isModuleDeclaration(outer),
  )
  const type = (holder as ts.NamedDeclaration | undefined)?.name?.getText() ?? ""
  const owner = OWNERS[type] ?? type.replace(/Constructor$/, "").toLowerCase()
  // DeviceScript's own packages are not JavaScript's, and promise nothing of Node.
  return fileOf(declaration).startsWith("/lib/") || owner in PROVIDED ? `${owner}.${symbol.name}` : undefined
}

export function refusedBuiltIns(project: Project, statements: ts.Statement[]): Fault[] {
  const offered = offeredBuiltIns(project)
  const functions = runtimeFunctions(project)
  const isRefused = (node: ts.Node): boolean => {
    const key = builtInAt(project, node)
    return !!key && !offered.has(key) && !NAMESPACES.includes(key.replace("global.", ""))
  }
  const problemAt = (node: ts.Node): string | undefined => {
    const key = builtInAt(project, node)
    if (!key) return undefined
    const [owner, name] = key.split(".")
    // A Map is refused where it is made, and not again at each use.
    if (!(owner in PROVIDED) || (isAccess(node) && isRefused(bare(node.expression)))) return undefined
    const title =
      isAccess(node) && ts.isIdentifier(node.expression) && builtInAt(project, node.expression)
        ? node.getText()
        : name
    if (isRefused(node) || (key === "function.bind" && !bindsOwnObject(node)))
      return `the device has no ${title}; ${cureFor(owner, name)}`
    return misuse(node, owner, name, functions.get(key) as ts.FunctionDeclaration | undefined)
  }
  return statements
    .filter((statement) => !ts.isImportDeclaration(statement))
    .flatMap(codeIn)
    .flatMap((node) => {
      const message = problemAt(node)
      return message
        ? project.faultAt(ts.isPropertyAccessExpression(node) ? node.name : node, message.replaceAll("`", ""))
        : []
    })
}

function cureFor(owner: string, name: string): string {
  const listed = owner === "buffer" ? BUFFER_METHODS : name.endsWith("Array") ? "typed arrays" : name
  return REFUSED_BUILT_INS.find(([names]) => names.includes(listed))?.[1] ?? OTHER_BUILT_INS_CURE
}

function bindsOwnObject(node: ts.Node): boolean {
  const method = isAccess(node) && bare(node.expression)
  const { parent } = node
  return (
    !!method &&
    isAccess(method) &&
    ts.isCallExpression(parent) &&
    parent.arguments.length === 1 &&
    parent.arguments[0].getText() === method.expression.getText()
  )
}

/** What is wrong with the way that an offered built-in is used. */
function misuse(
  node: ts.Node,
  owner: string,
  name: string,
  helper?: ts.FunctionDeclaration,
): string | undefined {
  const user = userOf(node)
  const args =
    ts.isCallOrNewExpression(user) && bare(user.expression) === node ? (user.arguments ?? []) : undefined
  if (owner === "global") {
    const isTakenApart =
      isAccess(user) || (ts.isVariableDeclaration(user) && ts.isObjectBindingPattern(user.name))
    const isClassUse =
      CLASSES.includes(name) && (isOperation(user, Syntax.InstanceOfKeyword) || (name === "Array" && args))
    if ([...NAMESPACES, ...CLASSES].includes(name) && !isTakenApart && !isClassUse)
      return `the device has no ${name} as a value; name one of its members`
    const isWrapperClass =
      ["Boolean", "Number", "String"].includes(name) &&
      (ts.isNewExpression(user) || isOperation(user, Syntax.InstanceOfKeyword))
    return isWrapperClass ? `the device has no ${name} objects; use the plain value, and typeof` : undefined
  }
  const isStatic =
    !isAccess(node) ||
    (/^[A-Z]\w*\.|^console\./.test(dottedName(node) ?? "") &&
      !!ts.isIdentifier(node.expression) &&
      owner === node.expression.text.toLowerCase())
  const isMethod = !isStatic && !["length", "message", "name"].includes(name)
  if ((isMethod || owner === "console") && !args)
    return `the device has no ${name} apart from its object; call it in an arrow function`
  if (!args) return undefined
  if (
    owner === "console" &&
    args.length > 1 &&
    ts.isStringLiteralLike(args[0]) &&
    /%[sdifjoOc%]/.test(args[0].text)
  )
    return "the device's log has no % patterns; use a template"
  if ((name === "getAt" || name === "setAt") && !(args[1] && ts.isStringLiteralLike(args[1])))
    return `${name} takes its format as a literal, such as "u16"`
  const parameters = helper?.parameters.filter((parameter) => parameter.name.getText() !== "holes")
  const most =
    !parameters || parameters.at(-1)?.dotDotDotToken ? Infinity : parameters.length - Number(isMethod)
  return args.length > most
    ? `the device's ${name} takes ${most} argument${most === 1 ? "" : "s"}; leave out the rest`
    : undefined
}
