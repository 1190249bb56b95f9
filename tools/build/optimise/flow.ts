// Which slots hold a value that is still needed, statement by statement.
import { flatten, isCall, type Node, RESULT, type Routine, type Statement, successors } from "./code"
import { Op } from "./opcodes"

const WRITES_RESULT = [
  Op.AllocMap,
  Op.AllocArray,
  Op.AllocBuffer,
  Op.IndexDelete,
  Op.Catch,
  Op.Finally,
  Op.JumpIfNullish,
]

export function slotWritten(node: Node): number | undefined {
  if (node.op === Op.StoreLocal) return node.operand
  return isCall(node) || WRITES_RESULT.includes(node.op) ? RESULT : undefined
}

const bit = (slot?: number): bigint => (slot === undefined ? 0n : 1n << BigInt(slot - RESULT))

const readsByNode = new WeakMap<Node, bigint>()

function slotsRead(node: Node): bigint {
  let slots = readsByNode.get(node)
  if (slots !== undefined) return slots
  slots = node.op === Op.JumpIfNullish ? bit(RESULT) : 0n
  for (const { op, operand } of flatten(node)) if (op === Op.LoadLocal) slots |= bit(operand)
  readsByNode.set(node, slots)
  return slots
}

export const reads = (node: Node, slot?: number): boolean => (slotsRead(node) & bit(slot)) !== 0n

/** True of the routine as it stood when this was made. */
export class Flow {
  private readonly live = new Map<Statement, bigint>()
  private readonly before = new Map<Statement, Statement[]>()

  constructor({ body }: Routine) {
    for (const statement of body) this.before.set(statement, [])
    for (const statement of body)
      for (const next of successors(statement)) this.before.get(next)!.push(statement)
    for (const pending = [...body]; pending.length > 0;) {
      const statement = pending.pop()!
      const after = successors(statement).reduce((slots, next) => slots | (this.live.get(next) ?? 0n), 0n)
      const slots = (after & ~bit(slotWritten(statement.node))) | slotsRead(statement.node)
      if (slots === (this.live.get(statement) ?? 0n)) continue
      this.live.set(statement, slots)
      pending.push(...this.predecessors(statement))
    }
  }

  reaches(statement: Statement): boolean {
    return this.before.has(statement)
  }

  predecessors(statement: Statement): Statement[] {
    return this.before.get(statement)!
  }

  isLiveAt(statement: Statement, slot: number): boolean {
    return ((this.live.get(statement) ?? 0n) & bit(slot)) !== 0n
  }

  /** Whether the value that `slot` had before the statement is needed after it. */
  survives(statement: Statement, slot: number): boolean {
    return (
      slotWritten(statement.node) !== slot && successors(statement).some((next) => this.isLiveAt(next, slot))
    )
  }

  /** The statements that begin with the value that `origin` left in `slot` still needed. */
  lifetime(origin: Statement, slot: number): Set<Statement> {
    const needing = (from: Statement): Statement[] =>
      successors(from).filter((next) => this.isLiveAt(next, slot))
    const lifetime = new Set(needing(origin))
    for (const statement of lifetime) {
      if (slotWritten(statement.node) !== slot) for (const next of needing(statement)) lifetime.add(next)
    }
    return lifetime
  }
}
