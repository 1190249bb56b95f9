// A call costs as much as dozens of opcodes, and a function's descriptor takes code space too.
import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import { inlineCallbacks } from "./callbacks"
import { namesFunction, nodesOf, type Routine } from "./code"
import { bytesOf, calleeOf, canInline, expand, isOfGame } from "./expand"
import type { Unit } from "./image"
import { improve } from "./improve"
import { Op } from "./opcodes"

/** What a call site may grow by. This trades space for time: the code is smallest at about 12. */
const GROWTH_PER_CALL_BYTES = 40

const mentions = (routine: Routine): number[] =>
  nodesOf(routine)
    .filter(namesFunction)
    .map(({ operand }) => operand)

/** Replaces every call of a function by its body, where it is short or has few callers. It starts with the leaves. */
export function inlineCalls(unit: Unit, reached: Set<number>): void {
  const { routines } = unit
  const mentioned = new Map([...reached].map((index) => [routines[index], mentions(routines[index])]))

  const visited = new Set<number>()
  const visit = (index: number): void => {
    if (visited.has(index)) return
    visited.add(index)
    const callee = routines[index]
    mentioned.get(callee)!.forEach(visit)
    if (isOfGame(callee)) {
      for (const gone of inlineCallbacks(unit, callee)) mentioned.set(gone, [])
      mentioned.set(callee, mentions(callee))
    }

    const callers = [...mentioned.keys()].filter((routine) => mentioned.get(routine)!.includes(index))
    const sites = callers.flatMap((caller) =>
      caller.body
        .filter((call) => calleeOf(call, routines) === callee && call.node.args[0].op === Op.Function)
        .map((call) => ({ caller, call })),
    )
    const uses = callers.flatMap((caller) => mentioned.get(caller)!).filter((other) => other === index).length
    const pays = (uses - 1) * bytesOf(callee) <= FUNCTION_HEADER_BYTES + uses * GROWTH_PER_CALL_BYTES
    if (uses === 0 || sites.length < uses || !pays) return
    if (!callers.every((caller) => canInline(caller, callee, routines))) return

    for (const { caller, call } of sites) expand(caller, call, callee)
    mentioned.set(callee, [])
    for (const caller of callers) {
      improve(caller)
      mentioned.set(caller, mentions(caller))
    }
  }
  visit(0)
}
