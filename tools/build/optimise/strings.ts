// The image's strings and Buffers. Many lose their last use to the other passes, and many can share their bytes.
import { asBytes, asText, overlap } from "../assets/pool/overlap"
import { isCall, namesFunction, nodesOf } from "./code"
import { asciiString, bufferLiteral, Section, type Unit, utf8Record } from "./image"
import { Op } from "./opcodes"
import { sortByUse } from "./renumber"

/** How a descriptor marks a name as an index into the ASCII strings. */
const ASCII_NAME = 2 << 14
/** The firmware's empty string. */
const NO_NAME = 1 << 14
const NAME_KIND = 3 << 14
const SPEC_COUNT_OFFSET = 14
const SPEC_BYTES = 16
const PACKET_BYTES = 8
const FIELD_BYTES = 4
const PACKET_HAS_FIELDS = 1
const STRING_OPS = [Op.AsciiString, Op.AsciiField]
const ALIGNMENT = 4
/** Hosts find a Buffer that starts like this in the image, and write to it. See `withLaunch`. */
const PATCHED = /^@[A-Z@]{7}/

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

/** A function that is only ever called cannot be asked its name, and hosts take a stack trace's from the symbols. */
function dropUnreadNames({ routines }: Unit): void {
  const values = new Set(
    routines
      .flatMap(nodesOf)
      .flatMap((node) => node.args.slice(isCall(node) ? 1 : 0))
      .flatMap((arg) => (namesFunction(arg) ? arg.operand : [])),
  )
  routines.forEach((routine, index) => {
    if (!values.has(index) && (routine.nameIndex & NAME_KIND) === ASCII_NAME) routine.nameIndex = NO_NAME
  })
}

/** Drops the strings and Buffers that nothing names, and gives the low numbers to those that the code names most. */
export function packStrings(unit: Unit): void {
  dropUnreadNames(unit)
  const specs = unit.sections[Section.ServiceSpecs]
  const specOffsets = [...specNameOffsets(unit)]
  const isAscii = (name: number): boolean => (name & NAME_KIND) === ASCII_NAME
  const names = [
    ...unit.routines.map(({ nameIndex }) => nameIndex),
    ...specOffsets.map((at) => specs.readUInt16LE(at)),
  ]
  const nodes = unit.routines.flatMap(nodesOf)
  const namedBy = (ops: Op[]): number[] =>
    nodes.flatMap(({ op, operand }) => (ops.includes(op) ? operand : []))
  const used = new Set([...namedBy(STRING_OPS), ...names.filter(isAscii).map((name) => name - ASCII_NAME)])
  const order = sortByUse(unit, STRING_OPS, [...used])

  const renamed = (name: number): number =>
    isAscii(name) ? ASCII_NAME + order.indexOf(name - ASCII_NAME) : name
  for (const routine of unit.routines) routine.nameIndex = renamed(routine.nameIndex)
  for (const at of specOffsets) specs.writeUInt16LE(renamed(specs.readUInt16LE(at)), at)
  const buffers = sortByUse(unit, [Op.Buffer], [...new Set(namedBy([Op.Buffer]))])
  writeData(
    unit,
    order.map((index) => `${asciiString(unit, index)}\0`),
    buffers.map((index) => asText(bufferLiteral(unit, index))),
  )
}

const padded = (text: string, multiple: number): string =>
  text.padEnd(Math.ceil(text.length / multiple) * multiple, "\0")

/** The ASCII strings come first, as their offsets have 16 bits. A UTF-8 string's must be even. */
function writeData(unit: Unit, strings: string[], buffers: string[]): void {
  const { sections } = unit
  let data = overlap(strings)
  // A section's length is a multiple of four, and a spare entry points at the first string.
  const stringTable = Buffer.alloc(2 * (strings.length + (strings.length % 2)))
  strings.forEach((text, index) => stringTable.writeUInt16LE(data.indexOf(text), 2 * index))

  const utf8Table = Buffer.alloc(sections[Section.Utf8Strings].length)
  for (let index = 0; index < utf8Table.length / 4; index++) {
    data = padded(data, 2)
    utf8Table.writeUInt32LE(data.length, 4 * index)
    data += asText(utf8Record(unit, index))
  }

  // A Buffer is told from another by its number, so equal ones may have the same bytes.
  const bufferTable = Buffer.alloc(8 * buffers.length)
  const shared = overlap(buffers.filter((bytes) => !PATCHED.test(bytes)))
  const sharedAt = data.length
  data += shared
  buffers.forEach((bytes, index) => {
    const isApart = PATCHED.test(bytes)
    bufferTable.writeUInt32LE(isApart ? data.length : sharedAt + shared.indexOf(bytes), 8 * index)
    bufferTable.writeUInt32LE(bytes.length, 8 * index + 4)
    if (isApart) data += bytes
  })

  sections[Section.AsciiStrings] = stringTable
  sections[Section.Utf8Strings] = utf8Table
  sections[Section.Buffers] = bufferTable
  // The VM wants a zero after the last of them.
  sections[Section.StringData] = asBytes(padded(`${data}\0`, ALIGNMENT))
}
