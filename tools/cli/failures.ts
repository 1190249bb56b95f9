// How a command ends when something goes wrong. Only a bug of ours gets a stack trace.
import { UserError } from "../../sim/errors/user-error"
import { Interrupted } from "../run/interruption"

const outputLoss = new AbortController()
/** Aborts when standard output can take no more, for a command that does nothing but print. */
export const outputLost = outputLoss.signal

export function fail(error: unknown): never {
  const isExpected = error instanceof UserError || (error instanceof Error && "syscall" in error)
  console.error(isExpected ? `pocket-arcade: ${error.message}` : error)
  process.exit(error instanceof Interrupted ? error.exitStatus : 1)
}

/** A command goes on when its output fails, since it may be halfway through flashing a board. */
export function watchOutput(): void {
  process.stderr.on("error", () => {})
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A closed pipe is no fault: a reader such as `head` has all that it wants.
    if (error.code !== "EPIPE" && !outputLost.aborted) {
      console.error(`pocket-arcade: cannot write to standard output: ${error.message}`)
      process.exitCode = 1
    }
    outputLoss.abort()
  })
}
