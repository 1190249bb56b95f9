// Brickfall on the real VM: the Tour's menus, its saved wall, and the signs that it shows.
import { describe, expect, test } from "vitest"
import { checkLaunch } from "../../../sim/program/launch"
import { SIGHT } from "../../../src/games/brickfall/data/art"
import { BOSS_TARGET } from "../../../src/games/brickfall/rules/help"
import { Break } from "../../../src/games/brickfall/rules/run"
import { recordKey } from "../../../src/shell/data/record-keys"
import { REST_TICKS } from "../../../src/shell/choices"
import { countArt } from "../../support/find-art"
import { sitDown } from "../../support/player"
import { probedProgram } from "../../support/probed"
import { rulesOf } from "../../support/variables"

const BOARD = "pico-oled"
const RESTART = "b down a"
const SKIP = "b down down a"

async function chooseMode(downs, store) {
  const player = await sitDown(BOARD, { store })
  player.wait(10)
  player.tapUntil("a", "difficulty")
  player.tap(`${"down ".repeat(downs)}a`)
  return player
}

function clearWall(player) {
  rulesOf(player.handheld, "brickfall").bricksLeft = 0
  player.wait(90)
}

describe("the Tour's place", () => {
  test("outlasts a power cut in play, and earlier walls stay on offer", async () => {
    const first = await chooseMode(2)
    expect(first.state()).toMatchObject({ screen: "play", mode: "tour", level: 1 })
    clearWall(first)
    clearWall(first)

    for (const [taps, level] of [
      ["a", 3],
      ["left a", 2],
      ["right a", 1],
    ]) {
      const again = await chooseMode(2, first.store)
      expect(again.screen()).toBe("wall")
      again.tap(taps)
      expect(again.state()).toMatchObject({ screen: "play", mode: "tour", level })
    }
  })

  test("is not moved by Easy", async () => {
    const easy = await chooseMode(0)
    clearWall(easy)
    expect(easy.state().level).toBe(2)
    expect((await chooseMode(2, easy.store)).state()).toMatchObject({ screen: "play", level: 1 })
  })

  test("is where Play again starts", async () => {
    const player = await chooseMode(2)
    clearWall(player)
    player.finish(0)
    player.wait(REST_TICKS)
    player.tapUntil("a", "play")
    expect(player.state()).toMatchObject({ mode: "tour", level: 2, lives: 3 })
  })

  test("is where Restart starts after a skip, which does not move it", async () => {
    const player = await chooseMode(2)
    clearWall(player)
    player.tap(SKIP)
    expect(player.state().level).toBe(3)
    player.tap(RESTART)
    expect(player.state()).toMatchObject({ screen: "play", level: 2 })
  })

  test("is past a wall as soon as that is cleared", async () => {
    const player = await chooseMode(2)
    rulesOf(player.handheld, "brickfall").bricksLeft = 0
    player.wait(10)
    player.tap(RESTART)
    expect(player.state()).toMatchObject({ screen: "play", level: 2 })
  })
})

test.each([
  ["game-over", Break.GameOver],
  ["victory", Break.Victory],
])(
  "Skip level in the moment before the %s page changes neither it nor the score",
  async (page, stoppedFor) => {
    const player = await sitDown(BOARD, { launch: { game: "brickfall", mode: "tour", level: 24 } })
    player.wait(5)
    Object.assign(rulesOf(player.handheld, "brickfall"), { score: 120, stoppedFor, breakTicks: 60 })
    player.tap(SKIP)
    player.wait(300)
    expect([player.screen(), player.writes.map(({ key }) => key)]).toEqual([
      page,
      [recordKey("brickfall/tour")],
    ])
  },
)

test("only the Tour has levels past the fourth", async () => {
  const { games } = await probedProgram(BOARD)
  const launch = (mode, level) => () => checkLaunch(games, { game: "brickfall", mode, level })
  expect(launch("tour", 24)).not.toThrow()
  expect(launch("tour", 25)).toThrow("from 1 to 24")
  expect(launch("easy", 5)).toThrow("from 1 to 4")
})

test("in mono, the current's arrows show beside the launch prompt", async () => {
  const player = await sitDown(BOARD, { launch: { game: "brickfall", mode: "tour", level: 7 } })
  player.wait(30)
  const arrows = `
    #.....#.....#..
    .#.....#.....#.
    ..#.....#.....#
    .#.....#.....#.
    #.....#.....#..`
  expect(countArt(player.handheld, arrows)).toBe(2)
})

test("the help's crosshair blinks on a boss too", async () => {
  const player = await sitDown("pico-tft", { launch: { game: "brickfall", mode: "tour", level: 6 } })
  const { device } = player.handheld
  player.wait(5)
  player.hold(["right2"], 2)
  Object.assign(rulesOf(player.handheld, "brickfall"), { helpTarget: BOSS_TARGET, idleSeconds: 1 })
  const shown = new Set()
  for (let ticks = 0; ticks < 20; ticks++) {
    player.wait(1)
    shown.add(device.shownSprites.slice(0, device.shownCount).includes(SIGHT))
  }
  expect(shown).toEqual(new Set([true, false]))
})
