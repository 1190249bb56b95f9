// An update reads the store off the chip, has the firmware's own code swap the program in it, and writes it
// back. DeviceScript's serial deploy would need 1,500,000 baud, which many boards' USB chips cannot reach.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { UserError } from "../../sim/user-error"
import { type Esptool, findEsptool, runEsptool } from "./esptool"
import { type FlashJob, confirmErase, onlyOne, waitForBoard } from "./job"
import { checkPort, listPorts } from "./ports"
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
  const command = await findEsptool(options.esptool)
  const firmware = await job.firmware()
  const findPort = async (): Promise<string | undefined> => {
    const likely = (await ports()).filter(({ vendorId = "" }) => USB_VENDORS.includes(vendorId.toLowerCase()))
    return onlyOne(likely, ({ path }) => `--port ${path}`)?.path
  }
  const port = options.port ?? (await waitForBoard(job, findPort, "no ESP32 found", CONNECT_STEPS))
  checkPort(port)
  const esptool = { command, target, port, baud: options.baud ?? DEFAULT_BAUD, terminal }

  const kept = options.erase ? undefined : await updatedStore(image, await readStore(esptool))
  if (!kept) {
    await confirmErase(
      job,
      options.erase
        ? `Installing afresh erases the program, settings and high scores on ${port}.`
        : `The board on ${port} has no Pocket Arcade settings to keep. Installing erases what is on it.`,
    )
  }
  const store = kept ?? (await storeImage(image, target.storeBytes))
  terminal.say(`Writing the firmware and the program to ${port}...`)
  await inScratchFolder((folder) => {
    // The store goes last, so that a bad link fails before the scores are touched.
    const parts = [
      { address: target.firmwareAddress, file: join(folder, "firmware.bin"), bytes: firmware },
      { address: target.storeAddress, file: join(folder, "store.bin"), bytes: store },
    ]
    for (const { file, bytes } of parts) writeFileSync(file, bytes)
    return runEsptool(esptool, ["write_flash", ...parts.flatMap(({ address, file }) => [hex(address), file])])
  })
  terminal.say(
    `Done.${kept ? " Settings and high scores were kept." : ""} If nothing starts, tap RESET (or EN).`,
  )
}

function readStore(esptool: Esptool): Promise<Uint8Array> {
  const { target, port, terminal } = esptool
  terminal.say(`Looking for settings and high scores on ${port}...`)
  return inScratchFolder(async (folder) => {
    const file = join(folder, "store.bin")
    // The chip stays in its bootloader, so that a board which needs BOOT held needs it only once.
    const args = ["--after", "no_reset", "read_flash", hex(target.storeAddress), hex(target.storeBytes), file]
    await runEsptool(esptool, args)
    const store = existsSync(file) ? readFileSync(file) : undefined
    if (store?.length === target.storeBytes) return store
    throw new UserError(
      `esptool did not read the settings from ${port}. Retry, or add --erase to do without them.`,
    )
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
