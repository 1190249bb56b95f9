// Orders statements so that fewer of them need a jump or a negation. The VM's only branch jumps on false.
import { type Routine, type Statement, successors } from "./code"
import { Op } from "./opcodes"
import { opposite } from "./simplify"

const fallsInto = (from: Statement, to?: Statement): boolean =>
  to !== undefined && (from.next === to || (from.node.op === Op.Branch && from.target === to))

/** A loop's test that only the end of the loop still leads to goes there. */
function rotateLoop(body: Statement[], at: number): void {
  const test = body[at]
  if (test.node.op !== Op.Branch) return
  const sources = body.filter((statement) => successors(statement).includes(test))
  const last = body.findLastIndex((statement) => statement.next === test)
  if (last > at && sources.every((source) => body.indexOf(source) > at))
    body.splice(last, 0, ...body.splice(at, 1))
}

/** `if (!a) b`, where `b` ends by jumping or returning anyway, needs no negation once `b` is out of the way. */
function moveAside(body: Statement[], at: number): void {
  const { node, next, target } = body[at]
  if (node.op !== Op.Branch || target !== body[at + 1] || opposite(node.args[0])) return
  const end = body.indexOf(next!)
  if (end <= at + 1 || fallsInto(body[end - 1], next)) return
  const aside = body.splice(at + 1, end - at - 1)
  const isGap = (statement: Statement, i: number): boolean =>
    i > at && (body[i + 1] === aside.at(-1)!.next || !fallsInto(statement, body[i + 1]))
  body.splice(body.findIndex(isGap) + 1, 0, ...aside)
}

export function arrange({ body }: Routine): void {
  for (const step of [rotateLoop, moveAside]) for (let at = 1; at < body.length; at++) step(body, at)
}
