import { UserError } from "../../sim/errors/user-error"
import type { SerialPortInfo } from "../build/toolchain/upstream"
import { bundleImage, stockBoardWithId } from "./firmware-image"
import { type FlashJob, confirmErase, onlyOne, waitForBoard } from "./job"
import { DRIVE_INFO_FILE, copyToDrive, driveDevice, mountPoints, picoDrives } from "./pico-drive"
import { cannotList, listPorts } from "./ports"
import { canRun, readVersion, versionOfProgram } from "./runtime-version"
import { type SerialLink, openLink } from "./serial-link"
import { storeImage } from "./store-image"
import { kilobytes } from "./target"

const RASPBERRY_PI_VENDOR = "2e8a"
const DEVICESCRIPT_SERIAL_PREFIX = "JD"

const INSTALL_STEPS =
  "To install: unplug the Pico, hold its BOOTSEL button, and plug it in. It shows up as a drive named RPI-RP2."
const UPDATE_STEPS = "To update, keeping settings and scores: plug it in without BOOTSEL."
const OTHER_STEPS =
  "If it is not seen, try another cable (some only charge), or give --drive FOLDER or --port PORT."

/** How we find and reach a Pico. */
export interface PicoAccess {
  mountPoints(): string[]
  driveDevice?(): string | undefined
  listPorts(): Promise<SerialPortInfo[]>
  openLink(port: string): Promise<SerialLink | undefined>
}

type Connection = { drive: string } | { port: string }

/** Updates the program on a Pico that runs the firmware, and installs both on one that shows its drive. */
export async function flashPico(
  job: FlashJob,
  access: PicoAccess = { mountPoints, driveDevice, listPorts, openLink },
): Promise<void> {
  const { drive, port, erase } = job.options
  const installOnly = erase || drive !== undefined
  const find = async (hint: (text: string) => void): Promise<Connection | undefined> => {
    if (port !== undefined) return { port }
    const drives = picoDrives(drive === undefined ? access.mountPoints() : [drive])
    const device = drives.length ? undefined : access.driveDevice?.()
    if (device) {
      hint(
        `A Pico's drive is at ${device}. If it is not mounted, open it in a file manager, ` +
          `or run \`udisksctl mount -b ${device}\`.`,
      )
    }
    const listed = installOnly
      ? []
      : await access.listPorts().catch((error: Error) => (hint(cannotList(error)), []))
    const ports = listed.filter(runsDeviceScript)
    return onlyOne<Connection>(
      [...drives.map((drive) => ({ drive })), ...ports.map(({ path }) => ({ port: path }))],
      (found) => ("drive" in found ? `--drive ${found.drive}` : `--port ${found.port}`),
    )
  }
  const absence =
    drive === undefined
      ? "no Pico found"
      : `${drive} is not a Pico's drive: it has no ${DRIVE_INFO_FILE} that says RPI-RP2`
  const steps = [
    INSTALL_STEPS,
    ...(installOnly ? [] : [UPDATE_STEPS]),
    ...(drive === undefined ? [OTHER_STEPS] : []),
  ]
  const found = await waitForBoard(job, find, absence, steps.join("\n"))
  if ("drive" in found) await install(job, found.drive)
  else await update(job, found.port, access)
}

function runsDeviceScript({ vendorId, serialNumber }: SerialPortInfo): boolean {
  return (
    vendorId?.toLowerCase() === RASPBERRY_PI_VENDOR && !!serialNumber?.startsWith(DEVICESCRIPT_SERIAL_PREFIX)
  )
}

async function install(job: FlashJob, drive: string): Promise<void> {
  const { target, image, terminal } = job
  const bundle = bundleImage(await job.firmware(), await storeImage(image, target.storeBytes), target)
  await confirmErase(
    job,
    `Found a Pico at ${drive}. Installing erases the program on it, and any settings and high scores.\n` +
      "If it already runs Pocket Arcade, plug it in without BOOTSEL and flash again to keep them.",
  )
  terminal.say(`Copying the firmware and the program (${kilobytes(bundle.length)})...`)
  copyToDrive(drive, bundle)
  terminal.say("Done. The Pico restarts by itself.")
}

async function update(
  { target, image, terminal, options }: FlashJob,
  port: string,
  access: PicoAccess,
): Promise<void> {
  terminal.say(`Connecting to ${port}...`)
  const link = await access.openLink(port)
  if (!link) throw new UserError(`no DeviceScript firmware answers on ${port}.\n${INSTALL_STEPS}`)
  try {
    const running = stockBoardWithId(link.productId)
    if (running && JSON.stringify(running.pins) !== JSON.stringify(target.stock.pins)) {
      throw new UserError(
        `${port} has the firmware of the ${running.devName}, not the ${target.stock.devName}.`,
      )
    }
    if (!canRun(readVersion(link.runtimeVersion), versionOfProgram(image))) {
      throw new UserError(`the firmware on ${port} is too old for this program.\n${INSTALL_STEPS}`)
    }
    if (options.firmware !== undefined)
      terminal.say("It already has the firmware, so --firmware is not used.")
    terminal.say(`Sending the program (${kilobytes(image.length)})...`)
    await link.deploy(image)
    terminal.say("Done. Settings and high scores were kept.")
  } finally {
    await link.close()
  }
}
