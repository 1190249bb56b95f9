import { readFileSync, writeFileSync } from "node:fs"
import { beforeAll, describe, expect, it } from "vitest"
import { consoleState } from "../../../sim/program/inspect"
import { withLaunch } from "../../../sim/program/launch"
import { paceOf } from "../../../tools/bench/pacing"
import { playRun, playStretch } from "../../../tools/bench/play"
import { readStretches, recordStretches } from "../../../tools/bench/stretch-file"
import { searchRun, STRETCH_TICKS, worstStart } from "../../../tools/bench/worst-stretch"
import { enterUserFolder } from "../../support/command-line"
import { programFor } from "../../support/console"

/** A run of `ticks` at 60 frames a second, but for what `change` gives. */
const run = (ticks, change) =>
  Array.from({ length: ticks }, (_, tick) => ({ frames: 1, ms: 1000 / 60, workMs: 5, ...change(tick) }))
const between = (from, to, change) => (tick) => (tick >= from && tick < to ? change(tick) : {})
const skipping = (tick) => ({ frames: tick % 2 })

it.each([
  ["skips frames", run(3000, between(1200, 1800, skipping)), 1200],
  ["skips them just as the run ends", run(3030, between(3000, 3030, skipping)), 2460],
  [
    "runs slowly",
    run(
      3000,
      between(600, 1200, () => ({ ms: 40 })),
    ),
    600,
  ],
  [
    "has the most work, when all show every frame",
    run(
      3000,
      between(1800, 2400, () => ({ workMs: 9 })),
    ),
    1800,
  ],
  ["is all of a short run", run(100, skipping), 0],
])("the worst stretch is the one that %s", (_, loads, start) => expect(worstStart(loads)).toBe(start))

describe("a stretch that is skipped to", () => {
  let program, stretch
  const ticksOf = async (played) => {
    const ticks = []
    for await (const { frame, changedLevel, handheld } of played)
      if (ticks.push({ frame, changedLevel, hash: consoleState(handheld).hash }) === 3000) break
    return ticks
  }
  beforeAll(async () => {
    program = withLaunch(await programFor("pico-tft"), { game: "haystack", mode: "versus", bot: true })
    stretch = await searchRun(program, 2400)
  })

  it("has the whole run's states, and its frame rate", async () => {
    expect([stretch.startTick > 0, stretch.runTicks]).toEqual([true, 2400])
    const replayed = await ticksOf(playStretch(program, STRETCH_TICKS, stretch))
    const played = (await ticksOf(playRun(program))).slice(stretch.startTick).slice(0, replayed.length)
    expect(replayed.map(({ hash }) => hash)).toEqual(played.map(({ hash }) => hash))
    expect(Math.abs(paceOf([replayed]).framesPerSecond - paceOf([played]).framesPerSecond)).toBeLessThan(1)
  })

  it("is not played once the rules have changed", async () => {
    expect(await ticksOf(playStretch(program, STRETCH_TICKS, { ...stretch, hash: "00000000" }))).toEqual([])
  })
})

describe("the record of stretches", () => {
  const STRETCH = { startTick: 60, runTicks: 900, hash: "00000001" }

  it("has every mode of our games, on both kinds of panel", async () => {
    const { games } = await programFor("pico-tft")
    const modes = games.flatMap(({ name, modes }) => modes.map((mode) => `${name} ${mode}`))
    const keys = ["pico-tft", "pico-oled"].flatMap((board) => modes.map((mode) => `${board} ${mode}`))
    expect(Object.keys(readStretches())).toEqual(expect.arrayContaining(keys))
  })

  it("grows in a project's own file, and names the cure for a damaged one", () => {
    enterUserFolder()
    writeFileSync("devs.json", "{}")
    recordStretches({ "sprig dot easy": STRETCH })
    recordStretches({ "sprig dot hard": STRETCH })
    const own = { "sprig dot easy": STRETCH, "sprig dot hard": STRETCH }
    expect(JSON.parse(readFileSync("worst-stretches.json", "utf8"))).toEqual(own)
    expect(readStretches()).toMatchObject(own)
    writeFileSync("worst-stretches.json", '{\n"sprig dot easy": { "startTick": -1 } }')
    expect(readStretches).toThrow(/worst-stretches.json:2: .*bench --search/)
  })
})
