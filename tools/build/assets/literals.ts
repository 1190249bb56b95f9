// Turns the results of data files into literals. Numbers become constants, and Buffers become `hex` literals, which
// stay in flash and do not count as code.
import ts from "typescript"
import { array, assign, constant, element, factory, literal, member, name, statement } from "../syntax/make"
import { isWithinUtf16 } from "../check/syntax"
import type { Unit } from "../syntax/unit"

/** The VM reads no index past this. */
export const MAX_BUFFER_BYTES = 0xe000
const MAX_ARRAY_ITEMS = MAX_BUFFER_BYTES / 8

/** Its message follows the name of the result. */
export class LiteralError extends Error {}

type Container = Record<string, unknown>

function isContainer(value: unknown): value is Container {
  return (
    Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype)
  )
}

/** Every Buffer in some results, however deep. */
export function buffersIn(results: unknown[]): Uint8Array[] {
  const found = new Set(results)
  for (const value of found) if (isContainer(value)) for (const item of Object.values(value)) found.add(item)
  return [...found].filter((value) => value instanceof Uint8Array) as Uint8Array[]
}

/** Writes the results of one evaluation. An object that they share is made once, as it was in Node. */
export class Literals {
  private references = new Map<unknown, ts.Expression>()
  private mentions = new Map<unknown, number>()
  private copies = new Map<string, Uint8Array[]>()
  private pending: ts.Statement[] = []

  /**
   * With `keepsBuffersApart`, two Buffers that hold the same bytes get a literal each, so that they are not `===`.
   * `rewritten` has what to store in place of some Buffers.
   */
  constructor(
    private unit: Unit,
    results: unknown[],
    private keepsBuffersApart: boolean,
    private rewritten: Map<Uint8Array, Uint8Array>,
  ) {
    const count = (value: unknown): void => {
      if (!isContainer(value)) return
      this.mentions.set(value, (this.mentions.get(value) ?? 0) + 1)
      if (this.mentions.get(value) === 1) Object.values(value).forEach(count)
    }
    results.forEach(count)
  }

  /** Notes an object that the device makes for itself, and all that is in it. */
  know(value: unknown, reference: ts.Expression): void {
    if (!(value instanceof Object) || value instanceof Uint8Array || this.references.has(value)) return
    this.references.set(value, reference)
    for (const [key, item] of Object.entries(value))
      this.know(item, Array.isArray(value) ? element(reference, literal(+key)) : member(reference, key))
  }

  declare(target: string, value: unknown): ts.Statement[] {
    const expression = this.write(value)
    return [...this.pending.splice(0), constant(target, expression)]
  }

  private write(value: unknown): ts.Expression {
    if (value instanceof Uint8Array) return this.writeBuffer(this.rewritten.get(value) ?? value)
    if (typeof value === "string" && !isWithinUtf16(value))
      throw new LiteralError(
        `has a character past U+FFFF, "${[...value].find((each) => !isWithinUtf16(each))}", which the device counts differently; take it out`,
      )
    if (value == null || ["string", "number", "boolean"].includes(typeof value))
      return literal(value as number)
    const known = this.references.get(value)
    if (known) return known
    if (!isContainer(value))
      throw new LiteralError(
        "cannot leave the build: only numbers, strings, booleans, Buffers, and arrays and plain objects of them can",
      )
    if (Array.isArray(value) && value.length > MAX_ARRAY_ITEMS)
      throw new LiteralError(
        `has an array of ${value.length} items, and the device takes ${MAX_ARRAY_ITEMS}; use a Buffer`,
      )
    if (this.mentions.get(value) === 1) return this.writeContainer(value, (item) => this.write(item))

    // It is made empty and then filled, since it may hold itself.
    const reference = name(this.unit.fresh("shared"))
    this.references.set(value, reference)
    const isFlat = !Object.values(value).some(isContainer)
    const first = this.writeContainer(value, (item) =>
      isFlat || !isContainer(item) ? this.write(item) : literal(undefined),
    )
    this.pending.push(constant(reference.text, first))
    for (const [key, item] of Object.entries(value).filter(([, item]) => isContainer(item))) {
      const store = assign(element(reference, literal(Array.isArray(value) ? +key : key)), this.write(item))
      this.pending.push(statement(store))
    }
    return reference
  }

  private writeContainer(value: Container, write: (item: unknown) => ts.Expression): ts.Expression {
    if (Array.isArray(value))
      return array(
        ...Array.from(value, (item, at) => (at in value ? write(item) : factory.createOmittedExpression())),
      )
    return factory.createObjectLiteralExpression(
      Object.entries(value).map(([key, item]) =>
        factory.createPropertyAssignment(factory.createStringLiteral(key), write(item)),
      ),
    )
  }

  private writeBuffer(bytes: Uint8Array): ts.Expression {
    if (bytes.length > MAX_BUFFER_BYTES)
      throw new LiteralError(
        `takes ${bytes.length} bytes, and one asset can take ${MAX_BUFFER_BYTES}; make it smaller, or split it`,
      )
    const digits = Buffer.from(bytes).toString("hex")
    const copies = this.copies.get(digits) ?? []
    if (!copies.includes(bytes)) this.copies.set(digits, [...copies, bytes])
    const copy = this.keepsBuffersApart ? this.copies.get(digits)!.indexOf(bytes) : 0
    // The compiler stores literals apart if their comments differ.
    const text = copy ? `${digits} // ${copy}` : digits
    return factory.createTaggedTemplateExpression(
      name("hex"),
      undefined,
      factory.createNoSubstitutionTemplateLiteral(text, text),
    )
  }
}
