import { describe, expect, it } from "vitest"
import { loadBoard } from "../../tools/boards/load"
import { programFor } from "../support/console"
import { sitDown } from "../support/player"
import * as colourTheme from "../../src/pack/theme.colour"
import * as monoTheme from "../../src/pack/theme.mono"

describe.each(["pico-tft", "pico-oled"])("%s", (board) => {
  it("has five levels of brightness, and starts with the saved one", async () => {
    const player = await sitDown(board)
    const full = player.light()
    player.tap("b")
    const lights = [1, 2, 3, 4, 5, 1].map(() => {
      player.tap("down down down a b")
      const light = player.light()
      player.tap("b")
      return light
    })
    expect(lights.slice(1, 5).every((light, index) => light > lights[index])).toBe(true)
    expect(lights[4]).toBe(full)
    expect((await sitDown(board, { store: player.store })).light()).toBe(lights[0])
  })

  it("shows the frame rate at the edge of play, and changes nothing else", async () => {
    const setter = await sitDown(board)
    setter.tap("b down down a b")
    const launch = { game: "brickfall" }
    const [plain, timed] = [
      await sitDown(board, { launch }),
      await sitDown(board, { launch, store: setter.store }),
    ]
    plain.wait(65)
    timed.wait(65)
    const { width } = plain.handheld.panel
    const [before, after] = [plain.picture(), timed.picture()]
    const changed = [...before.keys()].filter((at) => before[at] !== after[at]).map((at) => at >> 2)
    expect(changed.length).toBeGreaterThan(0)
    const { OVERLAY_Y } = width === 160 ? colourTheme : monoTheme
    const isInOverlay = (at) => at % width < 48 && at >= OVERLAY_Y * width && at < (OVERLAY_Y + 7) * width
    expect(changed.filter((at) => !isInOverlay(at))).toEqual([])
    expect(String.fromCharCode(...timed.handheld.device.badgeWords)).toMatch(/^\d+FPS \d+MS$/)
  })

  it("never sends faster than the firmware allows", async () => {
    const player = await sitDown(board)
    player.tap("b down down down")
    for (let press = 0; press < 120; press++) {
      player.hold(["a"], 1)
      player.wait(2)
    }
    player.tap("down a")
    for (let press = 0; press < 30; press++) {
      player.hold(["right"], 1)
      player.wait(2)
    }
    player.wait(400)
    expect(player.log.filter((line) => line.includes("throttled"))).toEqual([])
  })
})

it("keeps the volume and the mute", async () => {
  const player = await sitDown("pico-oled")
  const dutyAtStart = async () => {
    const next = await sitDown("pico-oled", { store: player.store })
    next.wait(10)
    return next.tones[0]?.duty
  }
  expect(await dutyAtStart()).toBeCloseTo(1 / 4, 1)
  player.tap("b down a b")
  expect(await dutyAtStart()).toBeCloseTo(1 / 2, 1)
  player.tap("b a b")
  expect(await dutyAtStart()).toBeUndefined()
})

it("lowers a level with left and raises it with right, to its ends, and opens nothing with them", async () => {
  const player = await sitDown("pico-oled")
  player.tap("b down")
  const volumes = "right right left left left left left".split(" ").map((button) => {
    player.tap(button)
    return player.handheld.device.volume
  })
  expect(volumes).toEqual([5, 5, 4, 3, 2, 1, 1])
  player.tap("up left")
  expect(player.handheld.device.volume).toBe(0)
  player.tap("up up up right left")
  expect([player.screen(), player.handheld.device.cursor]).toEqual(["settings", 5])
})

it("writes only what has changed, and without waiting for the page to be left", async () => {
  const player = await sitDown("pico-oled")
  player.tap("b a a b a b")
  player.wait(100)
  expect(player.writes).toEqual([])
  player.tap("b a")
  player.wait(100)
  player.tap("b")
  player.wait(100)
  expect(player.writes).toEqual([{ key: "/settings", screen: "settings" }])
})

it("offers no brightness where the backlight is wired to 3V3", async () => {
  expect(loadBoard("esp32-tft").display.pins.backlight).toBeUndefined()
  const player = await sitDown(await programFor("esp32-tft"))
  player.tap("b down down down a")
  expect(player.screen()).toBe("scores")
})
