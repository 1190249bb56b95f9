// What the passes work on: each function as a graph of statements, each statement as a tree of opcodes.
import type { FunctionSymbol, SourceLine } from "../../../sim/program/program"
import { Op } from "./opcodes"

/** The VM's `ret_val` register, which the passes treat as one more slot. Every call writes it. */
export const RESULT = -1

export interface Node {
  readonly op: Op
  readonly operand: number
  /** In the order in which they are evaluated. */
  readonly args: readonly Node[]
  readonly source?: SourceLine
}

export interface Statement {
  node: Node
  /** Where control goes on; for a branch, when the condition holds. A `Jump` does nothing else. */
  next?: Statement
  /** Where a branch goes when the condition fails, or the other address that the opcode names. */
  target?: Statement
  /** It is on a loop, where an opcode matters more than a byte. */
  isHot?: boolean
}

export interface Routine {
  symbol: FunctionSymbol
  /** In the order of the code. The first is always a `Jump` that nothing leads to. */
  body: Statement[]
  slots: number
  /** The slots that `LoadPinned`, `StorePinned` or a closure may name. */
  pinned: number[]
  parameters: number
  flags: number
  nameIndex: number
  tryDepth: number
}

export const IS_CONSTRUCTOR = 2

export const make = (op: Op, operand = 0, ...args: Node[]): Node => ({ op, operand, args })
export const NOTHING = make(Op.Jump)

function collect(node: Node, nodes: Node[]): Node[] {
  for (const arg of node.args) collect(arg, nodes)
  nodes.push(node)
  return nodes
}

/** A tree's nodes in the order in which they run. */
export const flatten = (node: Node): Node[] => collect(node, [])
export const nodesOf = ({ body }: Routine): Node[] => body.flatMap(({ node }) => flatten(node))
export const isLoadOf = (node: Node, slot: number): boolean =>
  node.op === Op.LoadLocal && node.operand === slot
export const namesFunction = ({ op }: Node): boolean => op === Op.Function || op === Op.MakeClosure
export const isCall = ({ op }: Node): boolean => (op >= Op.Call0 && op <= Op.Call8) || op === Op.CallArray

export function successors({ next, target }: Statement): Statement[] {
  return next && target ? [next, target] : next ? [next] : target ? [target] : []
}

/** Applies `change` to every node, leaves first. Whatever it leaves alone stays the same object. */
export function rewrite(node: Node, change: (node: Node) => Node): Node {
  const args = node.args.map((arg) => rewrite(arg, change))
  return change(args.every((arg, i) => arg === node.args[i]) ? node : { ...node, args })
}

export function rewriteAll({ body }: Routine, change: (node: Node) => Node): void {
  for (const statement of body) statement.node = rewrite(statement.node, change)
}

/** Follows every chain of jumps to its end, and drops what is then unreachable. */
export function tidy(routine: Routine): void {
  const skipJumps = (statement?: Statement): Statement | undefined => {
    // An empty endless loop is a chain with no end.
    for (let hops = routine.body.length; statement?.node.op === Op.Jump && hops > 0; hops--) {
      statement = statement.next
    }
    return statement
  }
  const reached = new Set([routine.body[0]])
  for (const statement of reached) {
    statement.next = skipJumps(statement.next)
    statement.target = skipJumps(statement.target)
    for (const successor of successors(statement)) reached.add(successor)
  }
  routine.body = routine.body.filter((statement) => reached.has(statement))
}
