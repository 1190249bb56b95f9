import { describe, expect, it } from "vitest"
import { screenName } from "../../sim/program/inspect"
import { Button } from "../../src/engine/platform/input"
import { buttonArt } from "../../src/pack/button-art"
import { actionPrompt, controls, pausePrompt, steeringPrompt } from "../../src/pack/controls"
import { buttonIcon } from "../../src/pack/prompts"
import { loadBoard } from "../../tools/boards/load"
import { powerOn } from "../support/console"
import { sitDown } from "../support/player"

it("reads prompts from a control table", () => {
  const bindings = [
    [Button.Left, 1],
    [Button.Right, 2],
    [Button.Down, 4],
    [Button.A, 4],
  ]
  const table = controls(bindings, Button.B)
  expect(steeringPrompt(table, 1, 2, "←→")).toBe(buttonIcon(Button.Left | Button.Right))
  expect(actionPrompt(table, 4)).toBe(`${buttonIcon(Button.Down)} OR ${buttonIcon(Button.A)}`)
  expect(pausePrompt(table)).toBe(buttonIcon(Button.B))
  expect(pausePrompt(controls([], Button.A | Button.B, 30))).toBe(
    `HOLD ${buttonIcon(Button.A)} + ${buttonIcon(Button.B)}`,
  )
  expect(() => actionPrompt(table, 8)).toThrow("no button")
})

it("has a different picture for each button", () => {
  expect(new Set([1, 2, 4, 8, 16, 32].map(buttonArt)).size).toBe(6)
})

it("fits every prompt for two pads on a mono panel, which no shipped board has", async () => {
  const buttons = { up: 2, down: 3, left: 4, right: 5, right2: 6, down2: 7, up2: 8, left2: 9 }
  const board = { ...loadBoard("pico-oled"), buttons }
  // The build refuses any part of a page that runs off the panel.
  expect(screenName(await powerOn(board))).toBe("launcher")
})

describe.each([
  // The left, top, right and bottom of where things move, in each game.
  ["pico-tft", { brickfall: [0, 24, 160, 128], haystack: [0, 22, 160, 128], conveyor: [41, 12, 160, 128] }],
  ["pico-oled", { brickfall: [0, 13, 128, 64], haystack: [0, 13, 128, 64], conveyor: [29, 0, 107, 64] }],
])("on %s", (board, fields) => {
  it.each(Object.entries(fields))("the countdown keeps out of %s's field", async (game, field) => {
    const player = await sitDown(board, { launch: { game } })
    player.wait(20)
    player.start()
    player.start()
    const withDigit = player.picture()
    player.wait(16)
    const without = player.picture()
    const { width } = player.handheld.panel
    const covered = [...without.keys()].filter((at) => without[at] !== withDigit[at]).map((at) => at >> 2)
    const [left, top, right, bottom] = field
    const inField = (at) =>
      at % width >= left && at % width < right && at >= top * width && at < bottom * width
    expect([covered.length > 0, covered.filter(inField)]).toEqual([true, []])
  })
})
