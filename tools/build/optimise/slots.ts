// Packs a function's values into as few slots as it can. The busiest values that live through no call go
// in the result register, which is a byte shorter to load and to store.
import {
  flatten,
  IS_CONSTRUCTOR,
  isLoadOf,
  RESULT,
  rewrite,
  type Routine,
  type Statement,
  successors,
} from "./code"
import { Flow, slotWritten } from "./flow"
import { Op } from "./opcodes"

/** The stores to one slot that reach a common load, which therefore have to move together. */
interface Variable {
  slot: number
  origins: Statement[]
  /** The statements at whose start it takes up its slot. */
  span: Set<Statement>
  home?: number
}

const overlap = (a: Set<Statement>, b: Set<Statement>): boolean =>
  [...a].some((statement) => b.has(statement))

function findVariables(routine: Routine): Variable[] {
  const flow = new Flow(routine)
  const [entry] = routine.body
  let variables: Variable[] = []
  const add = (origin: Statement, slot: number): void => {
    const span = new Set([...successors(origin), ...flow.lifetime(origin, slot)])
    const joined = variables.filter((other) => other.slot === slot && overlap(span, other.span))
    for (const other of joined) for (const statement of other.span) span.add(statement)
    const origins = [origin, ...joined.flatMap((other) => other.origins)]
    // What the caller or an opcode put in a slot cannot be put elsewhere.
    const home = origins.every(({ node }) => node.op === Op.StoreLocal) ? undefined : slot
    variables = [...variables.filter((other) => !joined.includes(other)), { slot, origins, span, home }]
  }
  for (let slot = RESULT; slot < routine.slots; slot++) {
    if (slot < routine.parameters || flow.isLiveAt(entry, slot)) add(entry, slot)
  }
  for (const statement of routine.body) {
    const slot = slotWritten(statement.node)
    if (slot !== undefined) add(statement, slot)
  }
  return variables
}

function accesses({ slot, origins, span }: Variable): number {
  return (
    origins.length +
    [...span].flatMap(({ node }) => flatten(node)).filter((node) => isLoadOf(node, slot)).length
  )
}

export function packSlots(routine: Routine): void {
  const variables = findVariables(routine)
  // A constructor returns whatever its first slot holds.
  const reserved = routine.flags & IS_CONSTRUCTOR ? [0, ...routine.pinned] : routine.pinned
  const homeless = variables.filter(({ home }) => home === undefined)
  const density = new Map(homeless.map((variable) => [variable, accesses(variable) / variable.span.size]))
  for (const variable of homeless.sort((a, b) => density.get(b)! - density.get(a)!)) {
    const taken = variables.filter(({ span }) => overlap(variable.span, span)).map(({ home }) => home)
    variable.home = RESULT
    while (taken.includes(variable.home) || reserved.includes(variable.home)) variable.home++
  }

  for (const statement of routine.body) {
    statement.node = rewrite(statement.node, (node) => {
      if (node.op !== Op.LoadLocal && node.op !== Op.StoreLocal) return node
      const { home } = variables.find(
        ({ slot, origins, span }) =>
          slot === node.operand &&
          (node.op === Op.LoadLocal ? span.has(statement) : origins.includes(statement)),
      )!
      return { ...node, operand: home! }
    })
  }
  routine.slots = Math.max(RESULT, ...reserved, ...variables.map(({ home }) => home!)) + 1
}
