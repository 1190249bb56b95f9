// Rewrites that need to see only one statement.
import { make, type Node, NOTHING, RESULT, rewrite, type Statement } from "./code"
import { GIVES_BOOLEAN, GIVES_INT32, isSteady, mathCalled } from "./effects"
import { Op } from "./opcodes"

const isZero = ({ op, operand }: Node): boolean => op === Op.Literal && operand === 0

/** The negation of a condition, where that costs no more. `a < b` has none, as both orders fail for `undefined`. */
export function opposite(condition: Node): Node | undefined {
  if (condition.op === Op.Eq) return { ...condition, op: Op.Ne }
  if (condition.op === Op.Ne) return { ...condition, op: Op.Eq }
  return undefined
}

const FOLDS: Partial<Record<Op, (a: number, b: number) => number | boolean>> = {
  [Op.Add]: (a, b) => a + b,
  [Op.Sub]: (a, b) => a - b,
  [Op.Mul]: (a, b) => a * b,
  [Op.And]: (a, b) => a & b,
  [Op.Or]: (a, b) => a | b,
  [Op.ShiftLeft]: (a, b) => a << b,
  [Op.ShiftRight]: (a, b) => a >> b,
  [Op.Eq]: (a, b) => a === b,
  [Op.Ne]: (a, b) => a !== b,
  [Op.Le]: (a, b) => a <= b,
  [Op.Lt]: (a, b) => a < b,
}

function fold({ op, args }: Node): Node | undefined {
  if (!args.every((arg) => arg.op === Op.Literal)) return undefined
  const value = FOLDS[op]?.(args[0].operand, args[1].operand)
  if (typeof value === "boolean") return make(value ? Op.True : Op.False)
  return value !== undefined && Math.abs(value) < 2 ** 31 ? make(Op.Literal, value | 0) : undefined
}

export function simplifyNode(node: Node): Node {
  const [first, second] = node.args
  if (node.op === Op.ToBool && GIVES_BOOLEAN.includes(first.op)) return first
  if (node.op === Op.Not) return opposite(first) ?? node
  if (node.op === Op.Eq && second.op === Op.Undefined) return { ...node, op: Op.IsUndefined, args: [first] }
  if ((node.op === Op.LooselyEq || node.op === Op.LooselyNe) && second.op === Op.Null) {
    const test = { ...node, op: Op.IsNullish, args: [first] }
    return node.op === Op.LooselyEq ? test : make(Op.Not, 0, test)
  }
  if (node.op === Op.IsUndefined && knownTruth(first) !== undefined)
    return make(first.op === Op.Undefined ? Op.True : Op.False)
  if (node.op === Op.Or && isZero(second)) return make(Op.ToInt, 0, first)
  if (node.op === Op.Add && isZero(first) && GIVES_INT32.includes(second.op)) return second
  if ((node.op === Op.Add || node.op === Op.Sub) && isZero(second) && GIVES_INT32.includes(first.op))
    return first
  if (node.op === Op.ToInt && GIVES_INT32.includes(first.op)) return first
  if (node.op === Op.Call0 + 1 && mathCalled(node) === "abs")
    return make(Op.StoreLocal, RESULT, make(Op.Abs, 0, second))
  if (node.op === Op.StoreLocal && first.op === Op.LoadLocal && first.operand === node.operand) return NOTHING
  return fold(node) ?? node
}

export function knownTruth({ op, operand }: Node): boolean | undefined {
  if (op === Op.Literal) return operand !== 0
  if (op === Op.True) return true
  return op === Op.False || op === Op.Undefined || op === Op.Null ? false : undefined
}

function simplifyBranch(statement: Statement): void {
  const { node, next, target } = statement
  const [condition] = node.args
  const [first, second] = condition.args
  const testsBits = second && isZero(second) && GIVES_INT32.includes(first.op)
  const truth = knownTruth(condition)
  if (condition.op === Op.ToBool || (condition.op === Op.Ne && testsBits)) {
    statement.node = { ...node, args: [first] }
  } else if (condition.op === Op.Not || (condition.op === Op.Eq && testsBits)) {
    Object.assign(statement, { node: { ...node, args: [first] }, next: target, target: next })
  } else if (condition.op === Op.Ne && second.op === Op.Undefined) {
    const args = [{ ...condition, op: Op.IsUndefined, args: [first] }]
    Object.assign(statement, { node: { ...node, args }, next: target, target: next })
  } else if (truth !== undefined || (next === target && isSteady(condition))) {
    Object.assign(statement, { node: NOTHING, next: truth ? next : target, target: undefined })
  }
}

export function simplify(statement: Statement): boolean {
  const before = statement.node
  statement.node = rewrite(before, simplifyNode)
  if (statement.node.op === Op.Branch) simplifyBranch(statement)
  return statement.node !== before
}
