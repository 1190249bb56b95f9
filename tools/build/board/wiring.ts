// A board file, as the program and the firmware are told of it.
import {
  type Board,
  BUTTON_BITS,
  buttonNames,
  flipsOf,
  hasTwoPads,
  isSpi,
  isTft,
  layoutRect,
} from "../../../sim/handheld/board"
import { isEsp32 } from "../../../sim/firmware/firmware"
import { firmwareInfo, firmwareSource } from "./firmware"
import { exposedPins, findModule } from "./stock-boards"

const NOT_WIRED = -1

/** The module that `src/hardware/wiring.d.ts` declares. */
export function wiringSource(board: Board): string {
  const { display } = board
  const spi = isSpi(display) ? display : undefined
  const tft = isTft(display) ? display : undefined
  const layout = layoutRect(board)
  const constants = {
    TWO_PADS: hasTwoPads(board),
    START_PIN: board.buttons.start ?? NOT_WIRED,
    BUTTONS_ACTIVE_HIGH: board.buttonsActiveHigh,
    FLIP_X: flipsOf(display).x,
    FLIP_Y: flipsOf(display).y,
    RESET_PIN: display.pins.reset ?? NOT_WIRED,
    SCK_PIN: spi?.pins.sck ?? NOT_WIRED,
    MOSI_PIN: spi?.pins.mosi ?? NOT_WIRED,
    CS_PIN: spi?.pins.cs ?? NOT_WIRED,
    DC_PIN: spi?.pins.dc ?? NOT_WIRED,
    SPI_HZ: Math.round((spi?.mhz ?? 0) * 1e6),
    // An ST7735 samples on the rising edge whether the clock rests low or high, and in mode 3 a Pico leaves
    // a shorter gap between bytes. Without chip select the change of level would count as a bit.
    SPI_MODE: tft?.pins.cs !== undefined && !isEsp32(firmwareInfo(board)) ? 3 : 0,
    BACKLIGHT_PIN: tft?.pins.backlight ?? NOT_WIRED,
    OFFSET_X: (tft?.offsetX ?? 0) + layout.x,
    OFFSET_Y: (tft?.offsetY ?? 0) + layout.y,
    MARGIN_X: layout.x,
    MARGIN_Y: layout.y,
    BGR: tft?.bgr ?? false,
    INVERT: tft?.invert ?? false,
    IS_SH1106: display.controller === "sh1106",
    IS_SSD1309: display.controller === "ssd1309",
    NO_PANEL_MESSAGE: isSpi(display)
      ? ""
      : `no panel answers at 0x3C or 0x3D on SDA ${display.pins.sda}, SCL ${display.pins.scl}`,
  }
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name}: ${typeof value} = ${JSON.stringify(value)}`)
    .concat(firmwareSource(board))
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
    // A program can drive only the pins that are listed, and the stock lists leave out the strapping pins.
    pins: keyed(
      "P",
      driven.filter((pin) => !exposed.includes(pin)),
    ),
  }
}
