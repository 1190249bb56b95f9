import { readFileSync } from "node:fs"
import { describe, expect, it } from "vitest"
import { judge } from "../../../tools/bench/budgets"
import { growth } from "../../../tools/bench/measure"
import { budgetTable, describeBreach, report } from "../../../tools/bench/report"
import { scenesOf } from "../../../tools/bench/scenes"
import { percentile } from "../../../tools/bench/statistics"
import { budgetsSchema, mergeBudgets } from "../../../tools/budgets"

const BUDGETS = {
  framesPerSecond: 55,
  twoPlayerFramesPerSecond: 45,
  longestGapMs: 51,
  worstCaseFramesPerSecond: 25,
  worstCaseGapMs: 67,
  worstStretchFramesPerSecond: 25,
  fullConveyorFramesPerSecond: 40,
  naturalWavesFramesPerSecond: 15,
  naturalBossTicksPerSecond: 59.8,
  naturalBossHeapBytes: 43000,
  pooledBossFramesPerSecond: 22,
  methodsToFlatRatio: 1.5,
  fewSpritesFramesPerSecond: 60,
  fullScreenFramesPerSecond: 30,
  pressToPixelsMedianMs: 25,
  pressToPixelsMs: 51,
  screenChangeMs: 150,
  heapBytes: 43000,
  codeBytes: 60000,
}
const AT_THE_LIMITS = {
  board: "sprig",
  basis: "estimated",
  game: "snake",
  mode: "easy",
  scene: "play",
  kind: "play",
  framesPerSecond: 55,
  longestGapMs: 51,
  ticksPerSecond: 60,
  p50Ms: 10,
  p99Ms: 20,
  maxMs: 33,
  heapBytes: 43000,
  demoHeapBytes: 43000,
  heapGrowthBytes: 0,
  stockP50Ms: 30,
  rulesMaxMs: 6,
  pressToPixelsMedianMs: 25,
  pressToPixelsMs: 51,
  screenChangeMs: 150,
  screenChangeTo: "pause",
  codeBytes: 60000,
  codeByFolder: { engine: 2048 },
}

const CONVEYOR = { game: "conveyor", mode: "extreme", scene: "full load of packages", kind: "worst-case" }
const NATURAL = { game: "natural-shooter", mode: "classic", kind: "style" }
const POOLED = { ...NATURAL, game: "pooled-shooter" }
const SWARM = { game: "swarm", mode: "methods", scene: "methods and array callbacks", kind: "style" }

const verdicts = (change, shortfalls = {}) =>
  judge([AT_THE_LIMITS, { ...AT_THE_LIMITS, scene: "other", ...change }], { budgets: BUDGETS, shortfalls })

const breaches = (change, shortfalls) =>
  verdicts(change, shortfalls)
    .filter(({ passes }) => !passes)
    .map(describeBreach)

describe("budgets", () => {
  it.each([
    {},
    { kind: "two-players", framesPerSecond: 45 },
    { kind: "worst-case", framesPerSecond: 25, longestGapMs: 67, pressToPixelsMs: null },
    { kind: "few-sprites", framesPerSecond: 59.99 },
    { kind: "full-screen", framesPerSecond: 30 },
    { kind: "worst-stretch", framesPerSecond: 25 },
    { ...CONVEYOR, board: "pico-tft", framesPerSecond: 40 },
    { ...NATURAL, scene: "waves", framesPerSecond: 15 },
    { ...NATURAL, scene: "boss", framesPerSecond: 8 },
    { ...POOLED, scene: "boss", framesPerSecond: 22 },
    { ...SWARM, tickRatio: 1.5 },
  ])("are met by %o", (change) => {
    expect(breaches(change)).toEqual([])
  })

  it.each([
    [{ framesPerSecond: 54.9 }, "Ordinary play: 54.9 frames/s in sprig snake easy: other"],
    [{ framesPerSecond: NaN }, "Ordinary play: NaN"],
    [{ kind: "two-players", framesPerSecond: 44.9 }, "Ordinary play for two: 44.9"],
    [{ kind: "two-players", longestGapMs: 52 }, "Ordinary play, longest gap: 52.0 ms"],
    [{ kind: "worst-case", framesPerSecond: 24.9 }, "Worst cases: 24.9"],
    [{ kind: "worst-case", longestGapMs: 68 }, "Worst cases, longest gap: 68.0 ms"],
    [{ kind: "few-sprites", framesPerSecond: 59.9 }, "8 moving sprites: 59.9"],
    [{ kind: "full-screen", framesPerSecond: 29.9 }, "24 moving sprites, or scrolling: 29.9"],
    [{ kind: "worst-stretch", framesPerSecond: 24.9 }, "Worst ten seconds of a run: 24.9"],
    [{ ...CONVEYOR, board: "pico-tft", framesPerSecond: 39.9 }, "Conveyor with 16 packages: 39.9"],
    [{ ...NATURAL, scene: "waves", framesPerSecond: 14.9 }, "Natural shooter's waves: 14.9"],
    [{ ...NATURAL, scene: "boss", ticksPerSecond: 59 }, "speed at the natural shooter's boss: 59.0 ticks/s"],
    [{ ...NATURAL, scene: "boss", heapBytes: 43001 }, "heap at the natural shooter's boss: 43001 bytes"],
    [{ ...POOLED, scene: "boss", framesPerSecond: 21.9 }, "Pooled shooter's boss: 21.9"],
    [{ ...SWARM, tickRatio: 1.51 }, "against a flat loop: 1.51 times"],
    [{ ticksPerSecond: 59 }, "Game speed: 59.0 ticks/s"],
    [
      { ticksPerSecond: 59.796 },
      "59.796 ticks/s in sprig snake easy: other, where the budget is ≥ 59.8 ticks/s",
    ],
    [{ longestGapMs: 51.0004 }, "longest gap: 51.0004 ms"],
    [{ pressToPixelsMedianMs: 26 }, "Press to pixels, median: 26.0 ms"],
    [{ pressToPixelsMs: 52 }, "Press to pixels, worst: 52.0 ms"],
    [{ pressToPixelsMs: null }, "Press to pixels, worst: no answer"],
    [{ screenChangeMs: 151 }, "Change of screen: 151.0 ms in sprig, to pause"],
    [{ heapBytes: 43001 }, "Live heap: 43001 bytes in sprig snake"],
    [{ demoHeapBytes: 43001 }, "Live heap: 43001 bytes in sprig, demo"],
    [{ heapGrowthBytes: 8 }, "Heap growth: 8 bytes"],
    [{ codeBytes: 60001 }, "Code: 60001 bytes"],
  ])("name the one that %o breaks", (change, message) => {
    expect(breaches(change)).toEqual([expect.stringContaining(message)])
  })

  it("pass an accepted shortfall, which is still reported, and nothing worse", () => {
    const shortfalls = { longestGapMs: 60 }
    expect(breaches({ longestGapMs: 60 }, shortfalls)).toEqual([])
    expect(breaches({ longestGapMs: 61 }, shortfalls)).toHaveLength(1)
    expect(budgetTable(verdicts({ longestGapMs: 60 }, shortfalls))).toMatch(
      /≤ 51.0 ms \(60 accepted\) \| +60.0 ms \| +NO/,
    )
  })

  it("do not let the natural shooter's shortfalls cover a game", () => {
    const shortfalls = { naturalBossTicksPerSecond: 45, naturalBossHeapBytes: 46000 }
    const heavy = { ticksPerSecond: 45, heapBytes: 46000 }
    expect(breaches({ ...NATURAL, scene: "boss", ...heavy }, shortfalls)).toEqual([])
    expect(breaches(heavy, shortfalls)).toHaveLength(2)
  })

  it("show the digit that misses an accepted shortfall, and all of a budget's own", () => {
    expect(breaches({ longestGapMs: 60.02 }, { longestGapMs: 60 })[0]).toContain("60.02 ms")
    const limits = { budgets: { ...BUDGETS, longestGapMs: 50.96 }, shortfalls: {} }
    expect(budgetTable(judge([AT_THE_LIMITS], limits))).toMatch(/≤ 50.96 ms \| +51.0 ms \| +NO/)
  })

  it("are reported beside the scenes, frames a second first", () => {
    const slower = { ...AT_THE_LIMITS, board: "pico-oled", framesPerSecond: 50 }
    const text = report([AT_THE_LIMITS, slower], { budgets: BUDGETS, shortfalls: {} })
    expect(text).toMatch(/`framesPerSecond` .* 55.0 \| +\*\*50.0\*\* /)
    expect(text).toMatch(/snake easy: play +\| +55.0 \| +51.0 .* 25.0 \/ 51.0 /)
    expect(text).toMatch(/engine +\| +2.0 /)
  })
})

it("reports a mode's worst ten seconds with their place in the run, on the boards that played them", () => {
  const stretch = { ...AT_THE_LIMITS, kind: "worst-stretch", framesPerSecond: 33, startTick: 39900 }
  const results = [
    { ...AT_THE_LIMITS, board: "esp32-tft" },
    { ...stretch, runTicks: 54000 },
    { ...stretch, mode: "hard", runTicks: 108000 },
  ]
  const text = report(results, { budgets: BUDGETS, shortfalls: {} })
  expect(text).toMatch(/snake easy +\| +15:00 \| +33.0 at 11:05 /)
  expect(text).toMatch(/snake hard +\| +over 30:00 /)
  expect(text).toMatch(/`worstStretchFramesPerSecond` .* frames\/s \| +\| +33.0 /)
})

describe("a user's budgets", () => {
  it("replace ours one by one", () => {
    expect(mergeBudgets(BUDGETS, { heapBytes: 28672 })).toEqual({ ...BUDGETS, heapBytes: 28672 })
  })

  it("load as the release wrote them, and keep what the user had changed", () => {
    const { budgets } = JSON.parse(readFileSync("test/released/d3b9994/devs.json", "utf8"))
    expect(budgetsSchema.parse(mergeBudgets(BUDGETS, budgets))).toEqual({ ...BUDGETS, codeBytes: 63488 })
    expect(mergeBudgets(BUDGETS, { ...budgets, heapBytes: 50000 }).heapBytes).toBe(50000)
  })
})

describe("figures", () => {
  it("takes percentiles by nearest rank", () => {
    const values = Array.from({ length: 200 }, (_, i) => 200 - i)
    expect([50, 99, 100].map((rank) => percentile(values, rank))).toEqual([100, 198, 200])
  })

  it("tells a leak from something made once, or soon freed", () => {
    expect(growth([100, 108, 116, 124, 132, 140])).toBe(16)
    expect(growth([100, 100, 100, 180, 180, 180])).toBe(0)
    expect(growth([100, 150, 100, 100, 170, 100, 100, 190, 100])).toBe(0)
  })

  it("tells a leak from entities that come and go", () => {
    const crowd = [0, 184, 268, 504, 676, 488, 588, 764, 396, 476, 676, 480, 572, 752, 584, 588, 856]
    expect(growth(crowd.map((bytes) => 30000 + bytes))).toBe(0)
    expect(growth(crowd.map((bytes, at) => 30000 + bytes + 53 * at))).toBeGreaterThan(0)
  })

  it("plays a mode that a game lists no ordinary scene for", () => {
    const scenes = [
      { name: "calm", mode: "easy" },
      { name: "storm", mode: "hard", stage: 1 },
    ]
    expect(scenesOf({ modes: ["easy", "hard"], scenes })).toEqual([{ name: "play", mode: "hard" }, ...scenes])
  })
})
