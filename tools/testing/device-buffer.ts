// Gives Node's Buffer the methods of the device's. Where Node has a method of the same name, the calls that only Node
// takes, such as a search for text, still go to it, since the test runner and its libraries share this Buffer.
import { numberFormat } from "./number-formats"

const { indexOf, lastIndexOf } = Buffer.prototype
const { concat } = Buffer

const within = (value: number, high: number): number => Math.min(Math.max(value | 0, 0), high)

/** Nothing, unless all of the bytes are in the buffer. */
function viewOf(buffer: Buffer, offset: number, bytes: number): DataView | undefined {
  const at = offset >>> 0
  return at + bytes <= buffer.length ? new DataView(buffer.buffer, buffer.byteOffset + at, bytes) : undefined
}

/** The part that is in the buffer. The device takes both numbers as unsigned. */
const partOf = (buffer: Buffer, at: number, length: number): Buffer =>
  buffer.subarray(at >>> 0, (at >>> 0) + (length >>> 0))

/** Between `start` and `end`. A negative `end` makes it search backwards. */
function search(buffer: Buffer, byte: number, start = 0, end = buffer.length): number {
  const from = within(start, buffer.length)
  const part = buffer.subarray(from, within(Math.abs(end), buffer.length))
  const found = Uint8Array.prototype[(end | 0) < 0 ? "lastIndexOf" : "indexOf"].call(part, byte | 0)
  return found < 0 ? found : from + found
}

const methods = {
  getAt(this: Buffer, at: number, format: string): number | undefined {
    const { bytes, read } = numberFormat(format)
    const view = viewOf(this, at, bytes)
    return view && read(view)
  },
  setAt(this: Buffer, at: number, format: string, value: number): void {
    const { bytes, write } = numberFormat(format)
    const view = viewOf(this, at, bytes)
    if (!view) throw new RangeError("buffer store out of range")
    write(view, value)
  },
  blitAt(this: Buffer, at: number, source: Buffer | string, from: number, length: number): void {
    const bytes = typeof source === "string" ? Buffer.from(source) : source
    partOf(bytes, from, length).copy(partOf(this, at, length))
  },
  fillAt(this: Buffer, at: number, length: number, value: number): void {
    partOf(this, at, length).fill(value & 255)
  },
  getBit(this: Buffer, bit: number): boolean {
    return ((this[bit >> 3] >> (bit & 7)) & 1) === 1
  },
  setBit(this: Buffer, bit: number, on: boolean): void {
    const byte = this[bit >> 3]
    if (byte === undefined) throw new RangeError(`buffer write at ${(bit >> 3) >>> 0}, len=${this.length}`)
    this[bit >> 3] = on ? byte | (1 << (bit & 7)) : byte & ~(1 << (bit & 7))
  },
  rotate(this: Buffer, shift: number, from = 0, to = this.length): void {
    if ((from | 0) < 0 || (to | 0) > this.length || (to | 0) < (from | 0))
      throw new RangeError("invalid rotation range")
    const part = this.subarray(from, to)
    const cut = (shift | 0) % part.length
    concat([part.subarray(cut), part.subarray(0, cut)]).copy(part)
  },
  concat(this: Buffer, other: Buffer): Buffer {
    return concat([this, other])
  },
  /** A copy, where Node's is a view. */
  slice(this: Buffer, from?: number, to?: number): Buffer {
    return Buffer.from(this.subarray(from, to))
  },
  indexOf(this: Buffer, byte: number, start?: number, end?: number): number {
    if (typeof byte !== "number") return indexOf.call(this, byte, start, end)
    return search(this, byte, start, end)
  },
  lastIndexOf(this: Buffer, byte: number, start?: number, end?: number): number {
    if (typeof byte !== "number") return lastIndexOf.call(this, byte, start, end)
    return search(this, byte, start, -(end ?? this.length))
  },
}

Object.assign(Buffer.prototype, methods)
Object.assign(Buffer, {
  concat: (...buffers: Buffer[] | Parameters<typeof concat>) =>
    Array.isArray(buffers[0])
      ? concat(...(buffers as Parameters<typeof concat>))
      : concat(buffers as Buffer[]),
})
