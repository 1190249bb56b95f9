// The models, made from board files, under the settings that the modules' makers use for an upright picture.
import { describe, expect, it } from "vitest"
import { createPanel } from "../../../sim/panels/create-panel"
import { displaySchema } from "../../../tools/boards/display-schema"
import { loadBoard } from "../../../tools/boards/load"

const [SWRESET, SLPIN, SLPOUT, INVON, DISPON] = [0x01, 0x10, 0x11, 0x21, 0x29]
const display = (keys) => displaySchema.parse({ pins: { sck: 2, mosi: 3, dc: 4 }, ...keys })
const words = (...values) => values.flatMap((value) => [value >> 8, value & 255])

function send(panel, command, ...data) {
  panel.write(Uint8Array.of(command), false)
  panel.write(Uint8Array.from(data), true)
}

const WIDE = { controller: "st7789", width: 240, height: 135 }

it.each([
  ["Waveshare's Pico-LCD-1.3", loadBoard("waveshare-13").display, 0x70, [0, 0], true],
  ["the PicoSystem", loadBoard("picosystem").display, 0x04, [0, 0], true],
  ["Waveshare's Pico-LCD-1.14", display(WIDE), 0x70, [40, 53], true],
  ["the same, turned", display({ ...WIDE, rotate180: true }), 0xa0, [40, 52], true],
  ["a 240×240 ST7789, turned", display({ controller: "st7789", rotate180: true }), 0xa0, [80, 0], true],
  ["Waveshare's Pico-LCD-2", display({ controller: "st7789", width: 320, height: 240 }), 0x70, [0, 0], true],
  ["Adafruit's ILI9341", display({ controller: "ili9341" }), 0x28, [0, 0], false],
  ["the same, turned", display({ controller: "ili9341", rotate180: true }), 0xe8, [0, 0], false],
])("%s is filled row by row from its top left", (_, module, access, [column, row], inverts) => {
  const panel = createPanel(module)
  const { width, height } = panel
  for (const command of [SLPOUT, DISPON, ...(inverts ? [INVON] : [])]) send(panel, command)
  send(panel, 0x3a, 0x55)
  send(panel, 0x36, access)
  send(panel, 0x2a, ...words(column, column + width - 1))
  send(panel, 0x2b, ...words(row, row + height - 1))
  send(panel, 0x2c, ...words(0xf800, 0x07e0))
  panel.write(new Uint8Array(2 * (width * height - 3)), true)
  panel.write(Uint8Array.of(0x00, 0x1f), true)

  const expected = Buffer.alloc(4 * width * height, Uint8Array.of(0, 0, 0, 255))
  expected[0] = expected[5] = expected[expected.length - 2] = 255
  expect(expected.equals(Buffer.from(panel.picture()))).toBe(true)
  expect(panel.takeWindows()).toEqual([{ x: 0, y: 0, width, height }])
})

describe.each([
  ["st7735", 120],
  ["st7789", 5],
  ["ili9341", 5],
])("the waits of an %s", (controller, busyMs) => {
  /** Whether the last of these is obeyed. Each is a time and a command, or the reset line's fall or rise. */
  function obeys(...events) {
    const panel = createPanel(display({ controller }))
    for (const [ms, event] of events) {
      expect(panel.waits.ignoredCommands).toBe(0)
      panel.waits.clock = () => ms
      if (event === "fall") panel.reset()
      else if (event === "rise") panel.waits.restart()
      else send(panel, event)
    }
    return panel.waits.ignoredCommands === 0
  }
  const awake = [0, SLPOUT]

  it.each([
    ["a command after SLPOUT", [[1000, SLPOUT]], DISPON, busyMs],
    ["a command after a second SLPOUT", [awake, [1000, SLPOUT]], DISPON, busyMs],
    ["a command after SWRESET", [[1000, SWRESET]], DISPON, busyMs],
    ["SLPOUT after SWRESET", [[1000, SWRESET]], SLPOUT, 120],
    ["SLPIN after SLPOUT", [[1000, SLPOUT]], SLPIN, 120],
    [
      "a command after a reset",
      [
        [900, "fall"],
        [1000, "rise"],
      ],
      DISPON,
      5,
    ],
    [
      "SLPOUT after a reset",
      [
        [900, "fall"],
        [1000, "rise"],
      ],
      SLPOUT,
      120,
    ],
    ["a command after a reset while awake", [awake, [900, "fall"], [1000, "rise"]], DISPON, 120],
  ])("hold back %s", (_, before, command, waitMs) => {
    expect(obeys(...before, [1000 + waitMs - 0.1, command])).toBe(false)
    expect(obeys(...before, [1000 + waitMs, command])).toBe(true)
  })

  it("leave the panel dark if DISPON comes too soon", () => {
    const panel = createPanel(display({ controller }))
    panel.waits.clock = () => 0
    for (const command of [SLPOUT, DISPON]) send(panel, command)
    expect(panel.picture().every((level, at) => at % 4 === 3 || level === 0)).toBe(true)
  })
})
