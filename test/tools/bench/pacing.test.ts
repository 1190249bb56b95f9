import { expect, it } from "vitest"
import { paceOf } from "../../../tools/bench/pacing"

/** Each tick is `[start, length, kind]`, in milliseconds. */
const run = (...ticks) =>
  ticks.map(([startMs, totalMs, kind]) => ({
    frame: {
      startMs,
      totalMs,
      complete: kind !== "skipped",
      changedScreen: ["level", "redraw"].includes(kind),
    },
    changedLevel: kind === "level",
  }))

it("counts a frame for each tick that drew, and a gap from end to end", () => {
  const pace = paceOf([run([0, 5], [20, 30], [50, 2, "skipped"], [60, 15], [80, 5])])
  expect(pace).toEqual({ ticksPerSecond: 50, framesPerSecond: 37.5, longestGapMs: 45 })
})

it("keeps the time of a game that redraws its screen at every tick", () => {
  const pace = paceOf([run([0, 100, "redraw"], [100, 100, "redraw"], [200, 100, "redraw"])])
  expect(pace).toEqual({ ticksPerSecond: 10, framesPerSecond: 10, longestGapMs: 100 })
})

it("sets a change of level apart, but not the skipped ticks before it", () => {
  const pace = paceOf([run([0, 5], [20, 2, "skipped"], [40, 120, "level"], [160, 5], [180, 5])])
  expect(pace).toEqual({ ticksPerSecond: 50, framesPerSecond: 2000 / 60, longestGapMs: 35 })
})

it("counts a gap that lasts to the end of a run, and none between two runs", () => {
  const frozen = run([9000, 5], [9020, 2, "skipped"], [9040, 2, "skipped"])
  expect(paceOf([run([0, 5], [20, 5]), frozen]).longestGapMs).toBe(37)
})
