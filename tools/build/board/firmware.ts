// What a module's stock firmware is like, for the program that has to suit it and for the simulator's model.
import { type Board, isColour, isSpi, isTft } from "../../../sim/handheld/board"
import { type FirmwareInfo, isEsp32 } from "../../../sim/firmware/firmware"
import { UserError } from "../../../sim/errors/user-error"
import { HEAP_BYTES } from "../../../sim/vm/layout"
import { exposedPins, findModule, firmwarePins } from "./stock-boards"

const ESP32_S2_HEAP_BYTES = 40 * 1024
const TFT_NO_OP = 0x00
const OLED_NO_OP = 0xe3
/** Twice what the model of an ESP32 takes to be the shortest transfer that its VM waits for. */
const ESP32_TURN_MICROS = 200
/** An ESP32 polls fewer bytes than this, and does not wait for them. */
const ESP32_FEWEST_DMA_BYTES = 5
/** An RP2040's SPI controllers receive on every fourth pin. */
const RP2040_SPI_PINS = 4
const NO_PIN = -1

export function firmwareInfo({ module }: Board): FirmwareInfo {
  const { stock, chip } = findModule(module)
  return {
    chip: chip.id,
    heapBytes: chip.id === "esp32s2" ? ESP32_S2_HEAP_BYTES : HEAP_BYTES,
    hasLogPin: "log" in stock,
  }
}

export const hasSmallHeap = (board: Board): boolean => firmwareInfo(board).heapBytes < HEAP_BYTES

export function checkHeap(board: Board): void {
  if (!isColour(board) || !hasSmallHeap(board)) return
  const { heapBytes } = firmwareInfo(board)
  throw new UserError(
    `${board.name} cannot fit: the ${findModule(board.module).chip.name} has a heap of ${heapBytes / 1024} KB, ` +
      `and the 160×128 colour layout needs ${HEAP_BYTES / 1024} KB. Use an OLED, or a module with another chip.`,
  )
}

/** The firmware's part of the module that `src/hardware/wiring.d.ts` declares. */
export function firmwareSource(board: Board): string {
  const info = firmwareInfo(board)
  const pin = isEsp32(info) ? NO_PIN : spareReceivePin(board)
  return `export const IS_ESP32: boolean = ${isEsp32(info)}
export const HAS_IDLE_BUS: boolean = ${!isSpi(board.display) && pin !== undefined}
export const IDLE_BUS_PIN: number = ${pin ?? NO_PIN}
export const NO_OP_COMMAND: number = ${isTft(board.display) ? TFT_NO_OP : OLED_NO_OP}
export const TURN_BYTES: number = ${turnBytes(board, info)}`
}

function turnBytes({ display }: Board, info: FirmwareInfo): number {
  if (!isEsp32(info)) return 1
  return Math.max(
    ESP32_FEWEST_DMA_BYTES,
    isSpi(display) ? Math.ceil((ESP32_TURN_MICROS * display.mhz) / 8) : 0,
  )
}

/** A Pico's firmware chooses its SPI controller by a pin. This one stays an input, so a button may share it. */
function spareReceivePin({ module, display, buttons, buzzer }: Board): number | undefined {
  const found = findModule(module)
  const taken = [...Object.values(display.pins), buzzer, ...firmwarePins(found).keys()]
  return [...Object.values(buttons), ...exposedPins(found).keys()].find(
    (pin) => pin % RP2040_SPI_PINS === 0 && !taken.includes(pin),
  )
}
