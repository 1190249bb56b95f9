import { loadCompiler } from "../toolchain/upstream"

/** The opcodes that a pass has to tell apart, numbered as in DeviceScript's bytecode 2.16. */
// prettier-ignore
export enum Op {
  BuiltinObject = 1, Call0 = 2, Call8 = 10, IndexDelete = 11, Return = 12, Jump = 13, Branch = 14,
  ObjectField = 16, StoreLocal = 17, StoreGlobal = 18, Infinity = 20, LoadLocal = 21, LoadGlobal = 22, Index = 24, IndexSet = 25,
  BuiltinField = 26, AsciiField = 27, MathField = 29, DsField = 30, AllocMap = 31, AllocArray = 32, AllocBuffer = 33,
  Buffer = 35, BuiltinString = 36, AsciiString = 37, Utf8String = 38, Function = 39, Literal = 40, Float = 41,
  LoadResult = 44, Undefined = 46, IsUndefined = 47, True = 48, False = 49, ToBool = 50, Abs = 52, BitNot = 53,
  Neg = 55, Not = 56, ToInt = 57, Add = 58, Sub = 59, Mul = 60, Div = 61, And = 62, Or = 63, Xor = 64,
  ShiftLeft = 65, ShiftRight = 66, ShiftRightUnsigned = 67, Eq = 68, Le = 69, Lt = 70, Ne = 71, IsNullish = 72,
  StoreClosure = 73, LoadClosure = 74, MakeClosure = 75, JumpIfNullish = 78, CallArray = 79, Try = 80, EndTry = 81,
  Catch = 82, Finally = 83, Throw = 84, ThrowJump = 86, New = 88, Null = 90,
  LooselyEq = 91, LooselyNe = 92, StoreResult = 93,
  // Ours: a slot that more than the function's own statements depend on. The passes treat it as memory.
  LoadPinned = 100, StorePinned = 101,
}

/** Bytes from here up are the integers from `SMALLEST_DIRECT`. */
export const FIRST_DIRECT = 0x80
export const SMALLEST_DIRECT = -16
/** An operand byte from here up gives the sign and length of the bytes that follow. */
export const LONG_OPERAND = 0xf8
export const NEGATIVE_OPERAND = 4
export const STACK_DEPTH = 16

export function shapeOf(op: Op): { pops: number; hasOperand: boolean; isStatement: boolean } {
  const bits = loadCompiler().OP_PROPS.charCodeAt(op)
  return { pops: bits & 0xf, isStatement: (bits & 0x10) !== 0, hasOperand: (bits & 0x20) !== 0 }
}

/** The text of one of the strings that the firmware holds. */
export function builtinString(index: number): string {
  return loadCompiler().BUILTIN_STRING__VAL[index]
}
