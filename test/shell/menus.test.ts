import { describe, expect, it } from "vitest"
import { Rig, sitDown } from "../support/player"

const BRICKFALL = { launch: { game: "brickfall" } }
const runTicks = ({ handheld }) => handheld.device.runTicks

describe.each(["pico-tft", "pico-oled"])("%s", (board) => {
  it("turns the launcher through every game and round, and starts the one on screen", async () => {
    const player = await sitDown(board)
    const { games } = player.handheld.program
    const covers = games.map(() => {
      const cover = player.picture().toString("base64")
      player.tap("right")
      return cover
    })
    expect(new Set(covers).size).toBe(games.length)
    expect(player.picture().toString("base64")).toBe(covers[0])
    player.tap("left")
    player.tapUntil("a", "play")
    expect(player.state().game).toBe(games.at(-1).name)
  })

  it("turns help's pages, and leaves them either way", async () => {
    const player = await sitDown(board)
    player.tap("a")
    const first = player.picture()
    player.tap("right")
    expect([player.screen(), player.picture().equals(first)]).toEqual(["help", false])
    player.tap("left")
    expect(player.picture().equals(first)).toBe(true)
    player.tap("a")
    expect(player.screen()).toBe("difficulty")
    player.tap("b b")
    expect(player.screen()).toBe("launcher")
  })

  it("holds the game still through pause, help and the countdown", async () => {
    const player = await sitDown(board, BRICKFALL)
    player.wait(3)
    player.tap("a b")
    const [{ hash }, ticks] = [player.state(), runTicks(player)]
    player.tap("down down down a")
    expect(player.screen()).toBe("help")
    player.tap("b")
    expect(player.screen()).toBe("pause")
    player.tap("b")
    const digits = [0, 1, 2].map(() => {
      const picture = player.picture().toString("base64")
      expect(player.state()).toMatchObject({ screen: "play", hash })
      player.wait(24)
      return picture
    })
    expect(new Set(digits).size).toBe(3)
    expect(runTicks(player)).toBeGreaterThan(ticks)
  })
})

describe("pause", () => {
  async function paused() {
    const player = await sitDown("pico-oled", BRICKFALL)
    player.wait(60)
    player.tap("b")
    expect(player.screen()).toBe("pause")
    return player
  }

  it("mutes, and saves that in the menu, not in play", async () => {
    const player = await paused()
    player.tap("up up a")
    player.wait(70)
    expect(player.writes).toEqual([{ key: "/settings", screen: "pause" }])
    player.tones.length = 0
    player.tap("b")
    player.wait(80)
    player.tap("a")
    player.wait(120)
    expect(player.tones).toEqual([])
  })

  it("saves a mute before the count, if play resumes at once", async () => {
    const player = await paused()
    player.tap("up up right b")
    expect([player.screen(), player.writes]).toEqual(["play", [{ key: "/settings", screen: "pause" }]])
  })

  it("restarts", async () => {
    const player = await paused()
    player.tap("down a")
    expect(player.screen()).toBe("play")
    expect(runTicks(player)).toBeLessThan(10)
  })

  it("quits to the launcher", async () => {
    const player = await paused()
    player.tap("up a")
    expect(player.state()).toMatchObject({ screen: "launcher", game: null })
  })

  it("skips a level, after which the run sets no record", async () => {
    const player = await paused()
    player.tap("down down a")
    player.wait(120)
    expect(player.state()).toMatchObject({ screen: "play", level: 2 })
    player.finish(500)
    player.tap("a")
    expect([player.screen(), player.writes]).toEqual(["play", []])
  })
})

describe("the end page", () => {
  it.each([
    [Rig.GameOver, "game-over"],
    [Rig.Victory, "victory"],
  ])("ignores presses at first, and then waits for a button (%i)", async (outcome, screen) => {
    const player = await sitDown("pico-oled", BRICKFALL)
    player.rig(outcome, 70)
    player.wait(1)
    expect(player.screen()).toBe(screen)
    player.tap("a b a")
    player.wait(600)
    expect(player.screen()).toBe(screen)
  })

  it("plays again or quits", async () => {
    const player = await sitDown("pico-oled", BRICKFALL)
    player.finish(0)
    player.tap("a")
    expect(player.screen()).toBe("play")
    player.finish(0)
    player.tap("b")
    expect(player.screen()).toBe("launcher")
  })
})
