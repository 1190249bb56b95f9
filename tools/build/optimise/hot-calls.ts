// Gives a call in a loop its own copy of the function, though the code grows.
import { type Routine, type Statement, successors } from "./code"
import { bytesOf, calleeOf, canInline, expand, isOfGame, RENDERER } from "./expand"
import { Frequencies, mayLoop } from "./frequency"
import type { Unit } from "./image"
import { improve } from "./improve"
import { Op } from "./opcodes"

/** A game's call may grow by this for each time that it is expected to run, if that is more than once. */
const GROWTH_PER_RUN_BYTES = 20
const MAX_GROWTH_BYTES = 240
/** A copy may hold calls that are hot in their turn. */
const ROUNDS = 3
/** Code must end below 64 KB, so none is added past this. */
const ROOMY_CODE_BYTES = 56 * 1024

/**
 * The renderer's functions that run for every sprite. A call gets a copy whatever the size, if it is in the file or
 * folder `from`, and on a loop that is all in `loop`, if that is given.
 */
const HOT_CALLS = [
  { name: "markDirty", from: RENDERER },
  { name: "listEntry", from: `${RENDERER}sprites.ts` },
  { name: "stampSprite", from: `${RENDERER}background.ts`, loop: RENDERER },
  { name: "drawSprite", from: "src/games/", loop: "" },
  { name: "drawPixel", from: "src/games/", loop: "" },
]

/** Whether a statement is on a loop that is all this folder's code, wherever that has been inlined. */
function isInLoop(start: Statement, folder: string): boolean {
  const onward = (statement: Statement): Statement[] =>
    successors(statement).filter(({ node }) => node.source?.file.startsWith(folder) ?? true)
  const reached = new Set(onward(start))
  for (const statement of reached) for (const next of onward(statement)) reached.add(next)
  return reached.has(start)
}

function isRenderers(call: Statement, { symbol }: Routine): boolean {
  return HOT_CALLS.some(
    ({ name, from, loop }) =>
      symbol.name === name &&
      symbol.file.startsWith(RENDERER) &&
      call.node.source?.file.startsWith(from) &&
      (loop === undefined || isInLoop(call, loop)),
  )
}

export function inlineHotCalls({ routines }: Unit, reached: Set<number>, isTight: boolean): void {
  const callers = [...reached].map((index) => routines[index])
  let room = callers.reduce((left, routine) => left - bytesOf(routine), ROOMY_CODE_BYTES)
  const inlineOnce = (caller: Routine): boolean => {
    const runs = isOfGame(caller) && mayLoop(caller) ? new Frequencies(caller) : undefined
    const paysInGame = (call: Statement, bytes: number): boolean => {
      const times = runs?.of(call) ?? 0
      return times > 1.5 && bytes <= Math.min(times * GROWTH_PER_RUN_BYTES, MAX_GROWTH_BYTES, room)
    }
    const before = caller.body.length
    for (const call of [...caller.body]) {
      const callee = calleeOf(call, routines)
      if (!callee || call.node.args[0].op !== Op.Function) continue
      const bytes = bytesOf(callee)
      if (!(isRenderers(call, callee) || paysInGame(call, bytes)) || !canInline(caller, callee, routines))
        continue
      expand(caller, call, callee)
      room -= bytes
    }
    if (caller.body.length === before) return false
    improve(caller)
    return true
  }
  for (const caller of isTight ? callers.filter((routine) => !isOfGame(routine)) : callers)
    for (let round = 0; round < ROUNDS && inlineOnce(caller);) round++
}
