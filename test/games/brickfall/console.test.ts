// Brickfall on the real VM: the Tour's menus and saved wall.
import { describe, expect, test } from "vitest"
import { checkLaunch } from "../../../sim/launch"
import { REST_TICKS } from "../../../src/shell/choices"
import { sitDown } from "../../support/player"
import { probedProgram } from "../../support/probed"
import { rulesOf } from "../../support/variables"

const BOARD = "pico-oled"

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
})

test("only the Tour has levels past the fourth", async () => {
  const { games } = await probedProgram(BOARD)
  const launch = (mode, level) => () => checkLaunch(games, { game: "brickfall", mode, level })
  expect(launch("tour", 24)).not.toThrow()
  expect(launch("tour", 25)).toThrow("from 1 to 24")
  expect(launch("easy", 5)).toThrow("from 1 to 4")
})
