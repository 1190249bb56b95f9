import { beforeAll, describe, expect, it } from "vitest"
import { measureScene } from "../../../tools/bench/measure"
import { profileScene } from "../../../tools/bench/profile"
import { selectScenes } from "../../../tools/bench/scenes"
import { sum } from "../../../tools/bench/statistics"
import { boot } from "../../../tools/boot"

const SHORT = { ordinary: 200, worstCase: 200, stock: 5 }

describe.each([
  // The least that a whole screen can take: its bits over the bus's clock.
  ["sprig", (160 * 128 * 16) / 20_834],
  ["pico-oled", (1024 * 9) / 400],
])("the benchmark on %s", (board, wholeScreenMs) => {
  const scenes = []
  let ordinary
  beforeAll(async () => {
    for await (const scene of selectScenes({ board, game: "brickfall" })) scenes.push(scene)
    ordinary = await measureScene(scenes[0], SHORT)
  })

  it("gives the same figures on every run", async () => {
    expect(await measureScene(scenes[0], SHORT)).toEqual(ordinary)
  })

  it("has a stock baseline that sends the same picture, whole", async () => {
    const [ours, stock] = [await boot(scenes[0].program(1)), await boot(scenes[0].stockProgram(1))]
    const { width, height } = stock.panel
    const alike = Array.from({ length: 10 }, () => {
      ours.step()
      expect(stock.step().windows).toEqual([{ x: 0, y: 0, width, height }])
      return Buffer.from(stock.panel.picture()).equals(Buffer.from(ours.panel.picture()))
    })
    // The view places its banner on every other tick, so a redraw from nothing lacks it on the rest.
    expect(alike.filter(Boolean).length).toBeGreaterThanOrEqual(5)
    expect(ordinary.stockShowMs).toBeGreaterThan(wholeScreenMs)
  })

  it("times a press from the look at the buttons that missed it", () => {
    expect(ordinary.pressToPixelsMs).toBeGreaterThan(1000 / 60)
  })

  it("holds the game in a worst case", async () => {
    const crowded = await measureScene(
      scenes.find(({ worstCase }) => worstCase),
      SHORT,
    )
    expect(crowded.p50Ms).toBeGreaterThan(1.5 * ordinary.p50Ms)
    expect(crowded.putOffShare > 0).toBe(crowded.longestSpriteDelayMs + crowded.longestBackgroundDelayMs > 0)
  })

  it("accounts for a frame both by phase and by function", async () => {
    const { phaseMs, functions } = await profileScene(scenes[0], 100)
    expect(sum(functions.map(({ ms }) => ms)) / sum(Object.values(phaseMs))).toBeCloseTo(1, 1)
  })
})
