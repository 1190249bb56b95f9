import type { SourceLine } from "../../../sim/program/program"
import { flatten, make, type Node, NOTHING, RESULT, type Routine, type Statement } from "./code"
import { FIRST_DIRECT, LONG_OPERAND, NEGATIVE_OPERAND, Op, shapeOf, SMALLEST_DIRECT } from "./opcodes"
import { opposite } from "./simplify"

const FUNCTION_ALIGNMENT = 4

/** One opcode of the finished function. */
interface Instruction {
  node: Node
  goesTo?: Statement
}

function operandBytes(value: number): number[] {
  if (value >= 0 && value < LONG_OPERAND) return [value]
  const bytes: number[] = []
  for (let size = Math.abs(value); size > 0; size = Math.floor(size / 256)) bytes.unshift(size % 256)
  return [LONG_OPERAND | (value < 0 ? NEGATIVE_OPERAND : 0) | (bytes.length - 1), ...bytes]
}

function opcodeBytes({ op, operand }: Node): number[] {
  const direct = operand - SMALLEST_DIRECT + FIRST_DIRECT
  if (op === Op.Literal && direct >= FIRST_DIRECT && direct <= 0xff) return [direct]
  if (op === Op.LoadLocal && operand === RESULT) return [Op.LoadResult]
  if (op === Op.StoreLocal && operand === RESULT) return [Op.StoreResult]
  const real = op === Op.LoadPinned ? Op.LoadLocal : op === Op.StorePinned ? Op.StoreLocal : op
  return shapeOf(real).hasOperand ? [real, ...operandBytes(operand)] : [real]
}

export const sizeOf = (node: Node): number => flatten(node).flatMap(opcodeBytes).length

/** The opcodes of a statement, with the jump that it needs if control does not pass to `following`. */
function layOut({ node, next, target, isHot }: Statement, following?: Statement): Instruction[] {
  if (node.op === Op.Branch && next !== following && target === following) {
    // A negation is shorter than a jump, but it runs every time.
    const turned = opposite(node.args[0]) ?? (isHot ? undefined : make(Op.Not, 0, node.args[0]))
    if (turned) [node, next, target] = [{ ...node, args: [turned] }, target, next]
  }
  const operands = node.args.flatMap(flatten).map((operand) => ({ node: operand }))
  const own = node.op === Op.Jump ? [] : [...operands, { node, goesTo: target }]
  if (!next || next === following) return own
  const isShortReturn = next.node.op === Op.Return && sizeOf(next.node) <= sizeOf(NOTHING)
  return [...own, ...(isShortReturn ? layOut(next) : [{ node: NOTHING, goesTo: next }])]
}

function isSameLine(a?: SourceLine, b?: SourceLine): boolean {
  if (!a || !b) return a === b
  return a.line === b.line && a.file === b.file && isSameLine(a.calledFrom, b.calledFrom)
}

export function encode({ body }: Routine): { code: Uint8Array; lines: SourceLine[] } {
  const instructions: Instruction[] = []
  const firstOf = new Map<Statement, number>()
  body.forEach((statement, i) => {
    firstOf.set(statement, instructions.length)
    instructions.push(...layOut(statement, body[i + 1]))
  })

  // Every jump starts at its shortest and only grows, until all the addresses stand still.
  let addresses = instructions.map(() => 0)
  for (;;) {
    const code: number[] = []
    const lines: SourceLine[] = []
    const placed = instructions.map(({ node, goesTo }, i) => {
      const offset = code.length
      const operand = goesTo ? addresses[firstOf.get(goesTo)!] - addresses[i] : node.operand
      code.push(...opcodeBytes({ ...node, operand }))
      const [source, last] = [node.source, lines.at(-1)]
      if (source && !isSameLine(source, last)) {
        lines.push({ ...source, offset: last ? offset : 0 })
      }
      return offset
    })
    if (placed.every((address, i) => address === addresses[i])) {
      while (code.length % FUNCTION_ALIGNMENT) code.push(0)
      return { code: Uint8Array.from(code), lines }
    }
    addresses = placed
  }
}
