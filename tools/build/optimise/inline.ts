// A call costs as much as dozens of opcodes, and a function's descriptor takes code space too.
import type { SourceLine } from "../../../sim/program/program"
import { FUNCTION_HEADER_BYTES } from "../../../sim/vm/layout"
import {
  make,
  namesFunction,
  type Node,
  NOTHING,
  nodesOf,
  RESULT,
  rewrite,
  type Routine,
  type Statement,
  successors,
} from "./code"
import { sizeOf } from "./encode"
import type { Unit } from "./image"
import { builtinString, Op } from "./opcodes"

const NEEDS_OWN_FRAME = [Op.MakeClosure, Op.LoadClosure, Op.StoreClosure]
const ALLOCATING = [Op.AllocMap, Op.AllocArray, Op.AllocBuffer, Op.New]
/** What a call site may grow by. This trades space for time: the code is smallest at about 12. */
const GROWTH_PER_CALL_BYTES = 40

const RENDERER = "src/engine/graphics/"

/**
 * The renderer's functions that run for every sprite. A call gets a copy whatever the size, if it is in the file or
 * folder `from`, on a loop that is all in `loop`.
 */
const HOT_CALLS = [
  { name: "markDirty", from: `${RENDERER}render.ts`, loop: RENDERER },
  { name: "closeRectangle", from: `${RENDERER}dirty.ts`, loop: RENDERER },
  { name: "stampSprite", from: `${RENDERER}background.ts`, loop: RENDERER },
  { name: "drawSprite", from: "src/games/", loop: "" },
]

function calls({ op, args }: Node, index: number, { parameters }: Routine): boolean {
  const passes = op - Op.Call0
  if (passes < 0 || op > Op.Call8 || passes > parameters) return false
  return args[0].op === Op.Function && args[0].operand === index
}

/** Adds a call to the end of a line's chain of callers, for stack traces. */
function inlinedLine(line: SourceLine, callee: string, call?: SourceLine): SourceLine {
  return line.calledFrom
    ? { ...line, calledFrom: inlinedLine(line.calledFrom, callee, call) }
    : { inlinedFrom: callee, ...line, calledFrom: call }
}

function expand(caller: Routine, call: Statement, callee: Routine): void {
  const base = caller.slots
  const args = call.node.args.slice(1)
  const setUp: Statement[] = Array.from({ length: callee.slots }, (_, slot) => ({
    node: make(Op.StoreLocal, base + slot, args[slot] ?? make(Op.Undefined)),
  }))
  const copies = new Map<Statement | undefined, Statement>()
  for (const statement of callee.body) {
    const node = rewrite(statement.node, (original) => {
      const source = original.source && inlinedLine(original.source, callee.symbol.name, call.node.source)
      const part = { ...original, source }
      if (part.op === Op.Return) return { ...part, op: Op.StoreLocal, operand: RESULT }
      const namesSlot = (part.op === Op.LoadLocal || part.op === Op.StoreLocal) && part.operand !== RESULT
      return namesSlot ? { ...part, operand: base + part.operand } : part
    })
    copies.set(statement, { node })
  }
  for (const statement of callee.body) {
    const next = statement.node.op === Op.Return ? call.next : copies.get(statement.next)
    Object.assign(copies.get(statement)!, { next, target: copies.get(statement.target) })
  }
  const added = [...setUp, ...copies.values()]
  ;[call, ...setUp].forEach((statement, i) => (statement.next = added[i]))
  call.node = NOTHING
  caller.body.splice(caller.body.indexOf(call) + 1, 0, ...added)
  caller.slots += callee.slots
}

/** What such a function allocates would outlive it, in its caller's slots. */
function allocates({ op, operand }: Node): boolean {
  return ALLOCATING.includes(op) || (op === Op.BuiltinField && builtinString(operand) === "alloc")
}

function canMove(callee: Routine): boolean {
  if (callee.flags !== 0 || callee.pinned.length > 0 || callee.tryDepth > 0) return false
  return !nodesOf(callee).some((node) => NEEDS_OWN_FRAME.includes(node.op) || allocates(node))
}

/** Replaces every call of a function by its body, where it is short or has few callers. */
export function inlineCalls(
  { routines }: Unit,
  reached: Set<number>,
  improve: (routine: Routine) => void,
): void {
  const mentions = (routine: Routine): number[] =>
    nodesOf(routine)
      .filter(namesFunction)
      .map(({ operand }) => operand)
  const mentioned = new Map([...reached].map((index) => [routines[index], mentions(routines[index])]))

  const visited = new Set<number>()
  const visit = (index: number): void => {
    if (visited.has(index)) return
    visited.add(index)
    const callee = routines[index]
    mentioned.get(callee)!.forEach(visit)

    const callers = [...mentioned.keys()].filter((routine) => mentioned.get(routine)!.includes(index))
    const sites = callers.flatMap((caller) =>
      caller.body.filter(({ node }) => calls(node, index, callee)).map((call) => ({ caller, call })),
    )
    const uses = callers.flatMap((caller) => mentioned.get(caller)!).filter((other) => other === index).length
    const bytes = callee.body.slice(1).reduce((sum, { node }) => sum + sizeOf(node), 0)
    const pays = (uses - 1) * bytes <= FUNCTION_HEADER_BYTES + uses * GROWTH_PER_CALL_BYTES
    // `main` never returns, so nothing left in its slots would ever be collected.
    const canHost = (caller: Routine): boolean =>
      caller !== routines[0] && caller !== callee && caller.tryDepth === 0
    if (uses === 0 || sites.length < uses || !pays || !canMove(callee) || !callers.every(canHost)) return

    for (const { caller, call } of sites) expand(caller, call, callee)
    mentioned.set(callee, [])
    for (const caller of callers) {
      improve(caller)
      mentioned.set(caller, mentions(caller))
    }
  }
  visit(0)
}

/** Whether a statement is on a loop that is all this folder's code, wherever that has been inlined. */
function isInLoop(start: Statement, folder: string): boolean {
  const onward = (statement: Statement): Statement[] =>
    successors(statement).filter(({ node }) => node.source?.file.startsWith(folder) ?? true)
  const reached = new Set(onward(start))
  for (const statement of reached) for (const next of onward(statement)) reached.add(next)
  return reached.has(start)
}

/** Replaces the `HOT_CALLS` by their bodies. */
export function inlineHotCalls({ routines }: Unit, improve: (routine: Routine) => void): void {
  for (const { name, from, loop } of HOT_CALLS) {
    const index = routines.findIndex(({ symbol }) => symbol.name === name && symbol.file.startsWith(RENDERER))
    if (index < 0 || !canMove(routines[index])) continue
    for (const caller of routines.filter(({ tryDepth }) => tryDepth === 0)) {
      const sites = caller.body.filter(
        (call) =>
          calls(call.node, index, routines[index]) &&
          call.node.source?.file.startsWith(from) &&
          isInLoop(call, loop),
      )
      for (const call of sites) expand(caller, call, routines[index])
      if (sites.length > 0) improve(caller)
    }
  }
}
