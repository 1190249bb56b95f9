import { type Board, type SpiDisplay, isSpi, isTft } from "../../sim/handheld/board"
import { CONTROLLERS } from "../../sim/panels/controllers"
import {
  type Module,
  bareChipPins,
  chipPins,
  exposedPins,
  findModule,
  firmwarePins,
  isRp2040,
  moduleNames,
  stockI2cPins,
} from "../build/board/stock-boards"
import { type Fault, moveTo } from "./fault"
import { rp2040Faults } from "./rp2040-faults"
import { BARE_RP2040 } from "./schema"
import { isStrappingPin, strappingFault, strappingWarning } from "./strapping"
import { type Wire, wiresOf } from "./wires"

/** A Pico's SPI write returns with bytes still in flight; any slower, and they outlast a change of DC. */
const MIN_RP2040_TFT_MHZ = 8
const MIN_RP2040_OLED_MHZ = 4
/** The first ESP32's driver refuses more than this on pins routed through its GPIO matrix. */
const MAX_ESP32_SPI_MHZ = 26

const CHIP_USES: Record<string, string> = {
  flash: "the flash memory",
  usb: "USB",
  wifi: "the Wi-Fi chip",
}

/** What stops this wiring from working on its module's stock firmware. */
export function pinFaults(board: Board): Fault[] {
  const module = findModule(board.module)
  const wires = wiresOf(board)
  const free = [...exposedPins(module).keys(), ...(board.isBareRp2040 ? bareChipPins(module) : [])]
    .filter((pin) => !wires.some((wire) => wire.pin === pin) && !isStrappingPin(module, pin))
    .filter((pin) => !whyUnusable(module, { path: [], pin, use: "panel" }))
    .sort((a, b) => a - b)
  const faults = wires.flatMap((wire): Fault[] => {
    const { path, pin } = wire
    const first = wires.find((other) => other.pin === pin) ?? wire
    const unusable = whyUnusable(module, wire)
    const cause = unusable ?? (first === wire ? undefined : `is already used by ${first.path.join(".")}`)
    const fix = moveTo(free) + (unusable ? orBareFirmware(module, wire) : "")
    return cause ? [{ path, cause: `GPIO ${pin} ${cause}`, fix }] : []
  })
  if (isSpi(board.display)) faults.push(...clockFaults(module, board.display), ...modeFaults(board.display))
  if (isRp2040(module)) {
    const isNew = ({ path }: Fault): boolean => !faults.some((fault) => fault.path.join() === path.join())
    faults.push(...rp2040Faults(board, free).filter(isNew))
  }
  return faults
}

/** Pins that can work, and what to watch for on each. */
export function pinWarnings(board: Board): string[] {
  const module = findModule(board.module)
  return wiresOf(board).flatMap((wire) => {
    const warning = isPsramPin(module, wire.pin)
      ? "is free on a WROOM module. A WROVER or a PICO-D4 has memory on it, and may then crash"
      : (strappingWarning(module, wire) ?? headerWarning(board, wire))
    return warning ? `${wire.path.join(".")}: GPIO ${wire.pin} ${warning}.` : []
  })
}

/** A Pico has pins of these numbers on its header too, which makes them an easy mistake. */
function headerWarning({ module, isBareRp2040 }: Board, { pin }: Wire): string | undefined {
  const found = findModule(module)
  if (isBareRp2040 || !bareChipPins(found).includes(pin)) return undefined
  return (
    `is not on the header of the ${found.stock.devName}. Write the GPIO's number, not its place on the header; ` +
    `or, for a board that is built on the chip itself, "module": "${BARE_RP2040}"`
  )
}

function isPsramPin({ chip }: Module, pin: number): boolean {
  return chipPins(chip, "psram").includes(pin)
}

/** A soldered wire cannot move, but the chip's plain firmware may leave its pin alone. */
function orBareFirmware({ chip }: Module, wire: Wire): string {
  const bare = `${chip.id}_bare`
  const isWayOut = moduleNames().includes(bare) && !whyUnusable(findModule(bare), wire)
  return isWayOut ? `. If it is soldered, write "module": "${bare}", whose firmware leaves it free` : ""
}

function whyUnusable(module: Module, wire: Wire): string | undefined {
  const { chip, stock } = module
  const { pin } = wire
  const has = (pinFunction: string): boolean => chipPins(chip, pinFunction).includes(pin)
  const chipUse = Object.keys(CHIP_USES).find(has)
  const firmwareUse = firmwarePins(module).get(pin)
  if (!Object.keys(chip.pins).some(has)) return `does not exist on the ${chip.name}`
  if (chipUse) return `is reserved for ${CHIP_USES[chipUse]}`
  if (firmwareUse) return `is reserved for the firmware's ${firmwareUse}`
  if (has("input") && !has("io")) return "is input-only, and has no pull-up or pull-down for a button"
  if (stockI2cPins(module).includes(pin)) {
    return wire.use === "i2c" ? undefined : `is reserved for I2C by the firmware of the ${stock.devName}`
  }
  // The build adds these to the pins that the firmware offers.
  if (isStrappingPin(module, pin) || isPsramPin(module, pin)) return strappingFault(module, wire)
  if (bareChipPins(module).includes(pin)) return undefined
  if (!exposedPins(module).has(pin)) {
    return has("bootUart")
      ? "is reserved for the serial port that flashes the chip"
      : `is not offered by the firmware of the ${stock.devName}`
  }
  return undefined
}

function modeFaults({ spiMode, pins }: SpiDisplay): Fault[] {
  if (spiMode !== 3 || pins.cs !== undefined || pins.reset !== undefined) return []
  const cause = "with neither cs nor reset, the panel takes the clock's first rise in mode 3 for a bit"
  return [{ path: ["display", "spiMode"], cause, fix: "Wire one of them, or write 0" }]
}

function clockFaults(module: Module, display: SpiDisplay): Fault[] {
  const { mhz } = display
  const path = ["display", "mhz"]
  const least = isTft(display) ? MIN_RP2040_TFT_MHZ : MIN_RP2040_OLED_MHZ
  const { maxMhz } = CONTROLLERS[display.controller]
  const most = module.chip.id === "esp32" ? Math.min(maxMhz, MAX_ESP32_SPI_MHZ) : maxMhz
  if (mhz > most) {
    const cause = `${mhz} MHz is too fast for this panel on the ${module.chip.name}`
    return [{ path, cause, fix: `Write ${most} or less` }]
  }
  if (isRp2040(module) && mhz < least) {
    const cause = `at ${mhz} MHz an RP2040 changes DC while bytes are still being sent, which garbles the picture`
    return [{ path, cause, fix: `Write ${least} or more` }]
  }
  return []
}
