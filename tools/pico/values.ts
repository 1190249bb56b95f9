// Reads the VM's values out of the emulated Pico's RAM, where they are laid out as in the simulator's.
import type { Program } from "../../sim/program/program"
import type { Value } from "../../sim/vm/globals"
import {
  BLOCK_TAG_AT,
  Handle,
  HANDLE_KIND_MASK,
  ITEMS_AT,
  LENGTH_AT,
  Tag,
  TAG_MASK,
  VALUE_BYTES,
} from "../../sim/vm/layout"
import { readScalar } from "../../sim/vm/values"
import { asciiString, readImage } from "../build/optimise/image"
import { loadCompiler } from "../build/toolchain/upstream"
import { RAM_ADDRESS } from "./chip"

/** Where a Buffer's block has its length and its bytes. */
const BUFFER = { length: 4, bytes: 12 }
/** The handle of a string in the image is its table's number, and below that its index there. */
const STRING_INDEX_BITS = 14
const BUILT_IN_STRINGS = 1

/**
 * Returns a reader of numbers, booleans, and the Buffers, arrays and objects that the program has made. Any other
 * value reads as undefined. An object's keys must be ASCII names in the program.
 */
export function valueReader(ram: DataView, program: Program): (offset: number) => Value {
  const unit = readImage(program)
  const u16 = (at: number): number => ram.getUint16(at, true)
  const u32 = (at: number): number => ram.getUint32(at, true)

  function readKey(offset: number): string {
    const index = u16(offset) % 2 ** STRING_INDEX_BITS
    const isBuiltIn = u16(offset) >> STRING_INDEX_BITS === BUILT_IN_STRINGS
    return isBuiltIn ? loadCompiler().BUILTIN_STRING__VAL[index] : asciiString(unit, index)
  }

  return function read(offset): Value {
    const scalar = readScalar(ram, offset)
    if (scalar !== undefined || (u32(offset + 4) & HANDLE_KIND_MASK) !== Handle.OnHeap) return scalar
    const block = u32(offset) - RAM_ADDRESS
    const tag = ram.getUint8(block + BLOCK_TAG_AT) & TAG_MASK
    if (tag === Tag.Buffer) {
      return new Uint8Array(
        ram.buffer,
        ram.byteOffset + block + BUFFER.bytes,
        u16(block + BUFFER.length),
      ).slice()
    }
    if (tag !== Tag.Array && tag !== Tag.Map) return undefined
    const item = (index: number): number => u32(block + ITEMS_AT) - RAM_ADDRESS + index * VALUE_BYTES
    const indexes = [...Array(u16(block + LENGTH_AT)).keys()]
    if (tag === Tag.Array) return indexes.map((index) => read(item(index)))
    return Object.fromEntries(indexes.map((index) => [readKey(item(2 * index)), read(item(2 * index + 1))]))
  }
}
