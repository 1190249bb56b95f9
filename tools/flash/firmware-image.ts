import {
  type StockBoard,
  TOOLCHAIN_VERSION,
  loadCompiler,
  readStockHardware,
} from "../build/toolchain/upstream"
import { BadImage } from "./bad-image"
import { isEspImage, readEspImage } from "./esp-image"
import { canRun, versionOfFirmware } from "./runtime-version"
import type { Target } from "./target"
import { isUf2, readUf2, writeUf2 } from "./uf2"

/** A checked firmware: the flash from the target's `firmwareAddress` up to its `storeAddress`. */
export type Firmware = Buffer

/** Throws `BadImage` unless these bytes are a whole DeviceScript firmware for the target. */
export function readFirmware(bytes: Uint8Array, target: Target): Firmware {
  const file = Buffer.from(bytes)
  if (file.length === 0) throw new BadImage("is empty")
  if (target.format === "uf2" && isEspImage(file)) throw new BadImage("is for an ESP32, not an RP2040")
  if (target.format === "bin" && isUf2(file))
    throw new BadImage(`is a UF2 file, but the ${target.chip.name} needs a BIN`)
  const firmware = target.format === "uf2" ? readUf2(file, target) : readEspImage(file, target)

  const { errors, settings } = loadCompiler().decodeDcfg(
    firmware.subarray(target.configAddress - target.firmwareAddress),
  )
  const builtFor = errors.length ? undefined : stockBoardWithId(Number(settings.productId))
  if (!builtFor)
    throw new BadImage("is not DeviceScript's firmware for a stock board: it has no pin table of one")
  if (builtFor.id !== target.stock.id) {
    const hint =
      builtFor.id === "pico_w" && target.stock.id === "pico"
        ? " (a Pico W runs that one too, and --pico-w takes this one)"
        : ""
    throw new BadImage(`is for the ${builtFor.devName}, not the ${target.stock.devName}${hint}`)
  }
  checkRuntime(firmware, target)
  return firmware
}

function checkRuntime(firmware: Firmware, { format }: Target): void {
  const runtime = versionOfFirmware(firmware)
  // A BIN's own digest has shown that it is whole.
  if (!runtime && format === "uf2")
    throw new BadImage("is not DeviceScript's firmware, or not all of it: it has no VM")
  const [major, minor] = TOOLCHAIN_VERSION.split(".").map(Number)
  if (runtime && !canRun(runtime, { major, minor })) {
    throw new BadImage(
      `is DeviceScript ${runtime.major}.${runtime.minor}, and the program needs ${major}.${minor}`,
    )
  }
}

export function stockBoardWithId(productId: number): StockBoard | undefined {
  return Object.values(readStockHardware().boards).find((stock) => Number(stock.productId) === productId)
}

/** The one file that holds both a firmware and a store. */
export function bundleImage(firmware: Firmware, store: Uint8Array, target: Target): Uint8Array {
  return target.format === "uf2" ? writeUf2(firmware, store, target) : Buffer.concat([firmware, store])
}
