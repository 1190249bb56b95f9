// Replaces one call by the body of its function.
import type { SourceLine } from "../../../sim/program/program"
import { make, type Node, NOTHING, nodesOf, RESULT, rewrite, type Routine, type Statement } from "./code"
import { isSteady } from "./effects"
import { sizeOf } from "./encode"
import { builtinString, Op } from "./opcodes"

export const RENDERER = "src/engine/graphics/"
/** These stay calls, or they would be copied with the drawing calls into each of a game's loops. */
const COLD_CALLS = ["startFrame", "moveEntry", "replaceEntry", "drawVariant", "drawBox"]

const REACHES_OUT = [Op.LoadClosure, Op.StoreClosure]
const ALLOCATING = [Op.AllocMap, Op.AllocArray, Op.AllocBuffer, Op.New]

export const bytesOf = ({ body }: Routine): number =>
  body.slice(1).reduce((sum, { node }) => sum + sizeOf(node), 0)

export const isOfGame = ({ symbol }: Routine): boolean => symbol.file.startsWith("src/games/")

/** The function or closure that a statement calls by name, if that takes all the arguments that matter. */
export function calleeOf({ node: { op, args } }: Statement, routines: Routine[]): Routine | undefined {
  if (op < Op.Call0 || op > Op.Call8) return undefined
  const callee =
    args[0].op === Op.Function || args[0].op === Op.MakeClosure ? routines[args[0].operand] : undefined
  return callee && args.slice(1 + callee.parameters).every(isSteady) ? callee : undefined
}

function allocates({ op, operand }: Node): boolean {
  return ALLOCATING.includes(op) || (op === Op.BuiltinField && builtinString(operand) === "alloc")
}

/**
 * What a function allocates would outlive it, in its caller's slots. That matters in `main` and in the console's loops,
 * which seldom return.
 */
export function canInline(caller: Routine, callee: Routine, routines: Routine[]): boolean {
  if (caller === routines[0] || caller === callee || caller.tryDepth > 0) return false
  if (callee.symbol.file.startsWith(RENDERER) && COLD_CALLS.includes(callee.symbol.name)) return false
  if (callee.flags !== 0 || callee.pinned.length > 0 || callee.tryDepth > 0) return false
  return !nodesOf(callee).some((node) => node.op === Op.MakeClosure || (allocates(node) && !isOfGame(caller)))
}

/** Adds a call to the end of a line's chain of callers, for stack traces. */
function inlinedLine(line: SourceLine, callee: string, call?: SourceLine): SourceLine {
  return line.calledFrom
    ? { ...line, calledFrom: inlinedLine(line.calledFrom, callee, call) }
    : { inlinedFrom: callee, ...line, calledFrom: call }
}

/** In a closure that moves into the function that made it, each outer variable is one level nearer. */
function nearer(node: Node): Node {
  const [level, ...rest] = node.args
  if (level.operand > 1) return { ...node, args: [make(Op.Literal, level.operand - 1), ...rest] }
  return { ...node, op: node.op === Op.LoadClosure ? Op.LoadPinned : Op.StorePinned, args: rest }
}

export function expand(caller: Routine, call: Statement, callee: Routine): void {
  const base = caller.slots
  const args = call.node.args.slice(1, 1 + callee.parameters)
  const setUp: Statement[] = Array.from({ length: callee.slots }, (_, slot) => ({
    node: make(Op.StoreLocal, base + slot, args[slot] ?? make(Op.Undefined)),
  }))
  const copies = new Map<Statement | undefined, Statement>()
  for (const statement of callee.body) {
    const node = rewrite(statement.node, (original) => {
      const source = original.source && inlinedLine(original.source, callee.symbol.name, call.node.source)
      const part = { ...original, source }
      if (part.op === Op.Return) return { ...part, op: Op.StoreLocal, operand: RESULT }
      if (REACHES_OUT.includes(part.op)) return nearer(part)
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
