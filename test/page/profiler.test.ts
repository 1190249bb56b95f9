import { expect, it } from "vitest"
import { framesPerSecond, poolGauges } from "../../sim/page/instruments/profiler"
import { MAX_PACKAGES } from "../../src/games/conveyor/rules/constants"
import { powerOn } from "../support/console"

it.each([
  ["solo", ["things"]],
  ["versus", ["things 1", "things 2"]],
])("finds the pools inside Haystack's fields in %s", async (mode, names) => {
  const gauges = poolGauges(await powerOn("pico-tft", { game: "haystack", mode }))
  expect(gauges.map(({ name }) => name)).toEqual(names)
})

it("counts Conveyor's packages, which are kept in arrays", async () => {
  const handheld = await powerOn("pico-tft", { game: "conveyor", bot: true })
  handheld.run(600)
  expect(poolGauges(handheld)).toMatchObject([{ name: "packages", used: 3, capacity: MAX_PACKAGES }])
})

it("counts only whole frames, against all of the clock", () => {
  const frames = (...ticks) => ticks.map(([startMs, complete]) => ({ startMs, complete }))
  expect(framesPerSecond(frames([0, true], [20, false], [40, true], [100, true]))).toBe(20)
  expect(framesPerSecond(frames([0, true]))).toBeUndefined()
})
