// A board file, as the program and the firmware are told of it.
import { type Board, BUTTON_BITS, buttonNames, hasTwoPads, isSpi, isTft } from "../../../sim/handheld/board"
import { firmwareSource } from "./firmware"
import { panelConstants, setUpSource } from "./panel"
import { exposedPins, findModule } from "./stock-boards"

const NOT_WIRED = -1

/** The module that `src/hardware/wiring.d.ts` declares. */
export function wiringSource(board: Board): string {
  const { display } = board
  const spi = isSpi(display) ? display : undefined
  const tft = isTft(display) ? display : undefined
  const constants = {
    TWO_PADS: hasTwoPads(board),
    START_PIN: board.buttons.start ?? NOT_WIRED,
    BUTTONS_ACTIVE_HIGH: board.buttonsActiveHigh,
    RESET_PIN: display.pins.reset ?? NOT_WIRED,
    SCK_PIN: spi?.pins.sck ?? NOT_WIRED,
    MOSI_PIN: spi?.pins.mosi ?? NOT_WIRED,
    CS_PIN: spi?.pins.cs ?? NOT_WIRED,
    DC_PIN: spi?.pins.dc ?? NOT_WIRED,
    SPI_HZ: Math.round((spi?.mhz ?? 0) * 1e6),
    BACKLIGHT_PIN: tft?.pins.backlight ?? NOT_WIRED,
    ...panelConstants(board),
    NO_PANEL_MESSAGE: isSpi(display)
      ? ""
      : `no panel answers at 0x3C or 0x3D on SDA ${display.pins.sda}, SCL ${display.pins.scl}`,
  }
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name}: ${typeof value} = ${JSON.stringify(value)}`)
    .concat(setUpSource(board), firmwareSource(board))
    .join("\n")
}

/** The pads' pins, in the order of `Button`. */
export function buttonPins(board: Board): number[] {
  return buttonNames(board)
    .filter((name) => name !== "start")
    .sort((a, b) => BUTTON_BITS[a] - BUTTON_BITS[b])
    .map((name) => board.buttons[name]!)
}

/** The argument of `configureHardware`, which lies over the firmware's own settings. */
export function hardwareConfig({ module, display, buttons, buzzer }: Board): object {
  const linePins = isSpi(display) ? [display.pins.cs, display.pins.dc] : []
  const driven = [...Object.values(buttons), ...linePins, display.pins.reset].filter(
    (pin): pin is number => pin !== undefined,
  )
  const ofServices = [buzzer, isTft(display) ? display.pins.backlight : undefined]
  const exposed = [...exposedPins(findModule(module)).keys()]
  const keyed = (prefix: string, pins: number[]): object =>
    Object.fromEntries(pins.map((pin) => [prefix + pin, pin]))
  return {
    scanI2C: false,
    // Keeps Wi-Fi off. An ESP32 or a Pico W would scan for networks every 10 s.
    devNetwork: true,
    ...(!isSpi(display) && { i2c: { pinSDA: display.pins.sda, pinSCL: display.pins.scl, kHz: display.khz } }),
    // The VM keeps 140 bytes of heap for each pin that is not claimed under a `.pin` key.
    claimed: keyed(
      "pin",
      exposed.filter((pin) => !driven.includes(pin) && !ofServices.includes(pin)),
    ),
    // A program can drive only the pins that are listed, and the stock lists leave out the strapping pins and a
    // bare RP2040's extra ones.
    pins: keyed(
      "P",
      driven.filter((pin) => !exposed.includes(pin)),
    ),
  }
}
