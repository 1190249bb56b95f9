import { extname, join } from "node:path"
import type { Board } from "../../sim/handheld/board"
import { UserError } from "../../sim/errors/user-error"
import { loadBoard } from "../boards/load"
import { notesOn } from "../boards/notes"
import { pinFaults } from "../boards/pin-faults"
import { buildProgram } from "../build/program"
import { checkOutputs } from "../outputs"
import { writeUserFile } from "../user-files"
import { describeRevisions } from "./chip-revision"
import { revisionRange } from "./esp-image"
import { findEsptool, spelling } from "./esptool"
import { getFirmware } from "./firmware"
import { bundleImage } from "./firmware-image"
import { flashEsp32 } from "./flash-esp32"
import { flashPico } from "./flash-pico"
import type { FlashJob, FlashOptions } from "./job"
import { storeImage } from "./store-image"
import { type Target, hex, kilobytes, targetOf } from "./target"
import { type Terminal, standardTerminal } from "./terminal"

export interface BundleOptions extends Pick<FlashOptions, "firmware" | "picoW"> {
  out?: string
}

export async function flash(
  boardName: string,
  options: FlashOptions,
  terminal = standardTerminal,
): Promise<void> {
  const board = loadBoard(boardName)
  const target = targetOf(board, options.picoW)
  const isPico = target.format === "uf2"
  const misplaced = (isPico ? (["baud", "esptool"] as const) : (["drive"] as const)).find(
    (key) => key in options,
  )
  if (misplaced)
    throw new UserError(`--${misplaced} is not for the ${target.chip.name} of ${board.name}; leave it out`)
  if (isPico && options.erase && options.port !== undefined) {
    throw new UserError(
      "a Pico is erased through its drive, not its port: leave out --port, and hold BOOTSEL",
    )
  }
  const job = await prepare(board, target, options, terminal)
  await (isPico ? flashPico(job) : flashEsp32(job))
}

export async function bundle(
  boardName: string,
  options: BundleOptions,
  terminal = standardTerminal,
): Promise<void> {
  const board = loadBoard(boardName)
  const target = targetOf(board, options.picoW)
  const file =
    options.out ?? join("dist", "bundles", `${board.name}${options.picoW ? "-w" : ""}.${target.format}`)
  // This also keeps a typing mistake from overwriting a board file.
  if (extname(file).toLowerCase() !== `.${target.format}`) {
    throw new UserError(
      `--out ${file}: the bundle for ${board.name} is a .${target.format} file, so end its name that way`,
    )
  }
  checkOutputs({ "--out": file }, { "--firmware": options.firmware })
  const { image, firmware } = await prepare(board, target, options, terminal)
  const stock = await firmware()
  const bytes = bundleImage(stock, await storeImage(image, target.storeBytes), target)
  writeUserFile(file, bytes)

  terminal.say(`Wrote ${file} (${kilobytes(bytes.length)}) for the ${target.stock.devName}.`)
  terminal.say(
    target.format === "uf2"
      ? "Hold BOOTSEL while plugging the board in, then drag the file onto the RPI-RP2 drive."
      : `Write it at ${hex(target.firmwareAddress)}: ${await esptoolCommandFor(target)}`,
  )
  if (target.format === "bin") {
    terminal.say(`It starts on chip revisions ${describeRevisions(revisionRange(stock, target))}.`)
  }
  terminal.say("Writing it erases the board's settings and high scores. `pocket-arcade flash` keeps them.")
}

/** As the installed esptool wants it typed, or else the current one. */
async function esptoolCommandFor({ chip, firmwareAddress }: Target): Promise<string> {
  const installed = await findEsptool(undefined).catch(() => undefined)
  const write = spelling("write-flash", installed?.majorVersion)
  return `${installed?.command.join(" ") ?? "esptool"} --chip ${chip.id} ${write} ${hex(firmwareAddress)} FILE`
}

async function prepare(
  board: Board,
  target: Target,
  options: FlashOptions,
  terminal: Terminal,
): Promise<FlashJob> {
  const asFlashed = { ...board, module: target.stock.id }
  const [clash] = options.picoW ? pinFaults(asFlashed) : []
  if (clash) throw new UserError(`--pico-w does not suit ${board.name}: ${clash.cause}`)
  for (const note of notesOn(asFlashed)) terminal.say(note)
  // The user's own file is checked first, so that a wrong one is named before they wait for anything.
  const own =
    options.firmware === undefined ? undefined : await getFirmware(target, options.firmware, terminal)
  terminal.say(`Building ${board.name}...`)
  const { image } = await buildProgram({ board })
  const firmware: FlashJob["firmware"] = async () => own ?? getFirmware(target, undefined, terminal)
  return { target, image, options, terminal, firmware }
}
