import { expect, it } from "vitest"
import { GameError } from "../../sim/errors/crash"
import { Rig, sitDown } from "../support/player"

const launch = { game: "brickfall" }

it.each([
  [Rig.RulesThrow, /RangeError.*rigged rules.*plug-in\.ts:\d+/s],
  [Rig.ViewThrows, /rigged view.*plug-in\.ts:\d+/s],
  [Rig.ThrowsText, /rigged text/],
])("shows a message and then a launcher that works (%i)", async (order, message) => {
  const launcher = (await sitDown("pico-tft")).picture()
  const player = await sitDown("pico-tft", { launch })
  const errors = []
  player.handheld.onGameError = (error) => errors.push(error.message)
  player.wait(5)
  player.rig(order)
  player.tap("a a")
  expect(player.state()).toMatchObject({ screen: "error", game: null })
  expect(errors).toEqual([expect.stringMatching(message)])
  player.wait(300)
  expect(player.picture().equals(launcher)).toBe(true)
  player.tapUntil("a", "play")
  player.wait(30)
  expect(errors.length).toBe(1)
})

it("is thrown at a host that does not listen for it", async () => {
  const player = await sitDown("pico-oled", { launch })
  player.rig(Rig.RulesThrow)
  expect(() => player.wait(1)).toThrow(GameError)
  player.wait(50)
  player.tap("a")
  expect(player.screen()).toBe("launcher")
})

it("gives the sound back after an error in the demo", async () => {
  const player = await sitDown("pico-oled")
  player.handheld.onGameError = () => {}
  player.rig(Rig.RulesThrow)
  player.wait(1820)
  expect(player.screen()).toBe("error")
  expect(player.handheld.device.volume).toBe(4)
})
