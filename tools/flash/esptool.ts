// Finds and runs Espressif's flasher, and turns its failures into advice.
import { spawn } from "node:child_process"
import { stripVTControlCharacters } from "node:util"
import { UserError } from "../../sim/errors/user-error"
import { revisionIn } from "./chip-revision"
import { portError } from "./ports"
import type { Target } from "./target"
import type { Terminal } from "./terminal"

/** A rate that works with every USB-serial chip and host. */
const SAFE_BAUD = 115_200
const OLDEST_VERSION = { major: 4, minor: 5 }
/** From this version on, commands are spelt `write-flash`, and `write_flash` is deprecated. */
const FIRST_HYPHENATED_MAJOR = 5
const USUAL_COMMANDS = [
  ["esptool"],
  ["esptool.py"],
  ...["python3", "python", "py"].map((python) => [python, "-m", "esptool"]),
]
const INSTALL_REMEDY =
  "Run `pip install --upgrade esptool` (or `pipx install esptool`), or give its path with --esptool FILE."
const REPORT_LINES = 6

export interface InstalledEsptool {
  command: string[]
  majorVersion: number
}

export interface Esptool extends InstalledEsptool {
  target: Target
  port: string
  baud: number
  terminal: Terminal
}

export interface Chip {
  /** Tells it from any other, on whichever port. */
  mac: string
  /** In hundredths, if esptool names it. */
  revision?: number
}

interface Outcome {
  succeeded: boolean
  output: string
}

/** A run that failed. Unless it `connected`, it changed nothing on the chip. */
export class EsptoolError extends UserError {
  constructor(
    message: string,
    readonly connected: boolean,
  ) {
    super(message)
  }
}

/** A command or a reset mode, such as `write-flash`, as that version spells it. */
export function spelling(word: string, majorVersion = FIRST_HYPHENATED_MAJOR): string {
  return majorVersion >= FIRST_HYPHENATED_MAJOR ? word : word.replaceAll("-", "_")
}

/** A recent enough esptool: the user's, or the first of the usual ones. */
export async function findEsptool(chosen: string | undefined): Promise<InstalledEsptool> {
  let tooOld: string | undefined
  for (const command of chosen === undefined ? USUAL_COMMANDS : [[chosen]]) {
    const { succeeded, output } = await run([...command, "version"], () => {})
    const [version, major, minor] = (succeeded && /(\d+)\.(\d+)/.exec(output)) || []
    if (!version) continue
    if ((Number(major) - OLDEST_VERSION.major || Number(minor) - OLDEST_VERSION.minor) >= 0)
      return { command, majorVersion: Number(major) }
    tooOld = version
  }
  const cause = tooOld
    ? `esptool ${tooOld} is too old: ${OLDEST_VERSION.major}.${OLDEST_VERSION.minor} or later is needed`
    : `an ESP32 is flashed by Espressif's esptool, and ${chosen === undefined ? "it is not installed" : `${chosen} does not run as one`}`
  throw new UserError(`${cause}. ${INSTALL_REMEDY}`)
}

export async function runEsptool(esptool: Esptool, args: string[]): Promise<Chip> {
  const { command, target, port, baud, terminal } = esptool
  const connection = ["--chip", target.chip.id, "--port", port, "--baud", String(baud)]
  const { succeeded, output } = await run([...command, ...connection, ...args], (text) => {
    const percent = text.match(/[\d.]+ ?%/g)?.at(-1)
    if (percent) terminal.progress(percent)
  })
  terminal.progress("")
  const [, mac] = /^MAC: +([\da-f:]+)/im.exec(output) ?? []
  if (succeeded && mac) return { mac, revision: revisionIn(output) }
  throw new EsptoolError(explain(esptool, output).message, mac !== undefined)
}

function explain({ target, port, baud }: Esptool, output: string): UserError {
  const [, actualChip] = /This chip is (ESP[\w-]+)/.exec(output) ?? []
  if (actualChip) {
    return new UserError(
      `the chip on ${port} is an ${actualChip}, but this board is built on an ${target.chip.name}. ` +
        "Choose a board for that chip: `pocket-arcade boards` lists them.",
    )
  }
  if (/Lost connection/.test(output)) {
    return new UserError(`the link to ${port} was lost. Plug the board in again and retry.`)
  }
  const notOpened = /could not open/i.test(output) && portError(port, output)
  if (notOpened) return notOpened
  if (/Failed to connect/.test(output)) {
    return new UserError(
      `the board on ${port} does not answer. Hold its BOOT button, tap RESET (or EN), and retry with BOOT ` +
        "still held, since each connection may reset the chip. Let go once the writing shows its progress.",
    )
  }
  const lastLines = output
    .trim()
    .split(/[\r\n]+/)
    .slice(-REPORT_LINES)
    .join("\n  ")
  // It connects slowly and then speeds up, so a link that garbles only after that is too fast.
  const garbled =
    /Failed to set baud|Changing baud[^]*(packet|serial data|corrupt|stopped responding|digest|verify flash chip)/i
  if (baud > SAFE_BAUD && garbled.test(output)) {
    return new UserError(
      `the link to ${port} broke at ${baud} baud. Retry with --baud ${SAFE_BAUD}. esptool said:\n  ${lastLines}`,
    )
  }
  return new UserError(`esptool failed. Plug the board in again and retry. It said:\n  ${lastLines}`)
}

/** Runs without a shell, so that paths stay text. A program that cannot start has simply failed. */
function run([program, ...args]: string[], onOutput: (text: string) => void): Promise<Outcome> {
  return new Promise((resolve) => {
    let output = ""
    // Python would hold back its progress from a pipe.
    const env = { ...process.env, PYTHONUNBUFFERED: "1" }
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], env })
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output += text
        onOutput(text)
      })
    }
    child.on("error", ({ message }) => resolve({ succeeded: false, output: message }))
    child.on("close", (status) =>
      resolve({ succeeded: status === 0, output: stripVTControlCharacters(output) }),
    )
  })
}
