// Reads and writes the running program's variables from outside, so that the device needs no code for it.
import {
  BLOCK_TAG_AT,
  Ctx,
  Handle,
  HANDLE_KIND_MASK,
  ITEMS_AT,
  LENGTH_AT,
  Tag,
  TAG_MASK,
  VALUE_BYTES,
} from "./layout"
import { readScalar, writeScalar } from "./values"
import type { Vm } from "./vm"

export type Value = undefined | boolean | number | Uint8Array | Value[] | { [key: string]: Value }

/** Indexed by slot, which is an index into the program's `symbols.globals`. */
export class Globals {
  constructor(private vm: Vm) {}

  /** Strings come as their bytes, and functions and images as `undefined`. */
  read(slot: number): Value {
    return this.decode(this.addressOf(slot))
  }

  number(slot: number): number {
    return Number(this.read(slot) ?? 0)
  }

  write(slot: number, value: number | boolean): void {
    writeScalar(this.vm.view, this.addressOf(slot), value)
  }

  /** Sets the bytes of a Buffer. A variable that is undefined stays so. */
  overwrite(slot: number, bytes: Uint8Array): void {
    if (this.read(slot)) this.vm.bytesOf(this.vm.ctx, this.addressOf(slot)).set(bytes)
  }

  /** Sets the bytes of a Buffer in an array. An item that is undefined stays so. */
  overwriteItem(slot: number, index: number, bytes: Uint8Array): void {
    const { vm } = this
    const at = vm.u32(vm.u32(this.addressOf(slot)) + ITEMS_AT) + index * VALUE_BYTES
    if (this.decode(at)) vm.bytesOf(vm.ctx, at).set(bytes)
  }

  private addressOf(slot: number): number {
    return this.vm.u32(this.vm.ctx + Ctx.Globals) + slot * VALUE_BYTES
  }

  /** An object that holds one of its own `holders` has `undefined` in that place. */
  private decode(at: number, holders: number[] = []): Value {
    const { vm } = this
    const scalar = readScalar(vm.view, at)
    if (scalar !== undefined) return scalar
    const kind = vm.u32(at + 4) & HANDLE_KIND_MASK
    if (kind === Handle.InImage) return vm.bytesOf(vm.ctx, at).slice()
    if (kind !== Handle.OnHeap) return undefined

    const block = vm.u32(at)
    const tag = vm.bytes[block + BLOCK_TAG_AT] & TAG_MASK
    if (tag === Tag.Buffer || tag === Tag.String) return vm.bytesOf(vm.ctx, at).slice()
    if ((tag !== Tag.Array && tag !== Tag.Map) || holders.includes(block)) return undefined
    const path = [...holders, block]
    const item = (index: number): Value => this.decode(vm.u32(block + ITEMS_AT) + index * VALUE_BYTES, path)
    const indexes = [...Array(vm.u16(block + LENGTH_AT)).keys()]
    if (tag === Tag.Array) return indexes.map(item)
    const key = (index: number): string => String.fromCharCode(...(item(2 * index) as Uint8Array))
    return Object.fromEntries(indexes.map((index) => [key(index), item(2 * index + 1)]))
  }
}
