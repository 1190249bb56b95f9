// The analysis's memory: cells that only ever grow, and the work that their growth calls for.
import { Cell, NOTHING, type Site, type Task, type Value } from "./model"
import { join, Kind, MISSING, widen } from "./values"

/** How often a range grows before it is widened. */
const PLAIN_GROWTHS = 3

export class Heap {
  private queue = new Set<Task>()
  private running?: Task

  schedule(task: Task): void {
    this.queue.add(task)
  }

  /** Runs tasks until nothing grows. */
  settle(): void {
    for (const task of this.queue) {
      this.queue.delete(task)
      this.running = task
      task()
    }
  }

  read(cell: Cell): Value {
    cell.readers.add(this.running!)
    return cell.value
  }

  write(cell: Cell, value: Value): void {
    const old = cell.value
    let grown = join(old, value)
    if (grown === old) return
    if ((grown.low < old.low || grown.high > old.high) && ++cell.growths > PLAIN_GROWTHS)
      grown = widen(old, grown)
    cell.value = grown
    this.wake(cell)
  }

  wake({ readers }: Cell): void {
    for (const task of readers) this.queue.add(task)
  }

  cellIn(cells: Map<string, Cell>, key: string): Cell {
    if (!cells.has(key)) cells.set(key, new Cell())
    return cells.get(key)!
  }

  /** What is stored under a name, without `undefined` for its absence. */
  stored(site: Site, key: string): Value {
    let value = NOTHING
    for (const holder of site.chain) {
      value = join(value, this.read(this.cellIn(holder.fields, key)))
      if (holder.sureKeys.has(key)) break
    }
    return value
  }

  readField(site: Site, key: string): Value {
    const value = this.stored(site, key)
    const computed =
      site.kind === "array" && !(+key >= 0)
        ? NOTHING
        : site.chain.map(({ items }) => this.read(items)).reduce(join)
    return join(
      join(value, computed),
      site.chain.some(({ sureKeys }) => sureKeys.has(key)) ? NOTHING : MISSING,
    )
  }

  writeField(site: Site, key: string, value: Value): void {
    if (site.kind === "array" && +key >= 0) return this.write(site.items, value)
    const cell = this.cellIn(site.fields, key)
    if (cell.value === NOTHING && value !== NOTHING) this.wake(site.shape)
    this.write(cell, value)
    this.write(site.anyField, value)
  }

  /** The items as a loop or a spread gives them, with `undefined` for a hole. */
  itemsOf(site: Site): Value {
    const items = this.read(site.items)
    return {
      ...items,
      kinds: items.kinds & Kind.Hole ? (items.kinds & ~Kind.Hole) | Kind.Missing : items.kinds,
    }
  }
}
