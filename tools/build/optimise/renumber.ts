// An index past 247 takes up to two more bytes, so the low ones go to whatever the code names most often.
import { nodesOf, rewriteAll } from "./code"
import { Section, type Unit } from "./image"
import { Op } from "./opcodes"

/** How a descriptor marks a name as an index into the ASCII strings. */
const ASCII_NAME = 2 << 14
const NAME_KIND = 3 << 14
const SPEC_COUNT_OFFSET = 14
const SPEC_BYTES = 16
const PACKET_BYTES = 8
const FIELD_BYTES = 4
const PACKET_HAS_FIELDS = 1

/** Sorts `indexes` by use, puts their new numbers in the code, and returns them in the new order. */
function sortByUse(unit: Unit, ops: Op[], indexes: number[], staysFirst?: number): number[] {
  const uses = new Map(indexes.map((index) => [index, index === staysFirst ? Infinity : 0]))
  for (const { op, operand } of unit.routines.flatMap(nodesOf)) {
    if (ops.includes(op)) uses.set(operand, uses.get(operand)! + 1)
  }
  const order = indexes.toSorted((a, b) => uses.get(b)! - uses.get(a)!)
  for (const routine of unit.routines) {
    rewriteAll(routine, (node) =>
      ops.includes(node.op) ? { ...node, operand: order.indexOf(node.operand) } : node,
    )
  }
  return order
}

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

function renumberStrings(unit: Unit): void {
  const table = unit.sections[Section.AsciiStrings]
  const starts = Array.from({ length: table.length / 2 }, (_, i) => table.readUInt16LE(i * 2))
  const order = sortByUse(unit, [Op.AsciiString, Op.AsciiField], [...starts.keys()])
  order.forEach((old, index) => table.writeUInt16LE(starts[old], index * 2))

  const renamed = (name: number): number =>
    (name & NAME_KIND) === ASCII_NAME ? ASCII_NAME + order.indexOf(name - ASCII_NAME) : name
  for (const routine of unit.routines) routine.nameIndex = renamed(routine.nameIndex)
  const specs = unit.sections[Section.ServiceSpecs]
  for (const offset of specNameOffsets(unit)) specs.writeUInt16LE(renamed(specs.readUInt16LE(offset)), offset)
}

/** Renumbers functions, globals and strings, leaving out every function that is not in `kept`. */
export function renumber(unit: Unit, kept: Set<number>): void {
  const { routines, globals } = unit
  const indexes = [...routines.keys()].filter((index) => kept.has(index))
  unit.routines = indexes.map((index) => routines[index])
  unit.routines = sortByUse(unit, [Op.Function, Op.MakeClosure], indexes, 0).map((old) => routines[old])
  unit.globals = sortByUse(unit, [Op.LoadGlobal, Op.StoreGlobal], [...globals.keys()]).map(
    (old) => globals[old],
  )
  renumberStrings(unit)
}
