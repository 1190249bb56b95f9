// Orders statements so that fewer of them need a jump or a negation. The VM's only branch jumps on false.
import { type Routine, type Statement, successors } from "./code"
import { Frequencies, mayLoop } from "./frequency"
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

/** Chains the statements of loops along their busiest ways, and leaves the rest in their order. */
function straightenLoops(routine: Routine): void {
  const { body } = routine
  const frequencies = new Frequencies(routine)
  const onLoops = frequencies.edges.filter(({ isOnLoop }) => isOnLoop)
  for (const { from } of onLoops) from.isHot = true
  // A branch takes as long whether or not it jumps, so only its other way gains by falling through.
  const gainful = onLoops
    .filter(({ from, to }) => to === from.next || (from.node.op === Op.Branch && opposite(from.node.args[0])))
    .sort((a, b) => frequencies.ofEdge(b) - frequencies.ofEdge(a))
  const present = body
    .map((from, at) => ({ from, to: body[at + 1] }))
    .filter(({ from, to }) => fallsInto(from, to))

  const chains = new Map(body.map((statement) => [statement, [statement]]))
  for (const { from, to } of [...gainful, ...present]) {
    const [before, after] = [chains.get(from)!, chains.get(to)!]
    if (before === after || before.at(-1) !== from || after[0] !== to) continue
    before.push(...after)
    for (const statement of after) chains.set(statement, before)
  }
  routine.body = [...new Set(body.map((statement) => chains.get(statement)!))].flat()
}

export function arrange(routine: Routine): void {
  const { body } = routine
  for (const step of [rotateLoop, moveAside]) for (let at = 1; at < body.length; at++) step(body, at)
  if (routine.tryDepth === 0 && mayLoop(routine)) straightenLoops(routine)
}
