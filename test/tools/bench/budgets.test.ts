import { describe, expect, it } from "vitest"
import { judge } from "../../../tools/bench/budgets"
import { growth } from "../../../tools/bench/measure"
import { describeBreach, report } from "../../../tools/bench/report"
import { scenesOf } from "../../../tools/bench/scenes"
import { percentile } from "../../../tools/bench/statistics"

const BUDGETS = {
  codeBytes: 60000,
  heapBytes: 28000,
  frameP99Ms: 16.7,
  worstFrameMs: 33,
  speedUpOverStock: 3,
  rulesMs: 6,
  pressToPixelsMs: 34,
  screenChangeMs: 150,
}
const AT_THE_LIMITS = {
  board: "sprig",
  game: "snake",
  mode: "easy",
  scene: "play",
  worstCase: false,
  p50Ms: 10,
  p99Ms: 16.7,
  maxMs: 33,
  heapBytes: 28000,
  heapGrowthBytes: 0,
  stockP50Ms: 30,
  stockShowMs: 20,
  speedUp: 3,
  rulesMaxMs: 6,
  ticksPerSecond: 60,
  pressToPixelsMs: 34,
  putOffShare: 0.25,
  skippedShare: 0,
  longestSpriteDelayMs: 50,
  longestBackgroundDelayMs: 100,
  screenChangeMs: 150,
  screenChangeTo: "pause",
  codeBytes: 60000,
  codeByFolder: { engine: 2048 },
}

const breaches = (change) =>
  judge([AT_THE_LIMITS, { ...AT_THE_LIMITS, scene: "other", ...change }], BUDGETS)
    .filter(({ met }) => !met)
    .map(describeBreach)

describe("budgets", () => {
  it("are met at their limits", () => {
    expect(breaches({})).toEqual([])
  })

  it.each([
    [{ p99Ms: 16.8 }, "Ordinary play, 99th percentile: 16.8 ms in sprig snake easy: other"],
    [{ maxMs: 34, worstCase: true }, "Worst frame: 34.0 ms"],
    [{ ticksPerSecond: 59 }, "Game speed: 59.0 ticks/s"],
    [{ speedUp: 2.9 }, "Median frame against stock: 2.9 times"],
    [{ rulesMaxMs: 6.1 }, "Rules, worst tick: 6.1 ms"],
    [{ pressToPixelsMs: 35 }, "Press to pixels: 35.0 ms"],
    [{ pressToPixelsMs: null }, "Press to pixels: no answer"],
    [{ screenChangeMs: 151 }, "Change of screen: 151.0 ms in sprig, to pause"],
    [{ heapBytes: 28001 }, "Live heap: 28001 bytes"],
    [{ heapGrowthBytes: 8 }, "Heap growth: 8 bytes"],
    [{ codeBytes: 60001 }, "Code: 60001 bytes"],
  ])("name the one that %o breaks", (change, message) => {
    expect(breaches(change)).toEqual([expect.stringContaining(message)])
  })

  it("do not hold a worst case to ordinary play's limits", () => {
    expect(breaches({ worstCase: true, p99Ms: 30, pressToPixelsMs: null })).toEqual([])
  })

  it("are reported beside the scenes, with the drawing that was put off", () => {
    const text = report([AT_THE_LIMITS], judge([AT_THE_LIMITS], BUDGETS))
    expect(text).toMatch(/snake easy: play .* 25% .* 50 \/ 100 /)
    expect(text).toMatch(/engine +\| +2.0 /)
  })
})

describe("figures", () => {
  it("takes percentiles by nearest rank", () => {
    const values = Array.from({ length: 200 }, (_, i) => 200 - i)
    expect([50, 99, 100].map((rank) => percentile(values, rank))).toEqual([100, 198, 200])
  })

  it("tells a leak from something made once", () => {
    expect(growth([100, 108, 116, 124, 132, 140])).toBe(16)
    expect(growth([100, 100, 100, 180, 180, 180])).toBe(0)
  })

  it("plays a mode that a game lists no ordinary scene for", () => {
    const scenes = [
      { name: "calm", mode: "easy" },
      { name: "storm", mode: "hard", stage: 1 },
    ]
    expect(scenesOf({ modes: ["easy", "hard"], scenes })).toEqual([{ name: "play", mode: "hard" }, ...scenes])
  })
})
