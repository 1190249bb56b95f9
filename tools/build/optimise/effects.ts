// What an expression depends on, and what a statement disturbs.
import { flatten, isCall, type Node } from "./code"
import { reads, slotWritten } from "./flow"
import { builtinString, Op } from "./opcodes"

const PURE_MATH = ["idiv", "imod", "imul", "min", "max", "floor", "ceil", "round"]

export const GIVES_INT32 = [
  Op.Literal,
  Op.BitNot,
  Op.ToInt,
  Op.And,
  Op.Or,
  Op.Xor,
  Op.ShiftLeft,
  Op.ShiftRight,
]
export const GIVES_BOOLEAN = [
  Op.True,
  Op.False,
  Op.ToBool,
  Op.Not,
  Op.Eq,
  Op.Ne,
  Op.Le,
  Op.Lt,
  Op.IsUndefined,
  Op.IsNullish,
]
export const GIVES_NUMBER = [
  ...GIVES_INT32,
  Op.Float,
  Op.Infinity,
  Op.Neg,
  Op.Sub,
  Op.Mul,
  Op.Div,
  Op.ShiftRightUnsigned,
]
// prettier-ignore
const STEADY = new Set([
  ...GIVES_NUMBER, ...GIVES_BOOLEAN, Op.Abs, Op.LoadLocal, Op.LoadGlobal, Op.Undefined, Op.Null, Op.Function,
  Op.MakeClosure,
  Op.Buffer, Op.BuiltinString, Op.AsciiString, Op.Utf8String, Op.BuiltinObject,
])

/** Whether an expression neither throws nor reads the heap. Adding a buffer to a string reads its bytes. */
export function isSteady(value: Node): boolean {
  return flatten(value).every(
    ({ op, args }) => STEADY.has(op) || (op === Op.Add && args.some((arg) => GIVES_NUMBER.includes(arg.op))),
  )
}

/** The name of the `Math` function that a statement calls. `%` is such a call. */
export function mathCalled(node: Node): string | undefined {
  return isCall(node) && node.args[0].op === Op.MathField ? builtinString(node.args[0].operand) : undefined
}

export const isPureCall = (node: Node): boolean => PURE_MATH.includes(mathCalled(node) ?? "")

/** Whether `value` may be evaluated after `statement` instead of before it. */
export function canPass(value: Node, statement: Node): boolean {
  if (reads(value, slotWritten(statement))) return false
  if (statement.op === Op.StoreLocal || isPureCall(statement)) return true
  if (!isSteady(value)) return false
  // The simulator may answer a store to one global by writing any other.
  const changesGlobals = isCall(statement) || statement.op === Op.StoreGlobal
  return !changesGlobals || flatten(value).every(({ op }) => op !== Op.LoadGlobal)
}
