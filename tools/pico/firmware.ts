import { readFileSync } from "node:fs"
import { UserError } from "../../sim/errors/user-error"
import { ERASED_BYTE, storeImage } from "../flash/store-image"
import { BOOT_ROM_BYTES, FLASH_ADDRESS, FLASH_BYTES } from "./memory"

const STORE_OFFSET = 0xe0000
const STORE_BYTES = 128 << 10

const UF2_BLOCK_BYTES = 512
const UF2_MAGIC = 0x0a324655
const UF2_HEADER_BYTES = 32

const FILES = {
  PICO_FIRMWARE: "DeviceScript's Pico firmware v2.16.0 (devicescript-rp2040-pico.uf2)",
  PICO_BOOTROM: "the RP2040's boot ROM (a 16 KB binary, or demo/bootrom.ts from rp2040js's repository)",
}

/** The two things that the emulator needs and this repository does not hold. */
export interface PicoFiles {
  bootRom: Uint8Array
  /** The firmware's UF2 file. */
  firmware: Uint8Array
}

export function readPicoFiles(environment: NodeJS.ProcessEnv = process.env): PicoFiles {
  const missing = Object.entries(FILES).filter(([name]) => !environment[name])
  if (missing.length > 0) {
    const lines = missing.map(([name, what]) => `\n  set ${name} to the path of ${what}`)
    throw new UserError(`the emulated Pico needs files that are not in this repository:${lines.join("")}`)
  }
  const read = (name: keyof typeof FILES, check: (bytes: Buffer) => Uint8Array): Uint8Array => {
    try {
      return check(readFileSync(environment[name] ?? ""))
    } catch (error) {
      throw new UserError(`${name} should name ${FILES[name]}: ${(error as Error).message}`)
    }
  }
  return {
    bootRom: read("PICO_BOOTROM", parseBootRom),
    firmware: read("PICO_FIRMWARE", (uf2) => flashFromUf2(uf2) && uf2),
  }
}

function parseBootRom(file: Buffer): Uint8Array {
  const words = file.toString("latin1").match(/\b0x[0-9a-f]{8}\b/gi)
  const rom = words ? new Uint8Array(Uint32Array.from(words, Number).buffer) : file
  if (rom.length !== BOOT_ROM_BYTES) throw new UserError(`it holds ${rom.length} bytes`)
  return rom
}

/** A new Pico's flash after this file has been dragged onto it. */
export function flashFromUf2(uf2: Uint8Array): Uint8Array {
  if (uf2.length === 0 || uf2.length % UF2_BLOCK_BYTES !== 0)
    throw new UserError("it is not a whole UF2 file")
  const flash = new Uint8Array(FLASH_BYTES).fill(ERASED_BYTE)
  const view = new DataView(uf2.buffer, uf2.byteOffset, uf2.length)
  for (let at = 0; at < uf2.length; at += UF2_BLOCK_BYTES) {
    const offset = view.getUint32(at + 12, true) - FLASH_ADDRESS
    const size = view.getUint32(at + 16, true)
    if (view.getUint32(at, true) !== UF2_MAGIC || offset < 0 || offset + size > FLASH_BYTES)
      throw new UserError("it is not a UF2 file for a Pico")
    flash.set(uf2.subarray(at + UF2_HEADER_BYTES, at + UF2_HEADER_BYTES + size), offset)
  }
  return flash
}

/** A Pico's flash with the firmware and a compiled program on it. */
export async function flashWithProgram(firmware: Uint8Array, image: Uint8Array): Promise<Uint8Array> {
  const flash = flashFromUf2(firmware)
  flash.set(await storeImage(image, STORE_BYTES), STORE_OFFSET)
  return flash
}
