import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import fc from "fast-check"
import { afterAll, describe, expect, test } from "vitest"
import { UserError } from "../../../sim/errors/user-error"
import { loadBoard } from "../../../tools/boards/load"
import { warningsOn } from "../../../tools/boards/notes"
import { readManifest } from "../../../tools/manifest"

const folder = mkdtempSync(join(tmpdir(), "boards-"))
afterAll(() => rmSync(folder, { recursive: true }))

const textOf = (name) => readFileSync(`boards/${name}.json`, "utf8")

function load(content) {
  writeFileSync(join(folder, "mine.json"), content)
  return loadBoard(join(folder, "mine.json"))
}

/** A shipped board's file with some fields, named by their dotted paths, changed or removed. */
function edited(name, changes) {
  const content = JSON.parse(textOf(name))
  for (const [field, value] of Object.entries(changes)) {
    const keys = field.split(".")
    keys.slice(0, -1).reduce((parent, key) => parent[key], content)[keys.at(-1)] = value
  }
  return JSON.stringify(content, null, 2)
}

function complaint(content) {
  try {
    load(content)
  } catch (error) {
    expect(error).toBeInstanceOf(UserError)
    return error.message.replaceAll(join(folder, "mine.json"), "mine.json")
  }
  throw new Error("the file was accepted")
}

describe("names", () => {
  test("all the handhelds load", () => {
    const modules = Object.fromEntries(readManifest().boards.map((name) => [name, loadBoard(name).module]))
    expect(modules).toEqual({
      sprig: "pico",
      "pico-tft": "pico",
      "pico-oled": "pico",
      "esp32-tft": "esp32_devkit_c",
      "esp32c3-oled": "esp32c3_supermini",
      "pico-spi-oled": "pico",
      "waveshare-13": "pico",
      picosystem: "pico",
    })
  })

  test("an unknown name lists the known ones", () => {
    expect(() => loadBoard("sprog")).toThrow(/unknown board "sprog".*sprig, pico-tft.*\.\/mine\.json/)
  })

  test.skipIf(process.platform === "win32")("a file with no end is refused", () => {
    expect(() => loadBoard("/dev/zero")).toThrow("/dev/zero is too large; the limit is 128 KB")
  })

  test("of thousands of faults, the first few are listed", () => {
    const keys = Array.from({ length: 9000 }, (_, index) => `"k${index}": 1,\n`)
    const lines = complaint(textOf("pico-oled").replace("{", `{${keys.join("")}`)).split("\n")
    expect(lines).toHaveLength(31)
    expect(lines[0]).toBe("9000 faults, of which the first 30 are")
    expect(lines[30]).toContain("mine.json:30: k29: there is no such key")
  })

  test("a path that cannot be read says why", () => {
    expect(() => loadBoard("./absent.json")).toThrow("./absent.json: no such file or directory")
    expect(() => loadBoard(folder)).toThrow(/cannot read the board file .*directory/)
  })
})

describe("a file as people write it", () => {
  const plain = textOf("pico-oled")
  const expected = { ...loadBoard("pico-oled"), name: "mine" }

  test.each([
    ["a byte-order mark", `\uFEFF${plain}`],
    ["CRLF", plain.replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\uFEFF${plain}`, "utf16le")],
    ["comments", `// mine\n${plain.replace('"buzzer"', '/* piezo */ "buzzer"')}// the end`],
    ["trailing commas", plain.replace(/(\d)(\s*})/g, "$1,$2")],
    ["no-break spaces from a web page", plain.replaceAll("  ", "\u00a0\u00a0")],
    ["numbers in quotes", plain.replace(/: (\d+)/g, ': "$1"')],
    ["names in capitals", plain.replace("ssd1306", "SSD1306").replace('"pico"', '"Pico"')],
    ...["14", "GP14", "GPIO14", "gpio 14", "IO14"].map((pin) => [
      `the pin "${pin}"`,
      edited("pico-oled", { "display.pins.sda": pin }),
    ]),
  ])("%s", (_, content) => expect(load(content)).toEqual(expected))

  const prose =
    "// This is the one that is on the table in the kitchen, and it is wired to the left\n".repeat(9)
  const titled = (title) => prose + edited("pico-oled", { title }).replaceAll("  ", "\u00a0 ")
  test.each([
    ["UTF-8", Buffer.from(titled("José’s"))],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${titled("José’s")}`, "utf16le").swap16()],
  ])("accents in %s", (_, content) => expect(load(content).title).toBe("José’s"))

  test("defaults are filled in, and null means not fitted", () => {
    const board = load(edited("pico-tft", { title: undefined, "display.mhz": undefined, buzzer: null }))
    expect(board).toMatchObject({ title: "mine", buzzer: undefined })
    expect(board.display).toMatchObject({ mhz: 15, offsetX: 0, offsetY: 0, bgr: false, rotate180: false })
  })

  test("the manual's example loads", () => {
    const [, example] = /```jsonc([^]*?)```/.exec(readFileSync("docs/boards.md", "utf8"))
    expect(load(example).display).toMatchObject({ controller: "sh1106", pins: { sda: 4, scl: 5 } })
  })

  test("panel variants are taken", () => {
    const variant = { offsetX: 1, offsetY: 2, bgr: true, invert: true, rotate180: true }
    const changes = Object.entries(variant).map(([key, value]) => [`display.${key}`, value])
    expect(load(edited("sprig", Object.fromEntries(changes))).display).toMatchObject(variant)
    expect(load(edited("pico-oled", { "display.controller": "sh1106" })).display.controller).toBe("sh1106")
  })
})

test.each([
  [{ width: 128, height: 128 }, [1, 2]],
  [{ width: 128, height: 128, rotate180: true }, [3, 2]],
  [{ width: 128, height: 128, offsetX: 32, offsetY: 0 }, [32, 0]],
  [{ width: 160, height: 80 }, [0, 24]],
])("a TFT with %j has the offsets %j", (keys, [offsetX, offsetY]) => {
  const changes = Object.entries(keys).map(([key, value]) => [`display.${key}`, value])
  expect(load(edited("sprig", Object.fromEntries(changes))).display).toMatchObject({ offsetX, offsetY })
})

describe("wiring that can work is taken, with what to watch for", () => {
  test.each([
    [
      "esp32-tft",
      { "buttons.up": 0 },
      /buttons\.up: GPIO 0 is a strapping pin: .* waits to be flashed\. Do not hold/,
    ],
    ["esp32-tft", { "display.pins.cs": 5 }, /pins\.cs: GPIO 5 is a strapping pin: .* no harm/],
    [
      "esp32-tft",
      { "display.pins.reset": 12 },
      /GPIO 12 .* does not start\. .* resistor that pulls this line high/,
    ],
    ["esp32-tft", { "display.pins.reset": 16 }, /pins\.reset: GPIO 16 is free on a WROOM/],
    ["pico-oled", { buzzer: 23 }, /buzzer: GPIO 23 is not on the header .* "module": "rp2040_bare"/],
    ["esp32c3-oled", { buzzer: 2 }, /buzzer: GPIO 2 is a strapping pin: .* Use a piezo/],
    ["pico-tft", { "display.pins.cs": null, "display.pins.reset": null }, /neither cs nor reset/],
  ])("%s with %j", (name, changes, warning) => {
    expect(warningsOn(load(edited(name, changes)))).toEqual([expect.stringMatching(warning)])
  })

  test("a bare RP2040 has GPIO 23, 24 and 29", () => {
    expect(warningsOn(load(edited("picosystem", { "buttons.a": 24, "display.pins.dc": 29 })))).toEqual([])
  })

  test("the shipped boards have nothing to watch for", () => {
    expect(readManifest().boards.map(loadBoard).flatMap(warningsOn)).toEqual([])
  })
})

describe("a fault gives its field, its cause and its fix", () => {
  test.each([
    [
      "pico-oled",
      { "buttons.up": "GP14" },
      /buttons\.up: GPIO 14 is already used by display\.pins\.sda\. Move .*: 0, 1, 2, 8,/,
    ],
    ["pico-oled", { buzzer: 31 }, /buzzer: GPIO 31 does not exist on the RP2040\. Move/],
    ["pico-oled", { buzzer: 25 }, /buzzer: GPIO 25 is reserved for the firmware's status LED\. Move/],
    ["picosystem", { "buttons.up": 25 }, /buttons\.up: GPIO 25 is reserved for the firmware's status LED/],
    ["picosystem", { "display.spiMode": 2 }, /spiMode: 2 is not allowed\. Write 0 or 3/],
    ["pico-tft", { "display.mode": 0 }, /display\.mode: .* Did you mean "spiMode"\?$/],
    [
      "pico-tft",
      { "display.spiMode": 3, "display.pins.cs": null, "display.pins.reset": null },
      /spiMode: with neither cs nor reset/,
    ],
    ["picosystem", { "display.height": 135 }, /rotate90: the panel is not square/],
    ["picosystem", { "display.offsetY": 81 }, /offsetY: 81 is not allowed\. .* 0 to 80/],
    ["picosystem", { "display.height": 280 }, /a 240×280 ST7789 is not supported\. .*240×135/],
    ["waveshare-13", { "display.height": 320 }, /on its side\. Write "width": 320/],
    ["waveshare-13", { "display.controller": "ST7789VW" }, /is driven as an ST7789\. Write "st7789"/],
    ["pico-oled", { module: "pico_w", buzzer: 23 }, /buzzer: GPIO 23 is reserved for the Wi-Fi chip/],
    ["pico-oled", { buzzer: "D5" }, /buzzer: "D5" is not allowed\. Write the GPIO number/],
    ["pico-oled", { buzzer: -1 }, /buzzer: -1 is not allowed\. Write the GPIO number/],
    ["pico-oled", { "buttons.a": 6.5 }, /buttons\.a: 6\.5 is not allowed\. Write the GPIO number/],
    [
      "pico-oled",
      { "display.pins.sda": 13 },
      /sda: GPIO 13 cannot be SDA on an RP2040\. Move sda to one of: 10, 14, 22, 26\./,
    ],
    [
      "pico-oled",
      { "display.pins.scl": 17 },
      /scl: GPIO 17 belongs to I2C0, but sda \(GPIO 14\) to I2C1\. Move scl to one of: 11, 15, 19, 27\./,
    ],
    [
      "pico-oled",
      { "display.khz": 10 },
      /display\.khz: 10 is not allowed\. Write a whole number from 100 to 1000/,
    ],
    [
      "pico-oled",
      { "display.address": 60 },
      /display\.address: there is no such key\. Remove it: .* probing/,
    ],
    [
      "pico-oled",
      { "display.bgr": true },
      /display\.bgr: there is no such key\. Remove it; the keys here are controller, khz/,
    ],
    ["pico-oled", { "display.controller": "tft" }, /display\.controller: "tft" is not allowed\. .*"sh1106"/],
    ["pico-oled", { "buttons.b": undefined }, /buttons\.b: it is missing\. A handheld has/],
    ["pico-oled", { "buttons.select": 9 }, /buttons\.select: there is no such key\. A handheld has/],
    ["pico-oled", { buttons: undefined }, /buttons: it is missing\. A handheld has/],
    ["pico-oled", { buzzer: undefined, buzer: 18 }, /buzer: there is no such key\. Did you mean "buzzer"\?$/],
    [
      "pico-oled",
      { "buttons.left": undefined, "buttons.lfet": 4 },
      /buttons\.lfet: .* Did you mean "left"\?$/,
    ],
    ["pico-oled", { "buttons.a": undefined, "buttons.A": 6 }, /buttons\.A: .* Did you mean "a"\?$/],
    ["pico-oled", { module: "uno" }, /module: "uno" is not allowed\. Choose one of: .*pico_w/],
    ["pico-oled", { version: 2 }, /version: 2 is not allowed\. .*later pocket-arcade/],
    ["pico-tft", { "buttons.left2": undefined }, /buttons\.left2: it is missing/],
    [
      "pico-tft",
      { "display.pins.dc": undefined, "display.pins.a0": 22 },
      /pins\.a0: .* Did you mean "dc"\?$/,
    ],
    [
      "pico-tft",
      { "display.pins.sck": 16 },
      /sck: GPIO 16 cannot be SCK on an RP2040\. Move sck to one of: 18\./,
    ],
    [
      "pico-tft",
      { "display.pins.mosi": 11 },
      /mosi: GPIO 11 belongs to SPI1, but sck \(GPIO 18\) to SPI0\. Move mosi to one of: 3, 19\./,
    ],
    ["pico-tft", { "display.mhz": 4 }, /display\.mhz: at 4 MHz .* Write 8 or more/],
    [
      "pico-tft",
      { "display.offsetX": 3 },
      /display\.offsetX: 3 is not allowed\. .* 0 to 2: the controller's memory/,
    ],
    [
      "pico-tft",
      { "display.offsetY": 5 },
      /display\.offsetY: 5 is not allowed\. .* 0 to 4: the controller's memory/,
    ],
    ["pico-tft", { "display.bgr": "yes" }, /display\.bgr: "yes" is not allowed\. Write true or false/],
    [
      "pico-tft",
      { buzzer: 0 },
      /buzzer: GPIO 0 shares PWM slice 0 with the backlight .* free pin: 2, 3, 4, 9/,
    ],
    ["esp32-tft", { "buttons.up": 34 }, /buttons\.up: GPIO 34 is input-only.* free pin: 32\./],
    ["esp32-tft", { buzzer: 6 }, /buzzer: GPIO 6 is reserved for the flash memory/],
    [
      "esp32-tft",
      { display: { controller: "ssd1306", pins: { sda: 12, scl: 21 } } },
      /sda: GPIO 12 is a strapping pin that must be low at power-on, and an I2C bus rests high/,
    ],
    [
      "esp32-tft",
      { "display.pins.dc": 2 },
      /dc: GPIO 2 .* status LED\. .* soldered, write "module": "esp32_bare"/,
    ],
    ["esp32-tft", { buzzer: 1 }, /buzzer: GPIO 1 is reserved for the serial port/],
    ["esp32-tft", { "display.mhz": 30 }, /display\.mhz: 30 MHz is too fast .* Write 26 or less/],
    ["esp32c3-oled", { buzzer: 18 }, /buzzer: GPIO 18 is reserved for USB/],
    ["esp32c3-oled", { buzzer: 21 }, /buzzer: GPIO 21 is reserved for the firmware's log output/],
    [
      "esp32c3-oled",
      { "buttons.a": 2, buttonsActiveHigh: true },
      /buttons\.a: GPIO 2 .* always read as pressed/,
    ],
    [
      "pico-tft",
      { "display.controller": "ST7796" },
      /controller: the ST7796 is not supported\. Use .*"st7735"/,
    ],
    ["pico-oled", { "display.controller": "sh1107" }, /controller: the SH1107 is not supported/],
    ["pico-tft", { "display.controller": "st7735s" }, /the ST7735S is driven as an ST7735\. Write "st7735"/],
    [
      "pico-tft",
      { "display.width": 240, "display.height": 240 },
      /width: a 240×240 ST7735 is not supported\. .*160×80.* has the controller "st7789"/,
    ],
    [
      "pico-tft",
      { "display.width": 80, "display.height": 160 },
      /on its side\. Write "width": 160 and "height": 80/,
    ],
    ["pico-tft", { "display.height": 80, "display.offsetY": 53 }, /offsetY: 53 is not allowed\. .* 0 to 52/],
    ["pico-oled", { "display.height": 32 }, /height: a 128×32 OLED is not supported/],
    ["pico-oled", { module: "Pico 2" }, /module: the Pico 2 \(RP2350\) is not supported/],
    ["pico-oled", { module: "pico2_w" }, /module: the Pico 2 \(RP2350\) is not supported/],
    ["pico-oled", { joystick: { x: 26, y: 27 } }, /joystick: analogue sticks are not supported/],
    ["pico-oled", { "buttons.vrx": 26 }, /buttons\.vrx: analogue sticks are not supported/],
    ["pico-oled", { "buttons.start": 2 }, /buttons\.start: GPIO 2 is already used by buttons\.up/],
    ["pico-oled", { display: undefined }, /display: it is missing\. Give the display a "controller"/],
    ["pico-oled", { "display.pins": { sda: 14, sck: 15 } }, /pins\.sck: .* Did you mean "scl"\?$/],
    [
      "pico-oled",
      { display: { controller: "ssd1306", pins: { scl: 10, mosi: 11, dc: 8 } } },
      /pins\.scl: .* Did you mean "sck"\?$/,
    ],
    [
      "pico-oled",
      { display: { controller: "sh1106", pins: { sck: 10, mosi: 11 } } },
      /pins\.dc: it is missing/,
    ],
    [
      "pico-oled",
      { display: { controller: "sh1106", pins: { sck: 12, mosi: 11, dc: 8 } } },
      /sck: GPIO 12 cannot be SCK on an RP2040/,
    ],
    ["esp32c3-oled", { "display.pins.sda": 10, buzzer: 6 }, /buzzer: GPIO 6 is reserved for I2C/],
  ])("%s with %j", (name, changes, message) => {
    const said = complaint(edited(name, changes))
    expect(said).toMatch(message)
    expect(said).toMatch(/^mine\.json:\d+: [^\n]+$/)
  })

  test("swapped wires are told apart from wrong ones", () => {
    expect(complaint(edited("pico-oled", { "display.pins": { sda: 15, scl: 14 } }))).toMatch(
      "Swap sda and scl",
    )
  })

  test("every fault is listed at once, with its line", () => {
    const content = edited("pico-oled", { "buttons.up": 40, buzzer: 25 })
    const lineOf = (key) => content.split("\n").findIndex((line) => line.includes(key)) + 1
    expect(complaint(content).split("\n")).toEqual([
      "2 faults",
      expect.stringContaining(`mine.json:${lineOf('"up"')}: buttons.up:`),
      expect.stringContaining(`mine.json:${lineOf('"buzzer"')}: buzzer:`),
    ])
  })

  test.each([
    ["", /the file is empty/],
    ["[".repeat(20), /mine\.json:1: this is nested more than 16 deep/],
    ["[1]", /top level: a list is not allowed\. Write it in \{ \}/],
    ['{\n"version": 1\n"title": "x" }', /mine\.json:3: a comma is missing/],
    ['{\n"buzzer": GP5 }', /mine\.json:2: this is not JSON\. Put keys and text in straight double quotes/],
    [
      textOf("pico-oled").replace('"up": 2', '"up": 2, "up": 9'),
      /buttons\.up: it is given again on line \d+/,
    ],
  ])("the text %j", (content, message) => expect(complaint(content)).toMatch(message))

  test("any value in any field gives a board or a fault, never a crash", () => {
    const fields = [
      "version",
      "title",
      "module",
      "display",
      "display.controller",
      "display.pins",
      "display.pins.sck",
      "display.width",
      "display.offsetX",
      "buttonsActiveHigh",
      "buttons",
      "buttons.up",
      "buzzer",
      "constructor",
    ]
    const property = fc.property(fc.constantFrom(...fields), fc.jsonValue(), (field, value) => {
      try {
        expect(load(edited("pico-tft", { [field]: value })).name).toBe("mine")
      } catch (error) {
        expect(error).toBeInstanceOf(UserError)
        expect(error.message).not.toMatch(/Invalid input|undefined/)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })
})
