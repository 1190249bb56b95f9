// The container around the code: a header, a table of sections, and a descriptor for each function.
import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import type { GlobalSymbol } from "../../../sim/program/program"
import type { Bytecode } from "../compile/compile"
import type { Routine } from "./code"
import { decode } from "./decode"
import { encode } from "./encode"

const HEADER_BYTES = 32
const SECTION_ENTRY_BYTES = 8
const SECTION_COUNT = 10
const IMAGE_ALIGNMENT = 32
const CHARACTERS_PER_INDEX_ENTRY = 16

export enum Section {
  Functions = 0,
  Code = 1,
  AsciiStrings = 4,
  Utf8Strings = 5,
  Buffers = 6,
  StringData = 7,
  ServiceSpecs = 8,
}

export interface Unit {
  header: Buffer
  /** Copies, which a pass may edit. Only functions hold addresses within the whole image. */
  sections: Buffer[]
  /** The first is `main`, and the second sets up the prototypes. */
  routines: Routine[]
  globals: GlobalSymbol[]
}

export function readImage({ image, symbols }: Bytecode): Unit {
  const bytes = Buffer.from(image)
  const span = (table: Buffer, at: number): Buffer =>
    bytes.subarray(table.readUInt32LE(at), table.readUInt32LE(at) + table.readUInt32LE(at + 4))
  const sections = Array.from({ length: SECTION_COUNT }, (_, i) =>
    span(bytes, HEADER_BYTES + i * SECTION_ENTRY_BYTES),
  )
  const routines = symbols.functions.map((symbol, i) => {
    const descriptor = sections[Section.Functions].subarray(i * FUNCTION_HEADER_BYTES)
    return {
      symbol,
      body: decode(span(descriptor, 0), symbol.lines),
      slots: descriptor.readUInt16LE(8),
      pinned: [],
      parameters: descriptor[10],
      flags: descriptor[11],
      nameIndex: descriptor.readUInt16LE(12),
      tryDepth: descriptor[14],
    }
  })
  return { header: bytes.subarray(0, HEADER_BYTES), sections, routines, globals: symbols.globals }
}

export function writeImage({ header, sections, routines, globals }: Unit): Bytecode {
  const table = Buffer.alloc(SECTION_COUNT * SECTION_ENTRY_BYTES)
  const descriptors = Buffer.alloc(routines.length * FUNCTION_HEADER_BYTES)
  let address = 0
  const place = (entry: Buffer, length: number): void => {
    entry.writeUInt32LE(address, 0)
    entry.writeUInt32LE(length, 4)
    address += length
  }

  const encoded = routines.map(encode)
  address = header.length + table.length + descriptors.length
  routines.forEach((routine, i) => {
    const descriptor = descriptors.subarray(i * FUNCTION_HEADER_BYTES)
    place(descriptor, encoded[i].code.length)
    descriptor.writeUInt16LE(routine.slots, 8)
    descriptor[10] = routine.parameters
    descriptor[11] = routine.flags
    descriptor.writeUInt16LE(routine.nameIndex, 12)
    descriptor[14] = routine.tryDepth
  })

  const parts = [
    descriptors,
    Buffer.concat(encoded.map(({ code }) => code)),
    ...sections.slice(Section.Code + 1),
  ]
  address = header.length + table.length
  parts.forEach((part, i) => place(table.subarray(i * SECTION_ENTRY_BYTES), part.length))
  const image = Buffer.concat(
    [header, table, ...parts],
    Math.ceil(address / IMAGE_ALIGNMENT) * IMAGE_ALIGNMENT,
  )
  const functions = encoded.map(({ code, lines }, i) => ({ ...routines[i].symbol, size: code.length, lines }))
  return { image: new Uint8Array(image), symbols: { globals, functions } }
}

export function asciiString({ sections }: Unit, index: number): string {
  const data = sections[Section.StringData]
  const start = sections[Section.AsciiStrings].readUInt16LE(index * 2)
  return data.toString("latin1", start, data.indexOf(0, start))
}

export function bufferLiteral({ sections }: Unit, index: number): Buffer {
  const entry = sections[Section.Buffers].subarray(index * SECTION_ENTRY_BYTES)
  return sections[Section.StringData].subarray(
    entry.readUInt32LE(0),
    entry.readUInt32LE(0) + entry.readUInt32LE(4),
  )
}

/** A long or non-ASCII string as it is stored: its bytes and characters counted, an index to them, and the text. */
export function utf8Record({ sections }: Unit, index: number): Buffer {
  const record = sections[Section.StringData].subarray(sections[Section.Utf8Strings].readUInt32LE(index * 4))
  const indexBytes = 2 * Math.floor(record.readUInt16LE(2) / CHARACTERS_PER_INDEX_ENTRY)
  return record.subarray(0, 4 + indexBytes + record.readUInt16LE(0) + 1)
}
