// An update reads the store off the chip, swaps the program in it with the firmware's own code, and writes it
// back. DeviceScript's serial deploy would need 1,500,000 baud, which many boards' USB chips cannot reach.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { UserError } from "../../sim/errors/user-error"
import { checkRevision } from "./chip-revision"
import { type Chip, type Esptool, EsptoolError, findEsptool, runEsptool, spelling } from "./esptool"
import { type FlashJob, confirmErase, onlyOne, waitForBoard } from "./job"
import { cannotList, checkPort, listPorts } from "./ports"
import { backupFile, needsRestoring, readBackup, removeBackup, writeBackup } from "./store-backup"
import { inspectStore } from "./store-contents"
import { storeImage, updatedStore } from "./store-image"
import { hex } from "./target"

const DEFAULT_BAUD = 460_800
/** Espressif itself, and the makers of the USB-serial chips on its boards: Silicon Labs, WCH and FTDI. */
const USB_VENDORS = ["303a", "10c4", "1a86", "0403"]
const CONNECT_STEPS =
  "Plug the board in; if it is not seen, do so with its BOOT button held, or try another cable (some only charge).\n" +
  "Or name its port, as in --port /dev/ttyUSB0 or --port COM3."

export async function flashEsp32(job: FlashJob, ports = listPorts): Promise<void> {
  const { target, image, options, terminal } = job
  const installed = await findEsptool(options.esptool)
  const firmware = await job.firmware()
  const findPort = async (hint: (text: string) => void): Promise<string | undefined> => {
    const listed = await ports().catch((error: Error) => (hint(cannotList(error)), []))
    const likely = listed.filter(({ vendorId = "" }) => USB_VENDORS.includes(vendorId.toLowerCase()))
    return onlyOne(likely, ({ path }) => `--port ${path}`)?.path
  }
  const port = options.port ?? (await waitForBoard(job, findPort, "no ESP32 found", CONNECT_STEPS))
  checkPort(port)
  const esptool = { ...installed, target, port, baud: options.baud ?? DEFAULT_BAUD, terminal }

  terminal.say(
    options.erase ? `Connecting to ${port}...` : `Looking for settings and high scores on ${port}...`,
  )
  // With nothing to keep, the read serves only to learn what the chip is.
  const { chip, onChip } = await readStore(
    esptool,
    options.erase ? target.chip.flashPageSize : target.storeBytes,
  )
  checkRevision(chip.revision, firmware, target)
  const update = options.erase ? undefined : await prepareUpdate(chip.mac, onChip, image)
  if (!update) {
    await confirmErase(
      job,
      options.erase
        ? `Installing afresh erases the program, settings and high scores on ${port}.`
        : `The board on ${port} has no Pocket Arcade settings to keep. Installing erases what is on it.`,
    )
  }
  const store = update?.store ?? (await storeImage(image, target.storeBytes))
  terminal.say(`Writing the firmware and the program to ${port}...`)
  try {
    removeBackup((await write(esptool, firmware, store)).mac)
  } catch (error) {
    if (!update || !(error instanceof UserError)) throw error
    throw new UserError(
      `${error.message}\nThe board's settings and high scores are safe in ${update.backup}. ` +
        "Flashing it again from this computer restores them.",
    )
  }
  terminal.say(["Done.", update?.outcome, "If nothing starts, tap RESET (or EN)."].filter(Boolean).join(" "))
}

interface Update {
  /** The new program, with the board's settings. */
  store: Uint8Array
  backup: string
  /** What to say of the settings once the write is verified. Nothing, if there were none. */
  outcome?: string
}

/** Backs the board's store up. Nothing, if neither it nor an earlier backup is worth keeping. */
async function prepareUpdate(
  mac: string,
  onChip: Uint8Array,
  image: Uint8Array,
): Promise<Update | undefined> {
  const backup = readBackup(mac, onChip.length)
  const restoring = backup !== undefined && needsRestoring(onChip, backup)
  const old = restoring ? backup : onChip
  const { hasProgram, records, lostRecords } = inspectStore(old)
  const store = hasProgram || records > 0 ? await updatedStore(image, old) : undefined
  if (!store) return undefined
  if (!restoring) writeBackup(mac, old)

  let outcome: string | undefined
  if (!hasProgram || lostRecords > 0) {
    outcome = "The board's store was damaged, so some settings and high scores may be old or missing."
  } else if (records > 0) {
    outcome = restoring
      ? "Settings and high scores were restored from the backup of the update that failed."
      : "Settings and high scores were kept."
  }
  return { store, backup: backupFile(mac), outcome }
}

/** Reads the start of the store, and leaves the chip in its bootloader. */
function readStore(esptool: Esptool, bytes: number): Promise<{ chip: Chip; onChip: Uint8Array }> {
  const { target, port, majorVersion } = esptool
  return inScratchFolder(async (folder) => {
    const file = join(folder, "store.bin")
    const chip = await runEsptool(esptool, [
      ...["--after", spelling("no-reset", majorVersion), spelling("read-flash", majorVersion)],
      ...[hex(target.storeAddress), hex(bytes), file],
    ])
    const onChip = existsSync(file) ? readFileSync(file) : undefined
    if (onChip?.length === bytes) return { chip, onChip }
    throw new UserError(
      `esptool did not read the settings from ${port}. Retry, or add --erase to do without them.`,
    )
  })
}

/** esptool succeeds only if the chip's digest of each part matches. */
function write(esptool: Esptool, firmware: Uint8Array, store: Uint8Array): Promise<Chip> {
  const { target, terminal, majorVersion } = esptool
  return inScratchFolder(async (folder) => {
    const args = [spelling("write-flash", majorVersion)]
    // The store goes last, so that a bad link fails before the scores are touched.
    for (const [address, name, bytes] of [
      [target.firmwareAddress, "firmware.bin", firmware],
      [target.storeAddress, "store.bin", store],
    ] as const) {
      writeFileSync(join(folder, name), bytes)
      args.push(hex(address), join(folder, name))
    }
    // esptool would reset the chip as it connects, and some boards would then need BOOT held again.
    const noReset = ["--before", spelling("no-reset", majorVersion), "--connect-attempts", "2"]
    try {
      return await runEsptool(esptool, [...noReset, ...args])
    } catch (error) {
      if (!(error instanceof EsptoolError) || error.connected) throw error
      terminal.say("The chip has left its bootloader. If it needed BOOT held, hold it again now...")
    }
    return runEsptool(esptool, args)
  })
}

async function inScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
