// Shares the live heap out among the variables that hold it. The host does all of it, so it costs a board nothing.
import type { Symbols } from "../program/program"
import { HeapBlocks } from "./heap-blocks"
import { Tag } from "./layout"
import type { Vm } from "./vm"

export interface Holder {
  /** A variable or one of its fields, as the author wrote it, or a part of the console. */
  name: string
  /** Where an author's variable is, and what takes most of its bytes, such as "212 Bullet objects". */
  place?: string
  contents?: string
  bytes: number
}

/** A block, with those that are nearer to it than to any other variable. */
interface Held {
  block: number
  field?: string
  inner: Held[]
}

const CONSOLE_FILE = /^(?!src\/)|^src\/(api|data|engine|hardware|runtime|shell)\/|^src\/main\.ts$/
const CONSOLE_PARTS: [name: string, files: RegExp][] = [
  ["the console's screen buffers", /^src\/engine\/graphics\/buffers\.ts$/],
  ["the game's sprites", /^src\/engine\/graphics\/(sheet|variants)\.ts$/],
  ["the console's list of what a frame draws", /^src\/engine\/graphics\/(list|labels)\.ts$/],
]
/** A field that holds this much gets a line of its own. */
const LARGE_FIELD_BYTES = 1024
const MAX_FIELD_DEPTH = 3

const NOUNS: Partial<Record<Tag, string>> = {
  [Tag.Array]: "array",
  [Tag.Map]: "object",
  [Tag.Buffer]: "Buffer",
  [Tag.String]: "string",
  [Tag.LongString]: "string",
  [Tag.Image]: "image",
}

/** Largest first. They add up to `liveBytes`. */
export function holdersOf(vm: Vm, symbols: Symbols, liveBytes: number): Holder[] {
  const census = new Census(new HeapBlocks(vm), symbols)
  const holders = [...census.ofVariables(), ...census.ofConsole(), ...census.ofCalls()]
  const rest = holders.reduce((left, { bytes }) => left - bytes, liveBytes)
  return [...holders, { name: "the rest of the console", bytes: rest }]
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes)
}

/** Counts each block once, for whoever asks first. */
class Census {
  private counted = new Set<number>()

  constructor(
    private blocks: HeapBlocks,
    private symbols: Symbols,
  ) {}

  ofVariables(): Holder[] {
    const variables = [...this.symbols.globals.entries()].filter(([, { file }]) => !CONSOLE_FILE.test(file))
    return this.claim(variables.map(([slot]) => this.blocks.ofGlobal(slot))).flatMap((held, index) => {
      const { name, file, line } = variables[index][1]
      return held ? this.byField(held, name, `${file}:${line}`, 0) : []
    })
  }

  ofConsole(): Holder[] {
    return CONSOLE_PARTS.map(([name, files]) => {
      const slots = [...this.symbols.globals.keys()].filter((slot) =>
        files.test(this.symbols.globals[slot].file),
      )
      const held = this.claim(slots.map((slot) => this.blocks.ofGlobal(slot)))
      return { name, bytes: this.bytesOf(held.flatMap((item) => item ?? [])) }
    })
  }

  /** A game's function can be inlined in one of the console's, so those count too if they hold much. */
  ofCalls(): Holder[] {
    this.claim(this.symbols.globals.map((_, slot) => this.blocks.ofGlobal(slot)))
    const frames = this.blocks.frames()
    return this.claim(frames).flatMap((held, index) => {
      const { name, file } = this.symbols.functions[this.blocks.functionOf(frames[index])]
      if (!held || this.bytesOf([held]) < LARGE_FIELD_BYTES) return []
      return this.describe(held, `the local variables of ${name}`, file)
    })
  }

  /** Breadth first from all the roots together, so that a block goes to the nearest. */
  private claim(roots: number[]): (Held | undefined)[] {
    const queue: Held[] = []
    const take = (block: number, field?: string): Held | undefined => {
      if (!block || this.counted.has(block)) return undefined
      this.counted.add(block)
      queue.push({ block, field, inner: [] })
      return queue.at(-1)
    }
    const taken = roots.map((block) => take(block))
    for (const held of queue)
      held.inner = this.blocks
        .referencesOf(held.block)
        .flatMap(({ block, field }) => take(block, field) ?? [])
    return taken
  }

  private byField(held: Held, name: string, place: string, depth: number): Holder[] {
    const isLarge = (inner: Held): boolean =>
      depth < MAX_FIELD_DEPTH &&
      inner.field !== undefined &&
      this.bytesOf([inner]) >= LARGE_FIELD_BYTES &&
      // The next of a linked list is no field worth naming.
      !inner.inner.some(({ field }) => field === inner.field)
    const large = held.inner.filter(isLarge)
    return [
      this.describe({ ...held, inner: held.inner.filter((inner) => !large.includes(inner)) }, name, place),
      ...large.flatMap((inner) => this.byField(inner, `${name}.${inner.field}`, place, depth + 1)),
    ]
  }

  private describe(held: Held, name: string, place: string): Holder {
    const byNoun = new Map<string, number[]>()
    for (const block of blocksIn([held])) {
      const noun = this.nounFor(block)
      if (!byNoun.get(noun)?.push(block)) byNoun.set(noun, [block])
    }
    const size = (blocks: number[]): number =>
      blocks.reduce((sum, block) => sum + this.blocks.bytesOf(block), 0)
    // One kind, or several classes of object that each take a fair part.
    const kinds = [...byNoun].sort(([, a], [, b]) => size(b) - size(a))
    const main = kinds.filter(([, blocks]) => 3 * size(blocks) >= size(kinds[0][1])).slice(0, 3)
    const contents = main.map(([noun, blocks]) => {
      if (blocks.length > 1) return `${blocks.length} ${noun}s`
      return noun === "array" ? `an array of length ${this.blocks.lengthOf(blocks[0])}` : `1 ${noun}`
    })
    return { name, place, contents: contents.join(" and "), bytes: this.bytesOf([held]) }
  }

  private nounFor(block: number): string {
    const tag = this.blocks.tagOf(block)
    const constructor = tag === Tag.Map ? this.blocks.classOf(block) : undefined
    return constructor === undefined
      ? (NOUNS[tag] ?? "function")
      : `${this.symbols.functions[constructor].name} object`
  }

  private bytesOf(held: Held[]): number {
    return blocksIn(held).reduce((sum, block) => sum + this.blocks.bytesOf(block), 0)
  }
}

function blocksIn(roots: Held[]): number[] {
  const all = [...roots]
  for (const { inner } of all) all.push(...inner)
  return all.map(({ block }) => block)
}
