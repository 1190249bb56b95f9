// Gives Node's Buffer the device's methods that a game may use. Where Node has a method of the same name, the calls that only Node
// takes, such as a search for text, still go to it, since the test runner and its libraries share this Buffer.
import { numberFormat } from "./number-formats"

const { indexOf } = Buffer.prototype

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
  indexOf(this: Buffer, byte: number, start?: number, end?: number): number {
    if (typeof byte !== "number") return indexOf.call(this, byte, start, end)
    return search(this, byte, start, end)
  },
}

Object.assign(Buffer.prototype, methods)
