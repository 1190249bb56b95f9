// The panels that no shipped board has, through the real firmware's buses.
import { expect, it } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { withLaunch } from "../../sim/program/launch"
import { Phase } from "../../src/engine/loop/phase"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { VARIANTS, expectedOn, programOf, variantBoard } from "../hardware/variants"
import { breathe, files, pictureOf, shipped } from "./support"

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

/** Steers, then pauses: with Start, on a board that has it. */
const script = (board) => (tick) => {
  if (tick >= 4 && tick < 40) return BUTTON_BITS.left
  return tick >= 44 && tick < 47 ? BUTTON_BITS[board.buttons.start === undefined ? "b" : "start"] : 0
}
const SCRIPT_TICKS = 56
const launch = { game: "brickfall" }

// The reset line's example is for an ESP32, so here its display and buttons are on a Pico.
const onPico = (board) => {
  if (board.module === "pico") return board
  const display = { ...board.display, pins: { sda: 14, scl: 15, reset: 16 } }
  return { ...loadBoard("pico-oled"), display }
}

it.each(VARIANTS)("%s with %j plays, and shows the plain board's picture", async (name, keys, plainBoard) => {
  const board = onPico(variantBoard(name, keys))
  const plain = await boot(withLaunch(await programOf(plainBoard), launch))
  plain.buttons = script(plain.program.board)
  plain.run(SCRIPT_TICKS)
  const emulated = await PicoHandheld.boot(files, withLaunch(await programOf(board), launch))
  emulated.buttons = script(board)
  await breathe()
  const frames = Array.from({ length: SCRIPT_TICKS }, () => emulated.step())
  expect(pictureOf(emulated.pico.panel).equals(expectedOn(board, pictureOf(plain.panel)))).toBe(true)
  // A transfer whose end the firmware misses takes up to 10 ms longer.
  const sending = frames.slice(4, 40).map(({ phaseMs }) => phaseMs[Phase.Send])
  expect(Math.max(...sending)).toBeLessThan(7)
})

it("an SPI OLED recovers from a stray clock edge", async () => {
  const board = variantBoard("spi-oled")
  const emulated = await PicoHandheld.boot(files, withLaunch(await programOf(board), launch))
  emulated.buttons = script(board)
  emulated.run(SCRIPT_TICKS)
  await breathe()
  const { panel } = emulated.pico
  const sound = pictureOf(panel)
  panel.strayClockEdge()
  panel.write(new Uint8Array(1024).fill(0x55), true)
  expect(pictureOf(panel).equals(sound)).toBe(false)
  emulated.run(17)
  expect(pictureOf(panel).equals(sound)).toBe(true)
})
