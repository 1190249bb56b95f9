import type { Board } from "../../sim/handheld/board"
import { bareChipPins, exposedPins, findModule, isRp2040, stockI2cPins } from "../build/board/stock-boards"
import { wiresOf } from "./wires"

export interface HeaderPin {
  /** What is printed beside it. */
  label: string
  gpio?: number
  /** Its number on the header, on modules whose pins have one. */
  place?: number
}

/** A module's two rows of pins, from the top, seen from the side that has the chip. */
export interface Header {
  left: HeaderPin[]
  right: HeaderPin[]
  /** Missing when we do not know the module's layout, and its pins are just listed in order. */
  usb?: "top" | "bottom"
}

/** A row of pins, in which a bare number is a GPIO. */
function row(prefix: string, pins: string): HeaderPin[] {
  return pins
    .split(" ")
    .map((pin) => (/^\d+$/.test(pin) ? { label: prefix + pin, gpio: Number(pin) } : { label: pin }))
}

const PICO_PIN_COUNT = 40
const PICO: Header = {
  usb: "top",
  left: row("GP", "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15").map((pin, i) => ({
    ...pin,
    place: i + 1,
  })),
  right: row("GP", "VBUS VSYS GND 3V3_EN 3V3 VREF 28 GND 27 26 RUN 22 GND 21 20 19 18 GND 17 16").map(
    (pin, i) => ({ ...pin, place: PICO_PIN_COUNT - i }),
  ),
}

const HEADERS: Record<string, Header> = {
  pico: PICO,
  pico_w: PICO,
  esp32_devkit_c: {
    usb: "bottom",
    left: row("IO", "3V3 EN 36 39 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V"),
    right: row("IO", "GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK"),
  },
  esp32c3_supermini: {
    usb: "top",
    left: row("IO", "5 6 7 8 9 10 20 21"),
    right: row("IO", "5V GND 3V3 4 3 2 1 0"),
  },
}

/** `usedPins` are drawn even if the firmware does not offer them. */
export function headerOf(moduleName: string, usedPins: number[] = []): Header {
  const module = findModule(moduleName)
  const isOnHeader = !usedPins.some((pin) => bareChipPins(module).includes(pin))
  if (moduleName in HEADERS && isOnHeader) return HEADERS[moduleName]
  const known = new Set([...exposedPins(module).keys(), ...stockI2cPins(module), ...usedPins])
  const gpios = [...known].sort((a, b) => a - b)
  const pins = row(isRp2040(module) ? "GP" : "IO", ["3V3", "GND", ...gpios].join(" "))
  const half = Math.ceil(pins.length / 2)
  return { left: pins.slice(0, half), right: pins.slice(half) }
}

export function boardHeader(board: Board): Header {
  const extraPins = board.isBareRp2040 ? bareChipPins(findModule(board.module)) : []
  return headerOf(board.module, [...wiresOf(board).map(({ pin }) => pin), ...extraPins])
}

export function moduleTitle({ module, isBareRp2040 }: Board): string {
  return isBareRp2040 ? "A bare RP2040" : findModule(module).stock.devName
}

/** The header pin for a GPIO number or a name. Of several grounds, the first on the right. */
export function findPin({ left, right }: Header, pin: number | string): HeaderPin {
  const found = [...right, ...left].find(({ gpio, label }) => gpio === pin || label === pin)
  if (!found) throw new Error(`the header has no pin ${pin}`)
  return found
}
