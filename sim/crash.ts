import type { Symbols } from "./program"
import { UserError } from "./user-error"

/** The program stopped on an error. A board would restart it after five seconds. */
export class Crash extends UserError {}

/** The console caught this one. It shows a message, and then the launcher. */
export class GameError extends Crash {}

/** A line of the VM's log, with the places in its stack trace given as files and lines. */
export function withSourceLines(line: string, symbols: Symbols): string {
  return line.replace(/(\w*)_F(\d+) \(pc:(\d+)\)/g, (place, name: string, index: string, pc: string) => {
    // The counter has already moved past the opcode at fault.
    const source = symbols.functions[+index]?.lines.findLast(({ offset }) => offset < +pc)
    return source ? `${source.inlinedFrom ?? name} (${source.file}:${source.line})` : place
  })
}
