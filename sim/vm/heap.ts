import { BLOCK_WORDS_MASK, FIRST_FREE_BLOCK_AT, NEXT_FREE_BLOCK_AT } from "./layout"
import type { Vm } from "./vm"

/** Runs the VM's garbage collector, and notes what it leaves. */
export class Heap {
  /** The bytes in use after the last collection. */
  liveBytes = 0
  private collector = 0

  constructor(
    private readonly vm: Vm,
    readonly sizeBytes: number,
  ) {}

  /** Called when the VM makes its heap, which may be larger than the module's. */
  create(collector: number, start: number): void {
    this.vm.call.devs_gc_add_chunk(collector, start, this.sizeBytes)
  }

  /** Called when the VM asks for a collection. */
  collect(collector: number): void {
    const { vm } = this
    this.collector = collector
    vm.call.devs_gc(collector)
    const free = this.freeBlocks()
    this.liveBytes = free.reduce((live, bytes) => live - bytes, this.sizeBytes)
  }

  /** The size of each, in bytes. */
  freeBlocks(): number[] {
    const { vm } = this
    const sizes: number[] = []
    for (let at = vm.u32(this.collector + FIRST_FREE_BLOCK_AT); at; at = vm.u32(at + NEXT_FREE_BLOCK_AT))
      sizes.push(4 * (vm.u32(at) & BLOCK_WORDS_MASK))
    return sizes
  }

  /** Collects now, at no cost to the device's clock, and returns the bytes still in use. */
  measure(): number {
    this.vm.meter.unmetered(() => this.collect(this.collector))
    return this.liveBytes
  }
}
