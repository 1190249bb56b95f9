// The panels that no shipped board has, through the real firmware's buses.
import { expect, it } from "vitest"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { files, pictureOf, shipped } from "./support"

it.each([
  ["an SSD1306 at 0x3D", "pico-oled", {}, 0x3d],
  ["an SH1106, turned", "pico-oled", { controller: "sh1106", rotate180: true }, 0x3c],
  [
    "a green-tab ST7735, turned",
    "pico-tft",
    { offsetX: 1, offsetY: 2, bgr: true, invert: true, rotate180: true },
  ],
])("%s shows the same launcher as the plain panel", async (_, name, variant, panelAddress) => {
  const board = loadBoard(name)
  const program = await buildProgram({ board: { ...board, display: { ...board.display, ...variant } } })
  const emulated = await PicoHandheld.boot(files, program, { panelAddress })
  const plain = await boot(await shipped(name))
  expect(pictureOf(emulated.pico.panel).equals(pictureOf(plain.panel))).toBe(true)
})
