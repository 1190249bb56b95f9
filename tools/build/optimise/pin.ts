// Finds the slots that must keep their number and their every store, and hides them from the other passes.
import { isCall, type Node, nodesOf, RESULT, rewriteAll, type Routine } from "./code"
import type { Unit } from "./image"
import { builtinString, Op } from "./opcodes"

/** These go on using a buffer while the fiber sleeps, when only the caller's slot saves it from collection. */
const BACKGROUND_TRANSFERS = ["spiXfer", "spiSendImage", "ledStripSend"]
const LOADS = [Op.LoadLocal, Op.LoadPinned]
const STORES = [Op.StoreLocal, Op.StorePinned]

/** The slots that the closures made by `routine`, and theirs in turn, reach `levels` frames above them. */
function captured(unit: Unit, routine: Routine, levels: number): number[] {
  const made = new Set(
    nodesOf(routine).flatMap(({ op, operand }) => (op === Op.MakeClosure ? [operand] : [])),
  )
  return [...made].flatMap((index) => {
    const reached = nodesOf(unit.routines[index])
      .filter(
        ({ op, args }) => (op === Op.LoadClosure || op === Op.StoreClosure) && args[0].operand === levels,
      )
      .map(({ operand }) => operand)
    return [...reached, ...captured(unit, unit.routines[index], levels + 1)]
  })
}

function transferred(node: Node): number[] {
  const [callee, ...args] = node.args
  if (!isCall(node) || callee.op !== Op.DsField) return []
  if (!BACKGROUND_TRANSFERS.includes(builtinString(callee.operand))) return []
  return args.filter(({ op }) => LOADS.includes(op)).map(({ operand }) => operand)
}

/** Run it again when a closure has gone, to free the slots that only that one reached. */
export function pinSlots(unit: Unit, routine: Routine): void {
  const pinned = new Set([...captured(unit, routine, 1), ...nodesOf(routine).flatMap(transferred)])
  // The graph has no edges for exceptions, so nothing is known about the slots of a function that catches them.
  const isPinned = (slot: number): boolean => slot !== RESULT && (routine.tryDepth > 0 || pinned.has(slot))
  routine.pinned = Array.from({ length: routine.slots }, (_, slot) => slot).filter(isPinned)
  const as = (node: Node, op: Op): Node => (node.op === op ? node : { ...node, op })
  rewriteAll(routine, (node) => {
    if (LOADS.includes(node.op)) return as(node, isPinned(node.operand) ? Op.LoadPinned : Op.LoadLocal)
    return STORES.includes(node.op) ? as(node, isPinned(node.operand) ? Op.StorePinned : Op.StoreLocal) : node
  })
}
