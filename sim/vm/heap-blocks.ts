// Reads the blocks of the VM's heap from outside: their sizes, their kinds and what they refer to.
import * as layout from "./layout"
import { Ctx, Handle, ImageField, ITEMS_AT, LENGTH_AT, Tag, VALUE_BYTES } from "./layout"
import type { Vm } from "./vm"

export interface Reference {
  block: number
  /** The name of the field that holds it, in an object. */
  field?: string
}

const HEADER_BYTES = 4

export class HeapBlocks {
  private readonly ctx: number

  constructor(private readonly vm: Vm) {
    this.ctx = vm.ctx
  }

  /** The block that a global variable refers to, or 0. */
  ofGlobal(slot: number): number {
    return this.blockAt(this.vm.u32(this.ctx + Ctx.Globals) + slot * VALUE_BYTES)
  }

  /** The frames of the calls under way, innermost first. */
  frames(): number[] {
    const frames: number[] = []
    const { vm } = this
    for (let at = vm.u32(this.ctx + Ctx.Frame); at; at = vm.u32(at + layout.FRAME_CALLER_AT)) frames.push(at)
    return frames
  }

  /** The index of a frame's function. */
  functionOf(frame: number): number {
    const image = this.vm.u32(this.ctx + Ctx.Image)
    const table = image + this.vm.u32(image + layout.FUNCTION_TABLE_AT)
    return (this.vm.u32(frame + layout.FRAME_FUNCTION_AT) - table) / layout.FUNCTION_HEADER_BYTES
  }

  /** The index of the constructor of an object's class, if it has one. */
  classOf(block: number): number | undefined {
    const { vm } = this
    const prototype = vm.u32(block + layout.PROTOTYPE_AT)
    if (!prototype || this.tagOf(prototype) !== Tag.Map) return undefined
    const value = this.fieldsOf(prototype).find(({ field }) => field === "constructor")?.at
    return value && vm.u32(value + 4) === Handle.Function ? vm.u32(value) : undefined
  }

  tagOf(block: number): Tag {
    return this.vm.bytes[block + layout.BLOCK_TAG_AT] & layout.TAG_MASK
  }

  /** An array's items, or an object's fields. */
  lengthOf(block: number): number {
    return this.vm.u16(block + LENGTH_AT)
  }

  /** With the separate block in which an array or an object keeps its values. */
  bytesOf(block: number): number {
    const sizeOf = (at: number): number => 4 * (this.vm.u32(at) & layout.BLOCK_WORDS_MASK)
    const items = [Tag.Array, Tag.Map].includes(this.tagOf(block)) && this.vm.u32(block + ITEMS_AT)
    return sizeOf(block) + (items ? sizeOf(items - HEADER_BYTES) : 0)
  }

  /** All but its prototype, which belongs to its class. */
  referencesOf(block: number): Reference[] {
    const { vm } = this
    const values = (start: number, count: number): Reference[] =>
      Array.from({ length: start ? count : 0 }, (_, index) => ({
        block: this.blockAt(start + index * VALUE_BYTES),
      }))
    const all = (): Reference[] => {
      switch (this.tagOf(block)) {
        case Tag.Array:
          return values(vm.u32(block + ITEMS_AT), this.lengthOf(block))
        case Tag.Map:
          return this.fieldsOf(block).flatMap(({ field, at }) => [
            { block: this.blockAt(at - VALUE_BYTES) },
            { block: this.blockAt(at), field },
          ])
        case Tag.Image:
          return [{ block: vm.u32(block + ImageField.Buffer) }]
        case Tag.BoundFunction:
          return values(block + VALUE_BYTES, 2)
        case Tag.Frame: {
          const slots = vm.u16(vm.u32(block + layout.FRAME_FUNCTION_AT) + layout.FUNCTION_SLOT_COUNT_AT)
          return [
            { block: vm.u32(block + layout.FRAME_CLOSURE_AT) },
            ...values(block + layout.FRAME_SLOTS_AT, slots),
          ]
        }
        default:
          return []
      }
    }
    return all().filter(({ block }) => block)
  }

  /** Each field's name, and the address of its value. */
  private fieldsOf(block: number): { field: string; at: number }[] {
    const items = this.vm.u32(block + ITEMS_AT)
    return Array.from({ length: this.lengthOf(block) }, (_, index) => {
      const key = items + 2 * index * VALUE_BYTES
      return { field: new TextDecoder().decode(this.vm.bytesOf(this.ctx, key)), at: key + VALUE_BYTES }
    })
  }

  /** The block that the value at an address refers to, or 0. */
  private blockAt(at: number): number {
    const high = this.vm.u32(at + 4)
    return !(high & layout.EXPONENT_BITS) && high & Handle.OnHeap ? this.vm.u32(at) : 0
  }
}
