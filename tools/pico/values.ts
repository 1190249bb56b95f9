// Reads the VM's values out of the emulated Pico's RAM, where they are laid out as in the simulator's.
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
import { RAM_ADDRESS } from "./chip"

/** A Buffer's block has its length after the block's header, and then its bytes. */
const BUFFER = { length: 4, bytes: 8 }

/** A number, a boolean, or a Buffer or an array on the heap. Any other value reads as undefined. */
export function readValue(ram: DataView, offset: number): Value {
  const u32 = (at: number): number => ram.getUint32(at, true)
  const scalar = readScalar(ram, offset)
  if (scalar !== undefined || (u32(offset + 4) & HANDLE_KIND_MASK) !== Handle.OnHeap) return scalar
  const block = u32(offset) - RAM_ADDRESS
  const tag = ram.getUint8(block + BLOCK_TAG_AT) & TAG_MASK
  if (tag === Tag.Buffer) {
    return new Uint8Array(
      ram.buffer,
      ram.byteOffset + block + BUFFER.bytes,
      u32(block + BUFFER.length),
    ).slice()
  }
  if (tag !== Tag.Array) return undefined
  const items = u32(block + ITEMS_AT) - RAM_ADDRESS
  return Array.from({ length: ram.getUint16(block + LENGTH_AT, true) }, (_, index) =>
    readValue(ram, items + index * VALUE_BYTES),
  )
}
