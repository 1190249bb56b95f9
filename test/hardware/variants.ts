import { layoutRect, panelSize } from "../../sim/handheld/board"
import { displaySchema } from "../../tools/boards/display-schema"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"

/** An example's name, keys to change in its display, and a plain board with the same layout and pads. */
export const VARIANTS = [
  ["mirrored-tft", {}, variantBoard("mirrored-tft", { mirrorX: false })],
  ["square-tft", {}, "pico-oled"],
  ["mini-tft", {}, "pico-oled"],
  ["oled-with-reset", {}, "pico-oled"],
  ["spi-oled", {}, "pico-oled"],
  ["spi-oled", { controller: "sh1106", mhz: 4, mirrorY: true }, "pico-oled"],
  ["spi-oled", { controller: "ssd1306", pins: { sck: 2, mosi: 3, dc: 5 } }, "pico-oled"],
]

const withDisplay = (keys) => ({
  ...variantBoard("large-tft"),
  display: displaySchema.parse({ pins: { sck: 18, mosi: 19, dc: 20, reset: 21 }, ...keys }),
})

/** Each size of each larger controller. The last two have no chip select, and addresses above 255. */
export const LARGE_PANELS = [
  ["waveshare-13", loadBoard("waveshare-13")],
  ["picosystem", loadBoard("picosystem")],
  ["a 240×135 ST7789", variantBoard("wide-tft")],
  ["an ILI9341", variantBoard("large-tft")],
  ["a 320×240 ST7789", withDisplay({ controller: "st7789", width: 320, height: 240 })],
  ["a 240×240 ST7789, turned by a half", withDisplay({ controller: "st7789", rotate180: true })],
  [
    "a 240×240 ST7789, turned by three quarters",
    withDisplay({ controller: "st7789", rotate90: true, rotate180: true }),
  ],
]

export function variantBoard(name, keys = {}) {
  const board = loadBoard(`boards/examples/${name}.json`)
  return { ...board, display: { ...board.display, ...keys } }
}

const programs = new Map()

/** With one game, which is quicker to compile. */
export function programOf(board) {
  const key = JSON.stringify(board)
  const loaded = typeof board === "string" ? loadBoard(board) : board
  if (!programs.has(key)) programs.set(key, buildProgram({ board: loaded, games: ["brickfall"] }))
  return programs.get(key)
}

/** A picture of the layout, in the middle of this board's panel, on black. */
export function expectedOn(board, picture) {
  const { width, height } = panelSize(board.display)
  const layout = layoutRect(board)
  const whole = Buffer.alloc(4 * width * height, Uint8Array.of(0, 0, 0, 255))
  for (let row = 0; row < layout.height; row++) {
    const from = 4 * row * layout.width
    picture.copy(whole, 4 * ((layout.y + row) * width + layout.x), from, from + 4 * layout.width)
  }
  return whole
}
