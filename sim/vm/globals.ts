// Reads and writes the running program's variables from outside, so that the device needs no code for it.
import type { GlobalSymbol } from "../program"
import { Ctx, Tag, TRUE_HANDLE, VALUE_BYTES } from "./layout"
import type { Vm } from "./vm"

export type Value = undefined | boolean | number | Uint8Array | Value[] | { [key: string]: Value }

// A value is a double, or this pattern in its high word and an integer in its low, or a handle.
const INTEGER_MARK = 0xffffffff
const EXPONENT_BITS = 0x7ff00000
enum Handle {
  Special = 0,
  InImage = 4,
  OnHeap = 8,
}
const SPECIALS: Record<number, Value> = { 1: false, [TRUE_HANDLE]: true }

export class Globals {
  private slots = new Map<string, number>()

  constructor(
    private vm: Vm,
    readonly symbols: GlobalSymbol[],
  ) {
    symbols.forEach(({ file, name }, slot) => this.slots.set(`${file}#${name}`, slot))
  }

  /** `path` is a file under `src` without its ending, then the variable: `engine/loop#tick`. */
  slotOf(path: string): number {
    const slot = this.slots.get(`src/${path.replace("#", ".ts#")}`)
    if (slot === undefined) throw new Error(`the program has no variable ${path}`)
    return slot
  }

  private addressOf(variable: string | number): number {
    const slot = typeof variable === "string" ? this.slotOf(variable) : variable
    return this.vm.u32(this.vm.ctx + Ctx.Globals) + slot * VALUE_BYTES
  }

  /** By path or slot. Strings come as their bytes, and functions and images as `undefined`. */
  read(variable: string | number): Value {
    return this.decode(this.addressOf(variable))
  }

  number(variable: string | number): number {
    return Number(this.read(variable) ?? 0)
  }

  writeInteger(variable: string | number, value: number): void {
    writeInteger(this.vm, this.addressOf(variable), value)
  }

  private decode(at: number): Value {
    const { vm } = this
    const low = vm.u32(at)
    const high = vm.u32(at + 4)
    if (high === INTEGER_MARK) return low | 0
    if (high & EXPONENT_BITS) return vm.view.getFloat64(at, true)
    if ((high & 15) === Handle.Special) return SPECIALS[low]
    if ((high & 15) === Handle.InImage) return vm.bytesOf(vm.ctx, at).slice()
    if ((high & 15) !== Handle.OnHeap) return undefined

    const tag = vm.bytes[low + 3] & 15
    if (tag === Tag.Buffer || tag === Tag.String) return vm.bytesOf(vm.ctx, at).slice()
    if (tag !== Tag.Array && tag !== Tag.Map) return undefined
    // Arrays and objects both keep a length and then a pointer to their values; an object's alternate with keys.
    const item = (index: number): Value => this.decode(vm.u32(low + 12) + index * VALUE_BYTES)
    const indexes = [...Array(vm.u16(low + 8)).keys()]
    if (tag === Tag.Array) return indexes.map(item)
    const key = (index: number): string => String.fromCharCode(...(item(2 * index) as Uint8Array))
    return Object.fromEntries(indexes.map((index) => [key(index), item(2 * index + 1)]))
  }
}

export function writeInteger(vm: Vm, at: number, value: number): void {
  vm.view.setInt32(at, value, true)
  vm.view.setUint32(at + 4, INTEGER_MARK, true)
}
