// A global takes 8 bytes of heap permanently. One that only names a packed Buffer needs none.
import { type Node, nodesOf, NOTHING, rewriteAll } from "./code"
import type { Unit } from "./image"
import { Op } from "./opcodes"

const GLOBAL_COUNT_OFFSET = 12

/** Puts each Buffer that a `data` file exports where it is used, and drops its global. */
export function inlinePackedData(unit: Unit): void {
  // The build writes those files, as constants that are set once and before anything reads them.
  const literals = new Map<number, Node>()
  for (const { op, operand, args } of unit.routines.flatMap(nodesOf)) {
    const isPacked = op === Op.StoreGlobal && unit.globals[operand].file.includes("/data/")
    if (isPacked && args[0].op === Op.Buffer) literals.set(operand, args[0])
  }
  const kept = [...unit.globals.keys()].filter((slot) => !literals.has(slot))
  for (const routine of unit.routines) {
    rewriteAll(routine, (node) => {
      if (node.op !== Op.LoadGlobal && node.op !== Op.StoreGlobal) return node
      const literal = literals.get(node.operand)
      if (!literal) return { ...node, operand: kept.indexOf(node.operand) }
      return node.op === Op.LoadGlobal ? { ...literal, source: node.source } : NOTHING
    })
  }
  unit.globals = kept.map((slot) => unit.globals[slot])
  unit.header = Buffer.from(unit.header)
  unit.header.writeUInt16LE(kept.length, GLOBAL_COUNT_OFFSET)
}
