// Numbers and booleans as the VM stores them, which is the same in WebAssembly and on a Pico.
import { EXPONENT_BITS, FALSE_HANDLE, Handle, HANDLE_KIND_MASK, INTEGER_MARK, TRUE_HANDLE } from "./layout"

/** Undefined for any other kind of value. */
export function readScalar(memory: DataView, at: number): number | boolean | undefined {
  const low = memory.getInt32(at, true)
  const high = memory.getUint32(at + 4, true)
  if (high === INTEGER_MARK) return low
  if (high & EXPONENT_BITS) return memory.getFloat64(at, true)
  if ((high & HANDLE_KIND_MASK) !== Handle.Special) return undefined
  return low === TRUE_HANDLE ? true : low === FALSE_HANDLE ? false : undefined
}

export function writeScalar(memory: DataView, at: number, value: number | boolean): void {
  if (typeof value === "boolean") memory.setBigUint64(at, BigInt(value ? TRUE_HANDLE : FALSE_HANDLE), true)
  else if (value !== (value | 0)) memory.setFloat64(at, value, true)
  else {
    memory.setInt32(at, value, true)
    memory.setUint32(at + 4, INTEGER_MARK, true)
  }
}
