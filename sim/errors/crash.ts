import type { SourceLine, Symbols } from "../program/program"
import { describeFullHeap, type FullHeap } from "./full-heap"
import { UserError } from "./user-error"

/** The VM stops a program that runs this many without waiting. */
export const MAX_OPCODES = 131072

/** The program stopped on an error. A board would restart it after five seconds. */
export class Crash extends UserError {}

/** The console caught this one. It shows a message, and then the launcher. */
export class GameError extends Crash {}

/** `errors` is the VM's report. */
export function crashFrom(errors: string[], examineHeap: () => FullHeap): Crash {
  const inGame = errors.filter((line) => line.includes("(src/games/"))
  if (errors.some((line) => line.includes("InfiniteLoop"))) {
    const cause = `the program ran ${MAX_OPCODES.toLocaleString("en")} opcodes in one go, which is the VM's limit`
    const cure =
      "If a loop never ends, end it. If the work is just long, spread it over ticks, or do it in a data file."
    return new Crash([cause, ...(inGame.length ? inGame : errors), cure].join("\n"))
  }
  if (!errors.some((line) => line.includes("OutOfMemory")))
    return new Crash(`the program crashed\n${errors.join("\n")}`)
  // The console allocates in every frame, so it is often the one to find the heap full, and never the cause.
  return new Crash(describeFullHeap(examineHeap(), inGame))
}

/** A line of the function `name`, with the calls that the optimiser has inlined on the way to it. */
function describeLine({ inlinedFrom, file, line, calledFrom }: SourceLine, name: string): string {
  const place = `${inlinedFrom ?? name} (${file}:${line})`
  return calledFrom ? `${place}, called from ${describeLine(calledFrom, name)}` : place
}

/** A line of the VM's log, with the places in its stack trace given as files and lines. */
export function withSourceLines(line: string, symbols: Symbols): string {
  return line.replace(/(\w*)_F(\d+) \(pc:(\d+)\)/g, (place, stored: string, index: string, pc: string) => {
    const symbol = symbols.functions[+index]
    // The counter has already moved past the opcode at fault.
    const source = symbol?.lines.findLast(({ offset }) => offset < +pc)
    // The image leaves most names out.
    return source ? describeLine(source, stored || symbol.name) : place
  })
}
