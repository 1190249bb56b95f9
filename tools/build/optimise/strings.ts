// The image's ASCII strings: the names of fields and functions, and text. Many lose their last use to the other passes.
import { nodesOf } from "./code"
import { asciiString, Section, type Unit } from "./image"
import { Op } from "./opcodes"
import { sortByUse } from "./renumber"

/** How a descriptor marks a name as an index into the ASCII strings. */
const ASCII_NAME = 2 << 14
const NAME_KIND = 3 << 14
const SPEC_COUNT_OFFSET = 14
const SPEC_BYTES = 16
const PACKET_BYTES = 8
const FIELD_BYTES = 4
const PACKET_HAS_FIELDS = 1
const STRING_OPS = [Op.AsciiString, Op.AsciiField]
/** What follows the ASCII strings in their section keeps this alignment. */
const ALIGNMENT = 4

/** Where the Jacdac service specifications hold names: one for each service, packet and field. */
function specNameOffsets({ header, sections }: Unit): Set<number> {
  const word = (offset: number): number => sections[Section.ServiceSpecs].readUInt16LE(offset)
  const offsets = new Set<number>()
  for (let spec = 0; spec < header.readUInt16LE(SPEC_COUNT_OFFSET) * SPEC_BYTES; spec += SPEC_BYTES) {
    offsets.add(spec)
    for (let i = 0; i < word(spec + 8); i++) {
      const packet = word(spec + 10) * 4 + i * PACKET_BYTES
      offsets.add(packet)
      if (!(word(packet + 4) & PACKET_HAS_FIELDS)) continue
      for (let field = word(packet + 6) * 4; word(field) !== 0; field += FIELD_BYTES) offsets.add(field)
    }
  }
  return offsets
}

/** Drops the strings that nothing names, and gives the low numbers to those that the code names most. */
export function packStrings(unit: Unit): void {
  const specs = unit.sections[Section.ServiceSpecs]
  const specOffsets = [...specNameOffsets(unit)]
  const isAscii = (name: number): boolean => (name & NAME_KIND) === ASCII_NAME
  const names = [
    ...unit.routines.map(({ nameIndex }) => nameIndex),
    ...specOffsets.map((at) => specs.readUInt16LE(at)),
  ]
  const used = new Set([
    ...unit.routines.flatMap(nodesOf).flatMap(({ op, operand }) => (STRING_OPS.includes(op) ? operand : [])),
    ...names.filter(isAscii).map((name) => name - ASCII_NAME),
  ])
  const order = sortByUse(unit, STRING_OPS, [...used])

  const renamed = (name: number): number =>
    isAscii(name) ? ASCII_NAME + order.indexOf(name - ASCII_NAME) : name
  for (const routine of unit.routines) routine.nameIndex = renamed(routine.nameIndex)
  for (const at of specOffsets) specs.writeUInt16LE(renamed(specs.readUInt16LE(at)), at)
  replaceStrings(
    unit,
    order.map((index) => asciiString(unit, index)),
  )
}

/** The ASCII strings come first in their section. The UTF-8 strings and the buffers after them move up. */
function replaceStrings({ sections }: Unit, strings: string[]): void {
  const data = sections[Section.StringData]
  const pointers = [
    { table: sections[Section.Utf8Strings], entryBytes: 4 },
    { table: sections[Section.Buffers], entryBytes: 8 },
  ].flatMap(({ table, entryBytes }) =>
    Array.from({ length: table.length / entryBytes }, (_, index) => table.subarray(index * entryBytes)),
  )
  const restAt = Math.min(data.length - 1, ...pointers.map((pointer) => pointer.readUInt32LE())) & -ALIGNMENT

  // A section's length is a multiple of four, and a spare entry points at the first string.
  const table = Buffer.alloc(2 * (strings.length + (strings.length % 2)))
  let length = 0
  strings.forEach((text, index) => {
    table.writeUInt16LE(length, 2 * index)
    length += text.length + 1
  })
  const text = Buffer.alloc(Math.ceil(length / ALIGNMENT) * ALIGNMENT)
  text.write(strings.join("\0"), "latin1")
  for (const pointer of pointers) pointer.writeUInt32LE(pointer.readUInt32LE() - restAt + text.length)
  sections[Section.AsciiStrings] = table
  sections[Section.StringData] = Buffer.concat([text, data.subarray(restAt)])
}
