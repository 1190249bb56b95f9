import { existsSync } from "node:fs"
import { join, posix } from "node:path"
import { UserError } from "../../sim/errors/user-error"
import { cacheFolder } from "../paths"
import { readUserFile, writeUserFile } from "../user-files"
import { BadImage } from "./bad-image"
import { type Firmware, readFirmware } from "./firmware-image"
import { type Target, kilobytes } from "./target"
import type { Terminal } from "./terminal"

/** The last release of both devicescript-pico and devicescript-esp32. */
export const FIRMWARE_RELEASE = "v2.16.1"
const SILENCE_LIMIT_MS = 30_000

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

async function download(url: string, terminal: Terminal): Promise<Uint8Array> {
  const abort = new AbortController()
  const watchdog = setTimeout(() => abort.abort(new Error("timed out")), SILENCE_LIMIT_MS)
  try {
    const response = await fetch(url, { signal: abort.signal }).catch((error: Error) => {
      const cause = error.cause as NodeJS.ErrnoException | undefined
      const reason = cause?.code ?? cause?.message ?? error.message
      throw downloadError(`cannot reach the firmware's server (${reason})`, "Check the network", url)
    })
    if (!response.ok || !response.body) {
      await response.body?.cancel()
      throw downloadError(`the firmware's server answered ${response.status}`, "Try again later", url)
    }
    const chunks: Uint8Array[] = []
    let received = 0
    try {
      for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
        watchdog.refresh()
        chunks.push(chunk)
        received += chunk.length
        terminal.progress(kilobytes(received))
      }
    } catch {
      throw downloadError(`the download was cut off after ${kilobytes(received)}`, "Try again", url)
    }
    return Buffer.concat(chunks)
  } finally {
    clearTimeout(watchdog)
    terminal.progress("")
  }
}

function downloadError(cause: string, remedy: string, url: string): UserError {
  return new UserError(`${cause}. ${remedy}, or fetch ${url} some other way and pass it as --firmware FILE.`)
}
