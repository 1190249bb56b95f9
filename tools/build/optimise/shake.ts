// The compiler keeps every method of a class that is constructed. This drops those that nothing names.
import { flatten, namesFunction, type Node, NOTHING, type Statement, tidy } from "./code"
import { asciiString, type Unit } from "./image"
import { builtinString, Op } from "./opcodes"

const NAMED_BY_THE_VM = [
  "_onPacket",
  "_onServerPacket",
  "_socketOnEvent",
  "__func__",
  "constructor",
  "name",
  "message",
]
/** `hardware/storage.ts` takes this handler away from every role as it starts. */
const REPLACED = "_onPacket"
const HAS_BUILTIN_NAME = [Op.BuiltinString, Op.BuiltinField, Op.MathField, Op.DsField, Op.ObjectField]

function nameIn(unit: Unit, { op, operand }: Node): string | undefined {
  if (op === Op.AsciiString || op === Op.AsciiField) return asciiString(unit, operand)
  return HAS_BUILTIN_NAME.includes(op) ? builtinString(operand) : undefined
}

/** Returns the indexes of the functions that can still run. */
export function dropUnnamedMethods(unit: Unit): Set<number> {
  const prototypes = unit.routines[1]
  const unnamed = new Map<Statement, string>()
  const isReplaced = unit.routines[0].body.some(
    ({ node }) => node.op === Op.IndexSet && nameIn(unit, node.args[1]) === REPLACED,
  )
  for (const statement of prototypes.body) {
    const { op, args } = statement.node
    const name = op === Op.IndexSet && args[2].op === Op.Function ? nameIn(unit, args[1]) : undefined
    if (name === REPLACED && isReplaced) statement.node = NOTHING
    else if (name !== undefined && !NAMED_BY_THE_VM.includes(name)) unnamed.set(statement, name)
  }

  const reached = new Set([0])
  const live = new Set(unit.routines[0].body)
  for (const statement of live) {
    for (const node of flatten(statement.node)) {
      const name = nameIn(unit, node)
      for (const [method, methodName] of name === undefined ? [] : unnamed) {
        if (methodName === name && unnamed.delete(method)) live.add(method)
      }
      if (!namesFunction(node) || reached.has(node.operand)) continue
      reached.add(node.operand)
      for (const inner of unit.routines[node.operand].body) if (!unnamed.has(inner)) live.add(inner)
    }
  }
  for (const statement of unnamed.keys()) statement.node = NOTHING
  tidy(prototypes)
  return reached
}
