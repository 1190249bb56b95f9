import { type StockBoard, type StockChip, readStockHardware } from "../toolchain/upstream"

/** A board that DeviceScript publishes firmware for, and the chip on it. */
export interface Module {
  stock: StockBoard
  chip: StockChip
}

/** What the stock firmware uses pins for, by the key that it configures them under. */
const FIRMWARE_USES: Record<string, string> = {
  led: "status LED",
  log: "log output",
  jacdac: "Jacdac port",
  sd: "SD card",
  services: "power control",
}

export function moduleNames(): string[] {
  return Object.keys(readStockHardware().boards)
}

export function findModule(name: string): Module {
  const { boards, archs } = readStockHardware()
  return { stock: boards[name], chip: archs[boards[name].archId] }
}

export function isRp2040({ chip }: Module): boolean {
  return chip.id.startsWith("rp2040")
}

/** The chip's pins that have a function such as `io`, `boot` or `flash`. */
export function chipPins(chip: StockChip, pinFunction: string): number[] {
  return (chip.pins[pinFunction]?.split(",") ?? []).flatMap((item) => {
    if (!/^\d/.test(item)) return chipPins(chip, item)
    const [first, last = first] = item.split("-").map(Number)
    return Array.from({ length: last - first + 1 }, (_, i) => first + i)
  })
}

/** The pins that the firmware lets a program read and drive, with their labels. */
export function exposedPins({ stock }: Module): Map<number, string> {
  const visible = Object.entries(stock.pins).filter(([label]) => !/^[#@]/.test(label))
  return new Map(visible.map(([label, pin]) => [Number(pin), label]))
}

/** An RP2040's pins that its module does not bring out, and that its firmware leaves alone. */
export function bareChipPins(module: Module): number[] {
  if (!isRp2040(module)) return []
  const { chip } = module
  const taken = [
    ...exposedPins(module).keys(),
    ...firmwarePins(module).keys(),
    ...stockI2cPins(module),
    ...chipPins(chip, "wifi"),
  ]
  return chipPins(chip, "io").filter((pin) => !taken.includes(pin))
}

/** The pins of the firmware's own I2C bus, which a program can use as nothing else. */
export function stockI2cPins({ stock }: Module): number[] {
  return pinsUnder(stock, stock.i2c)
}

/** The pins that the firmware keeps for itself, and what for. */
export function firmwarePins({ stock }: Module): Map<number, string> {
  const uses = new Map<number, string>()
  for (const [key, config] of Object.entries(stock)) {
    if (key in FIRMWARE_USES) for (const pin of pinsUnder(stock, config)) uses.set(pin, FIRMWARE_USES[key])
  }
  for (const label of Object.keys(stock.sPin ?? {})) {
    if (label in stock.pins) uses.set(Number(stock.pins[label]), FIRMWARE_USES.services)
  }
  return uses
}

/** In a firmware's configuration, every key that starts with `pin` holds a GPIO number or a label. */
function pinsUnder(stock: StockBoard, config: unknown): number[] {
  if (typeof config !== "object" || !config) return []
  return Object.entries(config).flatMap(([key, value]) =>
    key.startsWith("pin") ? Number(stock.pins[value] ?? value) : pinsUnder(stock, value),
  )
}
