import { flatten, isLoadOf, type Node, NOTHING, rewrite, type Statement } from "./code"
import { canPass, isSteady } from "./effects"
import { sizeOf } from "./encode"
import { type Flow, reads, slotWritten } from "./flow"
import { Op, STACK_DEPTH } from "./opcodes"

const LOAD_BYTES = 2
const FEW_LOADS = 4

function stackNeeded({ args }: Node): number {
  return Math.max(1, ...args.map((arg, below) => below + stackNeeded(arg)))
}

/** Removes a store to a slot, by evaluating its value where the slot was read, when that is safe and costs no more. */
export function forwardStore(store: Statement, flow: Flow): boolean {
  if (store.node.op !== Op.StoreLocal) return false
  const {
    operand: slot,
    args: [value],
  } = store.node
  const lifetime = flow.lifetime(store, slot)
  const users = [...lifetime].filter(({ node }) => reads(node, slot))
  const loads = users.flatMap(({ node }) => flatten(node)).filter((node) => isLoadOf(node, slot))
  if (lifetime.has(store) || users.some(({ node }) => node.op === Op.JumpIfNullish)) return false

  const carriesOnlyThis = (before: Statement): boolean =>
    before === store ||
    (lifetime.has(before) && slotWritten(before.node) !== slot && canPass(value, before.node))
  if (![...lifetime].every((statement) => flow.predecessors(statement).every(carriesOnlyThis))) return false

  if (value.args.length === 0 && isSteady(value)) {
    // A constant that is read only a few times usually folds, which wins its bytes back.
    const mayFold = value.op === Op.Literal && loads.length <= FEW_LOADS
    if (!mayFold && loads.length * (sizeOf(value) - LOAD_BYTES) > sizeOf(store.node)) return false
  } else {
    // Without a join there is no loop, in which the value would be worked out again and again.
    if (loads.length > 1 || [...lifetime].some((statement) => flow.predecessors(statement).length > 1))
      return false
    if (loads.length === 0 && !isSteady(value)) return false
  }

  const filled = users.map(({ node }) => rewrite(node, (part) => (isLoadOf(part, slot) ? value : part)))
  if (filled.some((node) => stackNeeded(node) > STACK_DEPTH)) return false
  users.forEach((user, i) => (user.node = filled[i]))
  store.node = NOTHING
  return true
}
