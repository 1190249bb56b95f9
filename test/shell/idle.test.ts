import { describe, expect, it } from "vitest"
import { Player } from "../../sim/replay/player"
import { sitDown } from "../support/player"

const IDLE_TICKS = 1800
const DEMO_TICKS = 1200
const DIM_TICKS = 900

describe.each(["pico-tft", "pico-oled"])("%s", (board) => {
  it("shows each game in silence, dims, goes dark, and wakes to the same page", async () => {
    const player = await sitDown(board)
    player.tap("right")
    const [before, light] = [player.picture(), player.light()]
    player.wait(IDLE_TICKS - 10)
    expect(player.screen()).toBe("launcher")
    player.wait(20)
    player.tones.length = 0
    const sheets = new Set()
    while (player.screen() === "demo") {
      sheets.add(String(player.handheld.device.sheet))
      expect(player.state().game).toBeNull()
      player.wait(DEMO_TICKS / 4)
      await new Promise(setImmediate)
    }
    expect(sheets.size).toBe(player.handheld.program.games.length)
    expect(player.light()).toBeGreaterThan(0)
    expect(player.light()).toBeLessThan(light / 2)
    player.wait(DIM_TICKS)
    expect(player.light()).toBe(0)
    expect(player.tones).toEqual([])
    player.tap("a")
    expect(player.picture().equals(before)).toBe(true)
    expect([player.screen(), player.writes]).toEqual(["launcher", []])
    player.tap("b")
    expect([player.screen(), player.tones.length > 0]).toEqual(["settings", true])
  })

  it("wakes from the demo to a game's own menu, with all that it had drawn", async () => {
    const player = await sitDown(board)
    player.tap("right a down")
    const [screen, before] = [player.screen(), player.picture()]
    player.wait(IDLE_TICKS + 30)
    expect(player.screen()).toBe("demo")
    expect(String.fromCharCode(...player.handheld.device.badgeWords)).toBe("DEMO")
    player.hold(["b"], 30)
    expect([player.screen(), player.picture().equals(before)]).toEqual([screen, true])
    player.wait(3)
    player.tap("a")
    expect(player.screen()).toBe("settings")
  })
})

it.each(["pause", "game-over"])("only dims and goes dark in %s", async (screen) => {
  const player = await sitDown("pico-oled", { launch: { game: "brickfall" } })
  player.wait(5)
  if (screen === "pause") player.tap("b")
  else player.finish(0)
  const [{ hash }, before] = [player.state(), player.picture()]
  player.wait(IDLE_TICKS + 30)
  expect([player.screen(), player.picture().equals(before)]).toEqual([screen, false])
  player.wait(DIM_TICKS)
  expect(player.light()).toBe(0)
  player.tap("a")
  expect(player.state()).toMatchObject({ screen, hash })
  expect(player.picture().equals(before)).toBe(true)
})

it("sleeps in a Brickfall that waits for a launch, and the press that wakes it launches nothing", async () => {
  const player = await sitDown("pico-oled", { launch: { game: "brickfall" } })
  player.wait(IDLE_TICKS + 5)
  const { hash } = player.state()
  player.wait(DIM_TICKS)
  expect([player.light(), player.state().hash]).toEqual([0, hash])
  const actions = new Set()
  player.handheld.onActions = (own) => (actions.add(own), own)
  player.hold(["a"], 20)
  expect([player.screen(), player.light() > 0, [...actions]]).toEqual(["play", true, [0]])
})

it("never sleeps on a replay", async () => {
  const player = await sitDown("pico-oled", { launch: { game: "brickfall" } })
  const replay = new Player(player.handheld, { run: { seed: 1 }, actions: Array(IDLE_TICKS + 90).fill(0) })
  player.wait(IDLE_TICKS + 100)
  expect(replay.finished).toBe(true)
})
