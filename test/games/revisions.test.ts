// The released replays are short, so these follow revision 1 of the rules into its late game.
import { expect, test } from "vitest"
import { currentRun } from "../../sim/program/inspect"
import { findGame } from "../../sim/program/launch"
import { randomState } from "../../src/engine/rules/random"
import { powerOn } from "../support/console"
import { startInNode } from "../support/node-run"
import { sitDown } from "../support/player"

const MAX_TICKS = 60000

// The results are those of the rules and bots of commit d3b9994, with seed 2.
test.each([
  ["conveyor", 1, { ticks: MAX_TICKS, score: 2949, randomState: 690869006 }],
  ["haystack", 1, { ticks: 6187, score: 77, randomState: -691305925 }],
  ["haystack", 2, { ticks: 32764, score: 999, randomState: -557150127 }],
  ["haystack", 3, { ticks: 8169, score: 104, randomState: -691305925 }],
])("revision 1 of %s plays mode %i as it was released", async (name, mode, released) => {
  const { game, step } = await startInNode(name, mode, 2, 1, 1)
  let ticks = 1
  while (!step() && ticks < MAX_TICKS) ticks++
  expect({ ticks, score: game.score(), randomState }).toEqual(released)
})

test("the run after one under an old revision is under the latest", async () => {
  const player = await sitDown("pico-oled", { launch: { game: "conveyor", revision: 1 } })
  const { handheld } = player
  expect(currentRun(handheld).revision).toBe(1)
  player.finish(0)
  player.wait(120)
  player.tap("a")
  player.wait(30)
  expect(player.screen()).toBe("play")
  expect(currentRun(handheld).revision).toBe(findGame(handheld.program, "conveyor").revision)
})

test("a revision that this console does not have is refused", async () => {
  await expect(powerOn("pico-oled", { game: "conveyor", revision: 200 })).rejects.toThrow(
    "this run needs revision 200 of conveyor's rules",
  )
})
