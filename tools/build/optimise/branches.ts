// Turns the temporaries of `&&`, `||` and `?:` back into plain control flow.
import { isLoadOf, type Node, rewrite, type Statement } from "./code"
import type { Flow } from "./flow"
import { Op } from "./opcodes"
import { knownTruth, simplifyNode } from "./simplify"

const CONSUMERS = [Op.Branch, Op.Return, Op.StoreLocal, Op.StoreGlobal]

type Way = "next" | "target"

/** Leads one way out of a statement past every branch whose answer `decide` knows. */
function skipTests(
  statement: Statement,
  way: Way,
  decide: (condition: Node) => boolean | undefined,
): boolean {
  // A set, because an empty endless loop leads back to where it began.
  const chain = new Set([statement[way]!])
  for (const link of chain) {
    const truth = link.node.op === Op.Branch ? decide(link.node.args[0]) : undefined
    if (truth === undefined) {
      statement[way] = link
      return chain.size > 1
    }
    chain.add(truth ? link.next! : link.target!)
  }
  return false
}

/** A slot need not be tested when it has just been tested, or just been given a constant. */
export function skipKnownTests(statement: Statement): boolean {
  const { op, operand, args } = statement.node
  if (op === Op.Branch && args[0].op === Op.LoadLocal) {
    const ifRepeated = (truth: boolean) => (condition: Node) =>
      isLoadOf(condition, args[0].operand) ? truth : undefined
    return skipTests(statement, "next", ifRepeated(true)) || skipTests(statement, "target", ifRepeated(false))
  }
  if (op !== Op.StoreLocal || knownTruth(args[0]) === undefined) return false
  const withConstant = (part: Node): Node => (isLoadOf(part, operand) ? args[0] : simplifyNode(part))
  return skipTests(statement, "next", (condition) => knownTruth(rewrite(condition, withConstant)))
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
