// Works out what each expression of the whole program can be. It follows values through variables, fields and calls
// until nothing changes, and takes no notice of the order of statements, or of declared types.
import ts from "typescript"
import { usesThis } from "../lower/this"
import { RULES_LIBRARY } from "../link/link"
import {
  declaredNames,
  dottedName,
  isAssignment,
  isFunction,
  memberName,
  nodesIn,
  Syntax,
} from "../syntax/nodes"
import { Dialect, type Module, type Unit, writtenName } from "../syntax/unit"
import { rounded } from "./arithmetic"
import { Heap } from "./heap"
import { keptArithmetic } from "./kept"
import { Cell, type Code, Context, NOTHING, Site, type Value } from "./model"
import { asConsoleHasIt, FOREIGN, join, Kind, may, ofSite, STRING, UNDEFINED } from "./values"

export interface Arguments {
  values: Value[]
  /** What any further ones can be, after a spread. */
  more?: Value
}

/** One function in one context. */
export interface Activation {
  receiver: Cell
  result: Cell
}

/** Where some code is being gone through. */
export interface Frame {
  analysis: Analysis
  module: Module
  context: Context
  /** Nothing at the top level. */
  activation?: Activation
  callee?: Site
}

const isLibrary = ({ dialect, file }: Module): boolean =>
  dialect === Dialect.Runtime || file.startsWith(RULES_LIBRARY)

const SMALL_METHOD_NODES = 120
const smallMethods = new WeakMap<ts.Node, boolean>()

/** It uses `this`, and makes and calls nothing of the program's. */
function isSmallMethod(node: ts.Node): boolean {
  if (!smallMethods.has(node)) {
    const parts = ts.isFunctionDeclaration(node) && usesThis(node) ? nodesIn(node.body!) : undefined
    const isSimple = (part: ts.Node): boolean =>
      ts.isCallOrNewExpression(part) ? !!dottedName(part.expression)?.startsWith("Math.") : !isFunction(part)
    smallMethods.set(node, !!parts && parts.length <= SMALL_METHOD_NODES && parts.every(isSimple))
  }
  return smallMethods.get(node)!
}

/** Outside the runtime library, a hole reads as `undefined`. */
export function withoutHoles(value: Value): Value {
  return may(value, Kind.Hole) ? { ...value, kinds: (value.kinds & ~Kind.Hole) | Kind.Missing } : value
}

export class Analysis {
  readonly heap = new Heap()
  readonly root = new Context()
  readonly facts = new Map<ts.Node, Value>()
  /** The functions that each call, or other node, can run. */
  readonly callees = new Map<ts.Node, Set<ts.Node>>()
  /** The top-level functions and classes, by name. */
  readonly functions = new Map<string, Site>()
  /** All that is thrown, by the program or the VM. */
  readonly thrown = new Cell()
  readonly sites: Site[] = []
  /** Arithmetic that stops the program at an absent operand, so that no NaN is kept for all later code to check. */
  readonly stopping = new Set<ts.Node>()
  /** The stores that the range of a loop's counter allows for. */
  readonly counting = new Set<ts.Node>()
  readonly error = new Site("object")
  private globals = new Set<string>()
  readonly callContexts = new Map<ts.Node, Context>()
  private activations = new Map<Context, Map<ts.Node, Activation>>()

  /** `run` goes through a top-level statement or a function's body. */
  constructor(
    readonly unit: Unit,
    private run: (frame: Frame, code: ts.Node) => void,
  ) {
    for (const key of ["name", "message"]) {
      this.error.sureKeys.add(key)
      this.heap.writeField(this.error, key, STRING)
    }
    this.heap.write(this.thrown, ofSite(this.error))
    for (const { text } of unit.imports.flatMap((statement) => nodesIn(statement).filter(ts.isIdentifier))) {
      this.globals.add(text)
      this.heap.write(this.variable(text, this.root), FOREIGN)
    }
    for (const module of unit.modules) {
      if (module.dialect === Dialect.Exact)
        for (const node of keptArithmetic(module.tree, unit)) this.stopping.add(node)
      for (const statement of module.tree.statements) {
        for (const { text } of declaredNames(statement)) this.globals.add(text)
        if (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement))
          this.declare(statement, module)
        else this.heap.schedule(() => run({ analysis: this, module, context: this.root }, statement))
      }
    }
    for (const site of this.functions.values()) {
      if (!site.prototype) continue
      site.prototype.parent =
        this.baseOf(site)?.prototype ??
        ((site.code!.node as ts.ClassDeclaration).heritageClauses && this.error)
    }
    this.heap.settle()
  }

  private declare(node: ts.FunctionDeclaration | ts.ClassDeclaration, module: Module): void {
    const site = new Site("function")
    site.code = { node, module }
    if (ts.isClassDeclaration(node)) site.prototype = new Site("object")
    this.functions.set(node.name!.text, site)
    this.heap.write(this.variable(node.name!.text, this.root), ofSite(site))
  }

  variable(name: string, context: Context): Cell {
    return this.heap.cellIn((this.globals.has(name) ? this.root : context).variables, name)
  }

  helper(key: string): Site {
    return this.functions.get(this.unit.helpers.get(key)!)!
  }

  baseOf({ code }: Site): Site | undefined {
    const base = (code!.node as ts.ClassDeclaration).heritageClauses?.[0].types[0].expression as
      ts.Identifier | undefined
    return base && this.functions.get(base.text)
  }

  /** The fields that a class's constructors always set. */
  constructedKeys(type: Site | undefined): string[] {
    if (!type) return []
    const statements =
      (type.code!.node as ts.ClassDeclaration).members.find(ts.isConstructorDeclaration)?.body!.statements ??
      []
    const leaves = statements.findIndex((statement) =>
      nodesIn(statement, isFunction).some(ts.isReturnStatement),
    )
    const own = statements.slice(0, leaves < 0 ? undefined : leaves).flatMap((statement) => {
      const keys: string[] = []
      for (
        let node = ts.isExpressionStatement(statement) ? statement.expression : undefined;
        node && isAssignment(node);
        node = node.right
      ) {
        if (ts.isPropertyAccessExpression(node.left) && node.left.expression.kind === Syntax.ThisKeyword)
          keys.push(memberName(node.left)!)
      }
      return keys
    })
    return [...own, ...this.constructedKeys(this.baseOf(type))]
  }

  /** Passes arguments to a function, or to a class's constructor, and returns what it is so far known to give. */
  invoke(callee: Site, receiver: Value, args: Arguments, caller: Frame, at: ts.Node): Value {
    const code = callee.code!
    const node = ts.isClassDeclaration(code.node)
      ? code.node.members.find(ts.isConstructorDeclaration)
      : code.node
    if (!node) return NOTHING
    this.callees.set(at, (this.callees.get(at) ?? new Set<ts.Node>()).add(node))
    const context = this.contextFor(code, caller, at)
    const activation = this.activate(node, callee, context)
    const { heap } = this
    const isRuntime = code.module.dialect === Dialect.Runtime
    heap.write(activation.receiver, join(receiver, heap.read(callee.receivers)))
    // To look for an item, holes matter only if that is `undefined`.
    const isSearch = writtenName((node.name as ts.Identifier)?.text ?? "")
      .toLowerCase()
      .endsWith("indexof")
    if (holesParameterOf(callee) >= 0 && (!isSearch || may(args.values[1] ?? NOTHING, Kind.Undefined)))
      for (const site of args.values[0]?.sites ?? []) site.holesMatter = site.kind === "array"
    const wholes = this.unit.wholeParameters.get((node.name as ts.Identifier)?.text)
    node.parameters.slice(Number(usesThis(node))).forEach((parameter, index) => {
      const cell = this.variable((parameter.name as ts.Identifier).text, context)
      if (parameter.dotDotDotToken) {
        const rest = this.siteAt(parameter, context, "array")
        for (const value of [...args.values.slice(index), args.more ?? NOTHING])
          heap.write(rest.items, withoutHoles(value))
        return heap.write(cell, ofSite(rest))
      }
      const value = args.values[index] ?? join(args.more ?? NOTHING, UNDEFINED)
      heap.write(
        cell,
        wholes?.includes(index)
          ? this.roundedDown(parameter, value)
          : isRuntime
            ? value
            : withoutHoles(value),
      )
    })
    const result = heap.read(activation.result)
    return caller.module.dialect === Dialect.Runtime ? result : withoutHoles(result)
  }

  /** The parameter's fact is what was passed, and its variable gets what a guard makes of that. */
  private roundedDown(parameter: ts.Node, value: Value): Value {
    this.note(parameter, value)
    return asConsoleHasIt(rounded(value))
  }

  note(node: ts.Node, value: Value): void {
    this.facts.set(node, join(this.facts.get(node) ?? NOTHING, value))
  }

  siteAt(key: ts.Node | string, context: Context, kind: Site["kind"]): Site {
    if (!context.sites.has(key)) {
      context.sites.set(key, new Site(kind))
      this.sites.push(context.sites.get(key)!)
    }
    return context.sites.get(key)!
  }

  /** So that what one caller passes to `map`, `clamp` or a base class does not come back to another. */
  private contextFor({ node, module, scope }: Code, caller: Frame, at: ts.Node): Context {
    if (scope) return scope
    const isExact = module.dialect === Dialect.Exact
    const isShared = isLibrary(module) || (isExact && ts.isClassDeclaration(node) && !ts.isNewExpression(at))
    if (isShared && caller.context !== this.root) return caller.context
    const isSmall = isExact && ts.isCallExpression(at) && isSmallMethod(node)
    if (!isShared && !isSmall && !(isExact && ts.isClassDeclaration(node))) return this.root
    if (!this.callContexts.has(at)) this.callContexts.set(at, new Context())
    const context = this.callContexts.get(at)!
    if (isSmall && !isShared) context.facts ??= new Map()
    return context
  }

  private activate(node: ts.FunctionLikeDeclaration, callee: Site, context: Context): Activation {
    if (!this.activations.has(context)) this.activations.set(context, new Map())
    const known = this.activations.get(context)!
    if (!known.has(node)) {
      const activation = { receiver: new Cell(), result: new Cell() }
      known.set(node, activation)
      this.heap.schedule(() =>
        this.run({ analysis: this, module: callee.code!.module, context, activation, callee }, node.body!),
      )
    }
    return known.get(node)!
  }
}

export const functionUsesThis = ({ code }: Site): boolean =>
  !!code && isFunction(code.node) && usesThis(code.node)

/** The index of a runtime function's `holes`, or -1. */
export function holesParameterOf({ code }: Site): number {
  if (code?.module.dialect !== Dialect.Runtime || !isFunction(code.node)) return -1
  return code.node.parameters.findIndex(({ name }) => writtenName((name as ts.Identifier).text) === "holes")
}
