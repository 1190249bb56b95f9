import type { Board } from "../../sim/handheld/board"
import { UserError } from "../../sim/errors/user-error"
import { type Module, findModule, isRp2040 } from "../build/board/stock-boards"

const RP2040_FLASH_START = 0x1000_0000

/** A module, and where things lie in its flash. */
export interface Target extends Module {
  format: "uf2" | "bin"
  /** Where the firmware's file starts. */
  firmwareAddress: number
  /** Where the firmware keeps its name and its pin table. */
  configAddress: number
  /** Where the firmware keeps the program, the settings and the scores. */
  storeAddress: number
  storeBytes: number
}

/** `picoW` is for a Pico's wiring with a Pico W in its place: the program is the same, the firmware is not. */
export function targetOf(board: Pick<Board, "module" | "name" | "isBareRp2040">, picoW = false): Target {
  if (picoW && (board.isBareRp2040 || (board.module !== "pico" && board.module !== "pico_w"))) {
    throw new UserError(`--pico-w is for boards built on a Pico, and ${board.name} is not one`)
  }
  const module = findModule(picoW ? "pico_w" : board.module)
  const { chip } = module
  return {
    ...module,
    format: isRp2040(module) ? "uf2" : "bin",
    firmwareAddress: Number(chip.binFlashOffset ?? RP2040_FLASH_START),
    configAddress: Number(chip.dcfgOffset),
    storeAddress: Number(chip.fstorOffset),
    storeBytes: chip.fstorPages * chip.flashPageSize,
  }
}

export function hex(address: number): string {
  return `0x${address.toString(16)}`
}

export function kilobytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024)} KB`
}
