// An index past 247 takes up to two more bytes, so the low ones go to whatever the code names most often.
import { nodesOf, rewriteAll } from "./code"
import type { Unit } from "./image"
import { Op } from "./opcodes"

/** Sorts `indexes` by use, puts their new numbers in the code, and returns them in the new order. */
export function sortByUse(unit: Unit, ops: Op[], indexes: number[], staysFirst?: number): number[] {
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

/** Renumbers functions and globals, leaving out every function that is not in `kept`. */
export function renumber(unit: Unit, kept: Set<number>): void {
  const { routines, globals } = unit
  const indexes = [...routines.keys()].filter((index) => kept.has(index))
  unit.routines = indexes.map((index) => routines[index])
  unit.routines = sortByUse(unit, [Op.Function, Op.MakeClosure], indexes, 0).map((old) => routines[old])
  unit.globals = sortByUse(unit, [Op.LoadGlobal, Op.StoreGlobal], [...globals.keys()]).map(
    (old) => globals[old],
  )
}
