// Keeps a field's value in a slot, from where it is read or written to where it is read again. Looking it up costs
// about as much as three opcodes.
import {
  flatten,
  isCall,
  make,
  type Node,
  RESULT,
  rewrite,
  type Routine,
  type Statement,
  successors,
} from "./code"
import { GIVES_BOOLEAN, GIVES_NUMBER, isPureCall } from "./effects"
import { Flow, slotWritten } from "./flow"
import { builtinString, Op } from "./opcodes"

const READ_BY_KEY = new Map([
  [Op.BuiltinString, Op.BuiltinField],
  [Op.AsciiString, Op.AsciiField],
])
/** The VM binds a function as it is read, so only what is no function reads back as it was stored. */
const NO_FUNCTION = [...GIVES_NUMBER, ...GIVES_BOOLEAN, Op.Add]
const WRITES_NO_FIELD = [Op.Jump, Op.Branch, Op.StoreLocal, Op.StorePinned, Op.AllocMap, Op.AllocArray]

const isSame = (a: Node, b: Node): boolean =>
  a.op === b.op && a.operand === b.operand && a.args.every((arg, at) => isSame(arg, b.args[at]))

/** Whether it reads a field of a variable. A length changes without a store of its own. */
function isFieldRead({ op, operand, args }: Node): boolean {
  if (op !== Op.AsciiField && (op !== Op.BuiltinField || builtinString(operand) === "length")) return false
  return args[0].op === Op.LoadGlobal || (args[0].op === Op.LoadLocal && args[0].operand !== RESULT)
}

/** For a store under a written name: the read that gives it back. */
function readOf({ op, args: [object, key] }: Node): Node | undefined {
  const read = op === Op.IndexSet ? READ_BY_KEY.get(key.op) : undefined
  return read && make(read, key.operand, object)
}

function mayChange(field: Node, statement: Node): boolean {
  const [object] = field.args
  if (object.op === Op.LoadLocal && slotWritten(statement) === object.operand) return true
  if (statement.op === Op.StoreGlobal) return object.op === Op.LoadGlobal
  const stored = readOf(statement)
  if (stored) return stored.op === field.op && stored.operand === field.operand
  return !WRITES_NO_FIELD.includes(statement.op) && !(isCall(statement) && isPureCall(statement))
}

/** The statements that can be reached only from `origin`, and with the field unchanged. */
function stillKnownIn(origin: Statement, field: Node, flow: Flow): Statement[] {
  const region = new Set(successors(origin))
  const carries = (statement: Statement): boolean =>
    statement === origin || (region.has(statement) && !mayChange(field, statement.node))
  for (const statement of region)
    if (carries(statement)) for (const next of successors(statement)) region.add(next)
  region.delete(origin)
  for (let size = 0; size !== region.size;) {
    size = region.size
    for (const statement of region) if (!flow.predecessors(statement).every(carries)) region.delete(statement)
  }
  return [...region]
}

export function reuseFields(routine: Routine): void {
  if (routine.tryDepth > 0) return
  let flow = new Flow(routine)
  const readsIn = (statements: Statement[], field: Node): number =>
    statements.flatMap(({ node }) => flatten(node)).filter((node) => isSame(node, field)).length

  /** Works `value` out just before the statement, and uses that for the field in `users`. Returns what is left of it. */
  const keep = (statement: Statement, value: Node, field: Node, users: Statement[]): Statement => {
    const slot = routine.slots++
    const replace = (node: Node): Node =>
      rewrite(node, (part) => (isSame(part, field) ? make(Op.LoadLocal, slot) : part))
    for (const user of users) user.node = replace(user.node)
    const { node } = statement
    const isStore = value === node.args[2] && !isSame(value, field)
    const rest = {
      ...statement,
      node: isStore ? { ...node, args: node.args.with(2, make(Op.LoadLocal, slot)) } : replace(node),
    }
    Object.assign(statement, { node: make(Op.StoreLocal, slot, value), next: rest, target: undefined })
    routine.body.splice(routine.body.indexOf(statement) + 1, 0, rest)
    flow = new Flow(routine)
    return rest
  }

  for (let statement of [...routine.body]) {
    for (const field of flatten(statement.node).filter(isFieldRead)) {
      const later = mayChange(field, statement.node) ? [] : stillKnownIn(statement, field, flow)
      if (readsIn([statement], field) && readsIn([statement, ...later], field) > 1)
        statement = keep(statement, field, field, later)
    }
    const field = readOf(statement.node)
    if (!field || !isFieldRead(field) || !NO_FUNCTION.includes(statement.node.args[2].op)) continue
    const later = stillKnownIn(statement, field, flow)
    if (readsIn(later, field)) keep(statement, statement.node.args[2], field, later)
  }
}
