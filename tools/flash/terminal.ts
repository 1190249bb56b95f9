import { createInterface } from "node:readline"

/** Whoever is running the command. */
export interface Terminal {
  /** False in a script, where there is nobody to ask or to wait for. */
  attended: boolean
  say(line: string): void
  /** A passing status, which replaces the one before. An empty one clears it. */
  progress(status: string): void
  ask(question: string): Promise<string>
}

const CLEAR_LINE = "\r\x1b[K"

export const standardTerminal: Terminal = {
  attended: process.stdin.isTTY === true,
  say: (line) => console.log(line),
  progress(status) {
    if (process.stdout.isTTY) process.stdout.write(CLEAR_LINE + (status && `  ${status}`))
  },
  ask(question) {
    // The question goes to stderr so that it is seen even when the output is redirected.
    const lines = createInterface({ input: process.stdin, output: process.stderr })
    return new Promise((resolve) => {
      lines.once("close", () => resolve(""))
      lines.question(question, (answer) => {
        resolve(answer)
        lines.close()
      })
    })
  },
}
