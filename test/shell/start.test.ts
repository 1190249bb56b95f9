import { expect, it } from "vitest"
import { sitDown } from "../support/player"

it.each([
  ["brickfall", "easy"],
  ["haystack", "solo"],
  ["haystack", "versus"],
  ["conveyor", "medium"],
])("Start pauses %s %s at once, resumes it, and cancels the countdown", async (game, mode) => {
  const player = await sitDown("pico-oled", { launch: { game, mode } })
  player.wait(20)
  const { hash } = player.state()
  for (const screen of ["pause", "play", "pause", "play"]) {
    player.start()
    expect(player.state()).toMatchObject({ screen, hash })
  }
  player.wait(80)
  expect(player.state().hash).not.toBe(hash)
})
