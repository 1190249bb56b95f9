import { existsSync } from "node:fs"
import { join, posix } from "node:path"
import { UserError } from "../../sim/errors/user-error"
import { cacheFolder } from "../paths"
import { readUserFile, writeUserFile } from "../user-files"
import { BadImage } from "./bad-image"
import { download, downloadError } from "./download"
import { type Firmware, readFirmware } from "./firmware-image"
import type { Target } from "./target"
import type { Terminal } from "./terminal"

/** The last release of both devicescript-pico and devicescript-esp32. */
export const FIRMWARE_RELEASE = "v2.16.1"

/** The pinned release's file, on GitHub or in the folder that `POCKET_ARCADE_FIRMWARE_URL` names. */
export function firmwareUrl({ stock }: Target): string {
  const mirror = process.env.POCKET_ARCADE_FIRMWARE_URL
  return mirror
    ? `${mirror.replace(/\/$/, "")}/${posix.basename(stock.$fwUrl)}`
    : stock.$fwUrl.replace("/latest/download/", `/download/${FIRMWARE_RELEASE}/`)
}

/** From the user's file if there is one, else from the cache, else downloaded into the cache. */
export async function getFirmware(
  target: Target,
  file: string | undefined,
  terminal: Terminal,
): Promise<Firmware> {
  const url = firmwareUrl(target)
  if (file !== undefined) {
    const firmware = tryFirmware(readUserFile("firmware", file), target)
    if (firmware instanceof BadImage)
      throw new UserError(`${file} ${firmware.message}. The right file is ${url}`)
    return firmware
  }

  const cacheFile = join(cacheFolder(), "firmware", FIRMWARE_RELEASE, posix.basename(url))
  if (existsSync(cacheFile)) {
    const cached = tryFirmware(readUserFile("cached firmware", cacheFile), target)
    if (!(cached instanceof BadImage)) return cached
    terminal.say(`The cached firmware ${cached.message}.`)
  }
  terminal.say(`Downloading firmware ${FIRMWARE_RELEASE} for the ${target.stock.devName}...`)
  const bytes = await download(url, terminal)
  const firmware = tryFirmware(bytes, target)
  if (firmware instanceof BadImage) throw downloadError(`the download ${firmware.message}`, "Try again", url)
  writeUserFile(cacheFile, bytes)
  return firmware
}

function tryFirmware(bytes: Uint8Array, target: Target): Firmware | BadImage {
  try {
    return readFirmware(bytes, target)
  } catch (error) {
    if (error instanceof BadImage) return error
    throw error
  }
}
