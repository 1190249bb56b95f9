import { setTimeout as sleep } from "node:timers/promises"
import { UserError } from "../../sim/errors/user-error"
import type { Firmware } from "./firmware-image"
import type { Target } from "./target"
import type { Terminal } from "./terminal"

const WAIT_LIMIT_MS = 120_000
const WAIT_STEP_MS = 500

export interface FlashOptions {
  firmware?: string
  picoW?: boolean
  port?: string
  drive?: string
  baud?: number
  esptool?: string
  erase?: boolean
  yes?: boolean
}

/** A program to put on a board. */
export interface FlashJob {
  target: Target
  image: Uint8Array
  options: FlashOptions
  terminal: Terminal
  /** May download, so it is called only if the firmware is needed. */
  firmware(): Promise<Firmware>
}

/** Prints the warning, and returns only if the user agrees to it. */
export async function confirmErase({ terminal, options }: FlashJob, warning: string): Promise<void> {
  terminal.say(warning)
  if (options.yes) return
  if (!terminal.attended) {
    throw new UserError("nothing was written, as there is no terminal to ask on. To erase, add --yes.")
  }
  const answer = await terminal.ask("Erase and install? [y/N] ")
  if (!/^y(es)?$/i.test(answer.trim())) throw new UserError("nothing was written.")
}

/**
 * What `find` returns, after telling the user how to connect the board and waiting for them, if need be. It calls
 * `hint` with anything that may be keeping it from the board.
 */
export async function waitForBoard<Found>(
  { terminal }: FlashJob,
  find: (hint: (text: string) => void) => Promise<Found | undefined>,
  absence: string,
  instructions: string,
): Promise<Found> {
  const said = new Set<string>()
  for (let waitedMs = 0; ; waitedMs += WAIT_STEP_MS) {
    const hints: string[] = []
    const found = await find((text) => hints.push(text))
    if (found !== undefined) return found
    if (!terminal.attended || waitedMs >= WAIT_LIMIT_MS) {
      throw new UserError([`${absence}.`, ...hints, instructions].join("\n"))
    }
    for (const line of [`${instructions}\nWaiting for the board (Ctrl-C stops)...`, ...hints]) {
      if (!said.has(line)) terminal.say(line)
      said.add(line)
    }
    await sleep(WAIT_STEP_MS)
  }
}

/** The one board of those found. With several, only the user knows which is meant. */
export function onlyOne<Found>(found: Found[], flagFor: (board: Found) => string): Found | undefined {
  if (found.length <= 1) return found[0]
  throw new UserError(`${found.length} boards are connected. Choose one: ${found.map(flagFor).join(", or ")}`)
}
