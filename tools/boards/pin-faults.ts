import type { Board, I2cDisplay, SpiDisplay } from "../../sim/board"
import type { Fault } from "./fault"
import {
  type Module,
  chipPins,
  exposedPins,
  findModule,
  firmwarePins,
  isRp2040,
  stockI2cPins,
} from "../build/stock-boards"

/** A Pico's SPI write returns with bytes still in flight; any slower, and they outlast a change of DC. */
const MIN_RP2040_SPI_MHZ = 8
/** The first ESP32's driver refuses more than this on pins routed through its GPIO matrix. */
const MAX_ESP32_SPI_MHZ = 26
const MAX_SPI_MHZ = 40

const CHIP_USES: Record<string, string> = {
  flash: "the flash memory",
  psram: "the PSRAM",
  usb: "USB",
  wifi: "the Wi-Fi chip",
}

interface Wire {
  path: string[]
  pin: number
}

/** What stops this wiring from working on its module's stock firmware. */
export function pinFaults(board: Board): Fault[] {
  const module = findModule(board.module)
  const wires = wiresOf(board)
  const free = [...exposedPins(module).keys()]
    .filter((pin) => !whyUnusable(module, pin, false) && !wires.some((wire) => wire.pin === pin))
    .sort((a, b) => a - b)
  const faults = wires.flatMap((wire): Fault[] => {
    const { path, pin } = wire
    const first = wires.find((other) => other.pin === pin) ?? wire
    const cause =
      whyUnusable(module, pin, path[2] === "sda" || path[2] === "scl") ??
      (first === wire ? undefined : `is already used by ${first.path.join(".")}`)
    return cause ? [{ path, cause: `GPIO ${pin} ${cause}`, fix: moveTo(free) }] : []
  })
  const { display } = board
  if (display.controller === "st7735") faults.push(...clockFaults(module, display))
  if (isRp2040(module)) {
    const controllerFaults =
      display.controller === "st7735"
        ? [...rp2040SpiFaults(display, free), ...rp2040PwmFaults(display, board.buzzer, free)]
        : rp2040I2cFaults(display, free)
    const isNew = ({ path }: Fault): boolean => !faults.some((fault) => fault.path.join() === path.join())
    faults.push(...controllerFaults.filter(isNew))
  }
  return faults
}

function wiresOf({ display, buttons, buzzer }: Board): Wire[] {
  const under = (parent: string[], pins: Record<string, number | undefined>): Wire[] =>
    Object.entries(pins).flatMap(([key, pin]) => (pin === undefined ? [] : { path: [...parent, key], pin }))
  return [
    ...under(["display", "pins"], display.pins),
    ...under(["buttons"], buttons),
    ...under([], { buzzer }),
  ]
}

function moveTo(free: number[]): string {
  return free.length
    ? `Move this wire to a free pin: ${free.join(", ")}`
    : "No other pin is free, so swap it with another wire or leave out an optional one"
}

function whyUnusable(module: Module, pin: number, forI2c: boolean): string | undefined {
  const { chip, stock } = module
  const has = (pinFunction: string): boolean => chipPins(chip, pinFunction).includes(pin)
  const chipUse = Object.keys(CHIP_USES).find(has)
  const firmwareUse = firmwarePins(module).get(pin)
  if (!Object.keys(chip.pins).some(has)) return `does not exist on the ${chip.name}`
  if (chipUse) return `is reserved for ${CHIP_USES[chipUse]}`
  if (firmwareUse) return `is reserved for the firmware's ${firmwareUse}`
  if (has("input") && !has("io")) return "is input-only, and has no pull-up for a button"
  // A C3's strapping pins must be high at power-on, which is where an I2C bus rests.
  if (has("boot") && !(forI2c && chip.id === "esp32c3")) {
    return "is reserved as a strapping pin: its level at power-on decides whether the chip starts"
  }
  if (stockI2cPins(module).includes(pin)) {
    return forI2c ? undefined : `is reserved for I2C by the firmware of the ${stock.devName}`
  }
  if (!exposedPins(module).has(pin)) {
    return has("bootUart")
      ? "is reserved for the serial port that flashes the chip"
      : `is not offered by the firmware of the ${stock.devName}`
  }
  return undefined
}

function clockFaults(module: Module, { mhz }: SpiDisplay): Fault[] {
  const path = ["display", "mhz"]
  const most = module.chip.id === "esp32" ? MAX_ESP32_SPI_MHZ : MAX_SPI_MHZ
  if (mhz > most) {
    const cause = `${mhz} MHz is too fast for this panel on the ${module.chip.name}`
    return [{ path, cause, fix: `Write ${most} or less` }]
  }
  if (isRp2040(module) && mhz < MIN_RP2040_SPI_MHZ) {
    const cause = `at ${mhz} MHz an RP2040 changes DC while bytes are still being sent, which garbles the picture`
    return [{ path, cause, fix: `Write ${MIN_RP2040_SPI_MHZ} or more` }]
  }
  return []
}

/** A signal of an RP2040 controller, and the pins that can carry it. */
interface Signal {
  key: string
  pin: number
  fits(pin: number): boolean
}

function rp2040SpiFaults({ pins }: SpiDisplay, free: number[]): Fault[] {
  const sck = { key: "sck", pin: pins.sck, fits: (pin: number) => pin % 4 === 2 }
  const mosi = { key: "mosi", pin: pins.mosi, fits: (pin: number) => pin % 4 === 3 }
  return busFaults([sck, mosi], (pin) => `SPI${(pin >> 3) & 1}`, free)
}

function rp2040I2cFaults({ pins }: I2cDisplay, free: number[]): Fault[] {
  const sda = { key: "sda", pin: pins.sda, fits: (pin: number) => pin % 2 === 0 }
  const scl = { key: "scl", pin: pins.scl, fits: (pin: number) => pin % 2 === 1 }
  return busFaults([sda, scl], (pin) => `I2C${(pin >> 1) & 1}`, free)
}

function busFaults(
  signals: [Signal, Signal],
  controllerOf: (pin: number) => string,
  free: number[],
): Fault[] {
  const [first, second] = signals
  const fault = ({ key }: Signal, cause: string, fix: string): Fault => ({
    path: ["display", "pins", key],
    cause,
    fix,
  })
  const choices = (signal: Signal): string => {
    const other = signal === first ? second : first
    const matches = (pin: number): boolean =>
      !other.fits(other.pin) || controllerOf(pin) === controllerOf(other.pin)
    const pins = free.filter((pin) => signal.fits(pin) && matches(pin))
    return pins.length
      ? `Move ${signal.key} to one of: ${pins.join(", ")}`
      : `No free pin can be ${signal.key.toUpperCase()}: free one that the RP2040's pinout marks so`
  }
  const misfits = signals.filter(({ pin, fits }) => !fits(pin))
  if (misfits.length) {
    const swapped = first.fits(second.pin) && second.fits(first.pin)
    return misfits.map((signal) =>
      fault(
        signal,
        `GPIO ${signal.pin} cannot be ${signal.key.toUpperCase()} on an RP2040`,
        swapped ? `Swap ${first.key} and ${second.key}, in the file and on the board` : choices(signal),
      ),
    )
  }
  const [firstController, secondController] = signals.map(({ pin }) => controllerOf(pin))
  if (firstController === secondController) return []
  const cause = `GPIO ${second.pin} belongs to ${secondController}, but ${first.key} (GPIO ${first.pin}) to ${firstController}`
  return [fault(second, cause, choices(second))]
}

function rp2040PwmFaults(
  { pins: { backlight } }: SpiDisplay,
  buzzer: number | undefined,
  free: number[],
): Fault[] {
  const slice = (pin: number): number => (pin >> 1) & 7
  if (buzzer === undefined || backlight === undefined || slice(buzzer) !== slice(backlight)) return []
  const cause = `GPIO ${buzzer} shares PWM slice ${slice(buzzer)} with the backlight (GPIO ${backlight}), so each note would change the brightness`
  return [{ path: ["buzzer"], cause, fix: moveTo(free.filter((pin) => slice(pin) !== slice(backlight))) }]
}
