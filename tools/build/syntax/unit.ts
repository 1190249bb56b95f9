// The program between linking and compiling: JavaScript modules in start-up order, in which no two variables share
// a name. So a later pass resolves a name by its text alone.
import ts from "typescript"
import type { GlobalSymbol } from "../../../sim/program/program"
import type { Place } from "../build-error"
import { assign, call, element, member, name, sequence } from "./make"
import { type Access, bare, hasEffects, Syntax } from "./nodes"

export enum Dialect {
  /** A game, and what its rules can call: it must give Node's result. */
  Exact,
  /** The console never runs in Node. Its whole numbers are taken to stay within 32 bits, and to be set. */
  Console,
  /** `src/runtime`, which is written for the VM's own behaviour. */
  Runtime,
}

export interface Module {
  /** Its key in `Sources`. */
  file: string
  dialect: Dialect
  /** Its numbers are taken to be there when it reads them. */
  isVetted?: boolean
  tree: ts.SourceFile
  /** Where the author wrote what is now at a node's position. */
  placeOf(node: ts.Node): Place | undefined
}

/** Returns the module's new tree. */
export type Pass = (module: Module, unit: Unit) => ts.SourceFile

/** What every name that the build makes has in it, and no author's may. */
export const MARK = "$$"
const TEMPORARY = `${MARK}t`

/** As `src/runtime/members.ts` spells them. */
export const getterName = (key: string): string => `${MARK}get$${key}`
export const setterName = (key: string): string => `${MARK}set$${key}`

export const isTemporary = (text: string): boolean => text.startsWith(TEMPORARY)
/** The name as it was written. */
export const writtenName = (text: string): string => text.split(MARK)[0]

export class Unit {
  modules: Module[] = []
  /** Of DeviceScript's own packages, which come before the modules. */
  readonly imports: ts.Statement[] = []
  /** The top-level variables that authors wrote. */
  readonly globals = new Map<string, GlobalSymbol>()
  /** For a function, the indexes of its parameters of type `Whole`. */
  readonly wholeParameters = new Map<string, number[]>()
  /** The names of the runtime library's functions, by keys such as `array.map`. */
  readonly helpers = new Map<string, string>()
  /** The members that have a getter or a setter anywhere. */
  readonly accessors = new Set<string>()
  private count = 0

  /** A name that nothing else has. */
  fresh(written: string): string {
    return `${written}${MARK}${this.count++}`
  }

  /** A variable that lives within one statement. It needs no declaration. */
  temporary(): ts.Identifier {
    return name(`${TEMPORARY}${this.count++}`)
  }

  callHelper(key: string, ...args: ts.Expression[]): ts.CallExpression {
    const helper = this.helpers.get(key)
    if (!helper) throw new Error(`the runtime library has no ${key}`)
    return call(name(helper), ...args)
  }

  /** Evaluates `value` once, for `use` to mention many times. A variable stands for itself unless it `mayChange`. */
  once(value: ts.Expression, use: (value: ts.Expression) => ts.Expression, mayChange = false): ts.Expression {
    const node = bare(value)
    const isFixed = ts.isLiteralExpression(node) || node.kind === Syntax.ThisKeyword
    if (isFixed || (ts.isIdentifier(node) && (!mayChange || isTemporary(node.text)))) return use(node)
    const temporary = this.temporary()
    return sequence(assign(temporary, value), use(temporary))
  }

  /** As `once`, for the object and the key of a member that is to be read and then written. */
  onceEach(target: Access, use: (target: ts.Expression) => ts.Expression, mayChange: boolean): ts.Expression {
    if (ts.isPropertyAccessExpression(target))
      return this.once(target.expression, (object) => use(member(object, target.name.text)), mayChange)
    const key = target.argumentExpression
    return this.once(
      target.expression,
      (object) => this.once(key, (index) => use(element(object, index)), mayChange),
      mayChange || hasEffects(key),
    )
  }

  run(...passes: Pass[]): void {
    for (const pass of passes) {
      const trees = this.modules.map((module) => pass(module, this))
      this.modules = this.modules.map((module, at) => ({ ...module, tree: trees[at] }))
    }
  }
}

/** For a pass that surveys the whole program before it rewrites the first module. */
export function surveying<T>(
  survey: (unit: Unit) => T,
  pass: (module: Module, found: T, unit: Unit) => ts.SourceFile,
): Pass {
  const surveys = new WeakMap<Module[], T>()
  return (module, unit) => {
    if (!surveys.has(unit.modules)) surveys.set(unit.modules, survey(unit))
    return pass(module, surveys.get(unit.modules)!, unit)
  }
}
