import type { SourceLine } from "../../../sim/program/program"
import { make, type Node, NOTHING, RESULT, type Statement } from "./code"
import { FIRST_DIRECT, LONG_OPERAND, NEGATIVE_OPERAND, Op, shapeOf, SMALLEST_DIRECT } from "./opcodes"

const PADDING = 0
const HAS_TARGET = [Op.Branch, Op.JumpIfNullish, Op.Try, Op.EndTry, Op.ThrowJump]
const HAS_NO_NEXT = [Op.Return, Op.Throw, Op.EndTry, Op.ThrowJump]

/** Turns one function's bytes into linked statements. */
export function decode(code: Uint8Array, lines: SourceLine[]): Statement[] {
  let pc = 0
  const readOperand = (): number => {
    const first = code[pc++]
    if (first < LONG_OPERAND) return first
    let size = 0
    for (let left = first & 3; left >= 0; left--) size = size * 256 + code[pc++]
    return first & NEGATIVE_OPERAND ? -size : size
  }

  const byAddress = new Map<number, Statement>()
  const body: Statement[] = [{ node: NOTHING }]
  const stack: Node[] = []
  const addresses = new Map<Statement, number>()
  for (let start = 0; pc < code.length && code[pc] !== PADDING;) {
    const at = pc
    const op = code[pc++]
    if (op >= FIRST_DIRECT) {
      stack.push(make(Op.Literal, op - FIRST_DIRECT + SMALLEST_DIRECT))
      continue
    }
    const { pops, hasOperand, isStatement } = shapeOf(op)
    const jumps = op === Op.Jump || HAS_TARGET.includes(op)
    const operand = hasOperand ? readOperand() : 0
    const node: Node = {
      ...make(op, jumps ? 0 : operand, ...stack.splice(stack.length - pops)),
      ...(op === Op.LoadResult && { op: Op.LoadLocal, operand: RESULT }),
      ...(op === Op.StoreResult && { op: Op.StoreLocal, operand: RESULT }),
      source: lines.findLast(({ offset }) => offset <= at),
    }
    if (!isStatement) {
      stack.push(node)
      continue
    }
    const statement = { node }
    body.push(statement)
    byAddress.set(start, statement)
    if (jumps) addresses.set(statement, at + operand)
    start = pc
  }

  body.forEach((statement, i) => {
    if (!HAS_NO_NEXT.includes(statement.node.op)) statement.next = body[i + 1]
  })
  for (const [statement, address] of addresses) {
    statement[statement.node.op === Op.Jump ? "next" : "target"] = byAddress.get(address)
  }
  return body
}
