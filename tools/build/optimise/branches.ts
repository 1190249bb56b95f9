// Turns the temporaries of `&&`, `||` and `?:` back into plain control flow.
import { isLoadOf, type Statement } from "./code"
import type { Flow } from "./flow"
import { Op } from "./opcodes"

const CONSUMERS = [Op.Branch, Op.Return, Op.StoreLocal, Op.StoreGlobal]

/** A branch that leads to a second test of the same slot already knows the answer. */
export function skipRepeatedTest(statement: Statement): boolean {
  const [condition] = statement.node.args
  if (statement.node.op !== Op.Branch || condition.op !== Op.LoadLocal) return false
  const isRepeat = ({ node }: Statement): boolean =>
    node.op === Op.Branch && isLoadOf(node.args[0], condition.operand)
  return (["next", "target"] as const).some((way) => {
    const chain = new Set([statement[way]!])
    for (const link of chain) if (isRepeat(link)) chain.add(link[way]!)
    const end = [...chain].find((link) => !isRepeat(link))
    if (!end || end === statement[way]) return false
    statement[way] = end
    return true
  })
}

/** `t = a` followed by a last use such as `if (t)` becomes `if (a)`, even where other paths share that use. */
export function absorbConsumer(statement: Statement, flow: Flow): boolean {
  const { node, next: consumer } = statement
  if (node.op !== Op.StoreLocal || !consumer || !CONSUMERS.includes(consumer.node.op)) return false
  if (!isLoadOf(consumer.node.args[0], node.operand) || flow.survives(consumer, node.operand)) return false
  Object.assign(statement, {
    node: { ...consumer.node, args: node.args },
    next: consumer.next,
    target: consumer.target,
  })
  return true
}
