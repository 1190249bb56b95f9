// Makes a loop of a call such as `bullets.some((bullet) => …)`: first the method is inlined, and then its callback.
import { isCall, isLoadOf, namesFunction, nodesOf, type Routine, type Statement } from "./code"
import { bytesOf, calleeOf, canInline, expand } from "./expand"
import type { Unit } from "./image"
import { improve } from "./improve"
import { Op } from "./opcodes"
import { pinSlots } from "./pin"

/** What the compiler calls a function that has no name. */
const ANONYMOUS = "inline"
/** A larger function, such as `sort`, gains too little for a copy at each call. */
const MAX_METHOD_BYTES = 120

/** Whether the function's one use of a parameter is to call it. */
function onlyCalls(routine: Routine, parameter: number): boolean {
  const nodes = nodesOf(routine)
  const uses = nodes.filter(
    ({ op, operand }) => (op === Op.LoadLocal || op === Op.StoreLocal) && operand === parameter,
  )
  return uses.length === 1 && nodes.some((node) => isCall(node) && isLoadOf(node.args[0], parameter))
}

/** Returns the callbacks that are now part of the routine, and that nothing else names. */
export function inlineCallbacks(unit: Unit, routine: Routine): Routine[] {
  const { routines } = unit
  const takesCallback = (call: Statement): boolean => {
    const method = calleeOf(call, routines)
    const [named, ...args] = call.node.args
    if (!method || named.op !== Op.Function || !args.some(namesFunction)) return false
    const isCalled = args.some((arg, at) => namesFunction(arg) && onlyCalls(method, at))
    return isCalled && bytesOf(method) <= MAX_METHOD_BYTES && canInline(routine, method, routines)
  }
  const methodCalls = routine.body.filter(takesCallback)
  for (const call of methodCalls) expand(routine, call, calleeOf(call, routines)!)
  if (methodCalls.length) improve(routine)

  const isNamedOnce = (index: number): boolean =>
    nodesOf(routine).filter((node) => namesFunction(node) && node.operand === index).length === 1
  const callbacks = [...routine.body].flatMap((call) => {
    const callback = calleeOf(call, routines)
    if (callback?.symbol.name !== ANONYMOUS || !canInline(routine, callback, routines)) return []
    if (!isNamedOnce(call.node.args[0].operand)) return []
    expand(routine, call, callback)
    return callback
  })
  if (!callbacks.length) return []
  pinSlots(unit, routine)
  improve(routine)
  return callbacks
}
