// Pins whose level at power-on decides how an ESP32 starts. Afterwards they are ordinary pins.
import type { Module } from "../build/board/stock-boards"
import type { Wire } from "./wires"

type Level = "high" | "low"

interface Strap {
  needs: Level
  /** What the other level does. */
  otherwise: string
  /** Whether that keeps the program from running. */
  stopsBoot: boolean
}

const DOWNLOAD_MODE: Strap = { needs: "high", otherwise: "the chip waits to be flashed", stopsBoot: true }
const FLASH_VOLTAGE: Strap = {
  needs: "low",
  otherwise: "the flash memory gets 1.8 V and the chip does not start",
  stopsBoot: true,
}
const forFlashing = (needs: Level): Strap => ({
  needs,
  otherwise: "the chip cannot be flashed",
  stopsBoot: false,
})
const harmless = (change: string): Strap => ({
  needs: "high",
  otherwise: `${change}, which does no harm`,
  stopsBoot: false,
})
const S_SERIES = { 0: DOWNLOAD_MODE, 45: FLASH_VOLTAGE, 46: forFlashing("low") }

/** From esptool's "Boot Mode Selection" and Espressif's datasheets. */
const STRAPS: Partial<Record<string, Record<number, Strap>>> = {
  esp32: {
    0: DOWNLOAD_MODE,
    2: forFlashing("low"),
    5: harmless("the SDIO port's timing changes"),
    12: FLASH_VOLTAGE,
    15: harmless("the boot messages are silenced"),
  },
  esp32c3: {
    2: { needs: "high", otherwise: "the chip may not start", stopsBoot: true },
    8: forFlashing("high"),
    9: DOWNLOAD_MODE,
  },
  esp32s2: S_SERIES,
  esp32s3: S_SERIES,
}

export function isStrappingPin({ chip }: Module, pin: number): boolean {
  return STRAPS[chip.id]?.[pin] !== undefined
}

/** Why this wire can never work on its strapping pin. */
export function strappingFault({ chip }: Module, { pin, use }: Wire): string | undefined {
  const strap = STRAPS[chip.id]?.[pin]
  if (!strap?.stopsBoot) return undefined
  const start = `is a strapping pin that must be ${strap.needs} at power-on`
  if (use === "i2c" && strap.needs === "low") return `${start}, and an I2C bus rests high`
  if (use === "button to 3V3" && strap.needs === "high") {
    return `${start}, so a button to 3V3 would always read as pressed`
  }
  return undefined
}

/** What to watch for, if this wire is on a strapping pin. */
export function strappingWarning({ chip }: Module, wire: Wire): string | undefined {
  const strap = STRAPS[chip.id]?.[wire.pin]
  if (!strap) return undefined
  const wrong = strap.needs === "high" ? "low" : "high"
  return `is a strapping pin: if it is ${wrong} at power-on, ${strap.otherwise}. ${advice(wire, wrong)}`
}

function advice({ use }: Wire, wrong: Level): string {
  switch (use) {
    case "i2c":
      return wrong === "low" ? "An I2C bus rests high, so this should work" : "Unplug the panel to flash"
    case "buzzer":
      return wrong === "low"
        ? "Use a piezo buzzer: a magnetic one pulls it low"
        : "A buzzer to GND cannot do that"
    case "panel":
      return `Check that the panel has no resistor that pulls this line ${wrong}`
    default:
      return (use === "button to 3V3") === (wrong === "high")
        ? "Do not hold this button while switching on or flashing"
        : `This button cannot do that, but it reads as pressed if the module pulls the pin ${wrong === "high" ? "low" : "high"}`
  }
}
