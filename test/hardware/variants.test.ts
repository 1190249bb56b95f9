// The board files in boards/examples, and their near relatives, against the plain boards' pictures.
import { describe, expect, it } from "vitest"
import { createPanel } from "../../sim/panels/create-panel"
import { loadBoard } from "../../tools/boards/load"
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

describe.each([
  ["mirrored-tft", {}],
  ["mini-tft", {}],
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
