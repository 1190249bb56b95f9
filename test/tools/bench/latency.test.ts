import { beforeAll, expect, it } from "vitest"
import { consoleState } from "../../../sim/program/inspect"
import { withLaunch } from "../../../sim/program/launch"
import { pressFigures, timePress } from "../../../tools/bench/latency"
import { playFrames } from "../../../tools/bench/play"
import { loadBoard } from "../../../tools/boards/load"
import { buildProgram } from "../../../tools/build/program"

const TICK_MS = 1000 / 60

let sluggish
beforeAll(async () => {
  const board = loadBoard("pico-oled")
  const program = await buildProgram({ board, games: ["sluggish"], overlay: "test/tools/bench/overlay" })
  sluggish = (seed) => withLaunch(program, { game: "sluggish", seed })
})

async function lastOf(ticks) {
  let last
  for await (last of playFrames(sluggish, ticks));
  return last
}

it("times the slowest direction that the rules act on, however slow", async () => {
  const { longestMs, intervalMs } = timePress(await lastOf(20))
  expect(longestMs).toBeGreaterThan(10 * TICK_MS)
  expect(longestMs).toBeLessThan(11 * TICK_MS)
  expect(Math.abs(intervalMs - TICK_MS)).toBeLessThan(1)
})

it("keeps a press that a change of screen falls in", async () => {
  expect(timePress(await lastOf(45)).longestMs).toBeGreaterThan(10 * TICK_MS)
})

it("leaves the run as it was", async () => {
  const [pressed, untouched] = [await lastOf(20), await lastOf(20)]
  timePress(pressed)
  for (const { handheld } of [pressed, untouched]) handheld.run(5)
  expect(pressed.handheld.ms).toBeCloseTo(untouched.handheld.ms, 6)
  expect(consoleState(pressed.handheld)).toEqual(consoleState(untouched.handheld))
})

it("takes a new screen for a new level only when the level has changed", async () => {
  const changes = []
  for await (const { frame, changedLevel } of playFrames(sluggish, 210))
    if (frame.changedScreen) changes.push(changedLevel)
  expect(changes).toEqual([false, true, false, true])
})

it("weighs each interval by its length in the median, and takes the worst from its start", () => {
  // Waits are spread over 10 to 20 ms twice, and over 30 to 70 ms: half of the 60 ms is reached at 40.
  const quick = { longestMs: 20, intervalMs: 10 }
  expect(pressFigures([quick, quick, { longestMs: 70, intervalMs: 40 }])).toEqual({
    pressToPixelsMs: 70,
    pressToPixelsMedianMs: expect.closeTo(40, 2),
    missedPressMedianMs: 20,
  })
  expect(Object.values(pressFigures([]))).toEqual([null, null, null])
})
