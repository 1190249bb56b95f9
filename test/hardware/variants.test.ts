// The board files in boards/examples, and their near relatives, against the plain boards' pictures.
import { describe, expect, it } from "vitest"
import { createPanel } from "../../sim/panels/create-panel"
import { Light } from "../../src/engine/platform/devices"
import { loadBoard } from "../../tools/boards/load"
import { panelConstants } from "../../tools/build/board/panel"
import { sitDown } from "../support/player"
import { launch, samplePictures } from "./sample-pictures"
import { VARIANTS, expectedOn, programOf, variantBoard } from "./variants"

it.each(VARIANTS)("%s with %j shows the plain board's pictures", async (name, keys, plainBoard) => {
  const board = variantBoard(name, keys)
  const plain = await samplePictures(await programOf(plainBoard))
  const shown = await samplePictures(await programOf(board))
  expect(shown.map((picture, i) => picture.equals(expectedOn(board, plain[i])))).toEqual([true, true, true])
})

it("a mirrored panel would read backwards without its key", async () => {
  const plain = await programOf(variantBoard("mirrored-tft", { mirrorX: false }))
  const panel = createPanel(variantBoard("mirrored-tft").display)
  expect((await samplePictures(plain, panel))[0].equals((await samplePictures(plain))[0])).toBe(false)
})

it("an OLED whose reset line is not driven does not answer", async () => {
  const plain = await programOf("pico-oled")
  const { display } = loadBoard("pico-oled")
  const board = { ...plain.board, display: { ...display, pins: { ...display.pins, reset: 16 } } }
  const player = await sitDown({ ...plain, board })
  expect(player.log.join()).toMatch("no panel answers")
  expect(player.light()).toBe(0)
})

it("Start pauses and resumes", async () => {
  const player = await sitDown(await programOf(variantBoard("spi-oled")), { launch })
  player.wait(5)
  player.tap("start")
  expect(player.screen()).toBe("pause")
  player.tap("start")
  player.wait(200)
  expect(player.screen()).toBe("play")
})

it("buttons to 3V3 are read as released at power-on, and do nothing under a program for buttons to GND", async () => {
  expect((await sitDown(await programOf(variantBoard("square-tft")))).screen()).toBe("launcher")
  const plain = await programOf("pico-oled")
  const player = await sitDown({ ...plain, board: { ...plain.board, buttonsActiveHigh: true } }, { launch })
  player.tap("b")
  expect(player.screen()).toBe("play")
})

it("rubbish on a large panel's border is cleared in a still menu", async () => {
  const player = await sitDown(await programOf(variantBoard("large-tft")), { launch })
  const { panel } = player.handheld
  player.tap("b")
  const before = player.picture()
  for (const command of [0x2a, 0x2b]) {
    panel.write(Uint8Array.of(command), false)
    panel.write(Uint8Array.of(0, 0, 1, 0x3f), true)
  }
  panel.write(Uint8Array.of(0x2c), false)
  panel.write(new Uint8Array(2 * 320 * 320).fill(0xff), true)
  expect(player.light()).toBe(3 * 255 * 320 * 240)
  player.wait(8 * 43)
  expect(player.picture().equals(before)).toBe(true)
})

it.each([
  ["pico-tft", {}, 3],
  ["pico-tft", { spiMode: 0 }, 0],
  ["pico-tft", { pins: { sck: 2, mosi: 3, dc: 4, reset: 5 } }, 0],
  ["waveshare-13", { pins: { sck: 2, mosi: 3, dc: 4, reset: 5 } }, 3],
  ["esp32-tft", {}, 0],
  ["esp32-tft", { spiMode: 3 }, 3],
  ["pico-spi-oled", { spiMode: 3 }, 3],
])("%s with %j is driven in SPI mode %i", (name, keys, mode) => {
  const board = loadBoard(name)
  expect(panelConstants({ ...board, display: { ...board.display, ...keys } }).SPI_MODE).toBe(mode)
})

it("a dimmed OLED is not dark", async () => {
  const player = await sitDown("pico-oled", { launch })
  player.tap("b")
  while (player.handheld.device.light !== Light.Dimmed) player.wait(60)
  expect(player.light()).toBeGreaterThan(0)
})

describe.each([
  ["mirrored-tft", {}],
  ["mini-tft", {}],
  ["wide-tft", {}],
  ["large-tft", {}],
  ["spi-oled", {}],
  ["spi-oled", { controller: "sh1106", mhz: 4, mirrorY: true }],
])("stray clock edges on %s with %j", (name, keys) => {
  /** A sweep of the picture, then the registers, then another sweep, a step at every eighth tick. */
  const HEALING_TICKS = 8 * 43

  it.each([1, 5])("%i of them leave no trace in a still menu", async (edges) => {
    const player = await sitDown(await programOf(variantBoard(name, keys)), { launch })
    const { handheld } = player
    player.wait(9)
    const start = handheld.save()
    const pause = () => {
      player.hold(["left"], 3)
      player.hold(["b"], 3)
      return player.picture()
    }
    const sound = pause()
    player.wait(HEALING_TICKS)
    const settled = player.picture()

    handheld.restore(start)
    for (let edge = 0; edge < edges; edge++) handheld.panel.strayClockEdge()
    expect(pause().equals(sound)).toBe(false)
    player.wait(HEALING_TICKS)
    expect(player.picture().equals(settled)).toBe(true)
  })

  it("a panel that loses its registers is set up again", async () => {
    const player = await sitDown(await programOf(variantBoard(name, keys)), { launch })
    player.tap("b")
    const before = player.picture()
    player.handheld.panel.reset()
    expect(player.light()).toBe(0)
    player.wait(HEALING_TICKS)
    expect(player.picture().equals(before)).toBe(true)
  })
})
