// What the analysis knows: values, the cells that hold them, and the places where the program makes objects.
import type ts from "typescript"
import { getterName, type Module, setterName } from "../syntax/unit"

/** What an expression can be, over every run of the program. */
export interface Value {
  /** Bits of `Kind`. */
  readonly kinds: number
  /** The range of its finite numbers. It is empty when `low` is above `high`. */
  readonly low: number
  readonly high: number
  /** It may be far outside that range, having been counted up or down by one. */
  readonly isCounted: boolean
  /** The arrays, objects and functions that it can be. */
  readonly sites: readonly Site[]
}

export const NOTHING: Value = { kinds: 0, low: Infinity, high: -Infinity, isCounted: false, sites: [] }

/** A piece of the program to go through again whenever something that it read has grown. */
export type Task = () => void

export class Cell {
  value = NOTHING
  growths = 0
  readonly readers = new Set<Task>()
}

/** A set of local variables. The library, constructors and small methods have one for each call, and the rest share one. */
export class Context {
  readonly variables = new Map<string, Cell>()
  readonly sites = new Map<ts.Node | string, Site>()
  /** For a small method: what its expressions can be in this one call. */
  facts?: Map<ts.Node, Value>
}

export interface Code {
  node: ts.FunctionLikeDeclaration | ts.ClassDeclaration
  module: Module
  /** That of the function that it was made in, if any. */
  scope?: Context
}

/** Stands for every object that one expression makes. */
export class Site {
  readonly fields = new Map<string, Cell>()
  /** The fields that it has from the start. */
  readonly sureKeys = new Set<string>()
  /** An array's items, or what is stored in an object under computed keys. */
  readonly items = new Cell()
  /** What any of its named fields holds. */
  readonly anyField = new Cell()
  /** Its readers are woken by a new field, and when it becomes indexed. */
  readonly shape = new Cell()
  /** For a function that uses `this`: the objects that it is read from, to which the VM binds it. */
  readonly receivers = new Cell()
  /** Where a missing field is looked for. */
  parent?: Site
  /** For a class. */
  prototype?: Site
  code?: Code
  /** For an array of the runtime library's: the function that makes it. */
  madeBy?: string
  /** An array that is assigned to by index, which can leave holes. */
  isIndexed = false
  /** An array that is given to a function which skips holes. */
  holesMatter = false
  /** An object that is read by a computed key. */
  isSearched = false
  /** A function that is compared with another, or used with `new`. */
  needsIdentity = false

  constructor(readonly kind: "array" | "object" | "function") {}

  get chain(): Site[] {
    return this.parent ? [this, ...this.parent.chain] : [this]
  }

  /** Whether it may have the field, or inherit it. */
  has(key: string): boolean {
    return this.chain.some(({ fields }) => (fields.get(key)?.value ?? NOTHING) !== NOTHING)
  }

  hasGetter(key: string): boolean {
    return this.has(getterName(key))
  }

  hasSetter(key: string): boolean {
    return this.has(setterName(key))
  }
}
