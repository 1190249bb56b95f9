import { beforeAll, describe, expect, it } from "vitest"
import { consoleState } from "../../../sim/program/inspect"
import { measureScene } from "../../../tools/bench/measure"
import { measureMenus } from "../../../tools/bench/menus"
import { profileScene } from "../../../tools/bench/profile"
import { selectScenes } from "../../../tools/bench/scenes"
import { sum } from "../../../tools/bench/statistics"
import { boot } from "../../../tools/boot"

const SHORT = { ordinary: 200, worstCase: 200, stock: 3 }
const NO_MENUS = { screenChangeMs: 0, screenChangeTo: "", demoHeapBytes: 0 }

async function scenesOf(board, game) {
  const scenes = []
  for await (const scene of selectScenes({ board, game })) scenes.push(scene)
  return scenes
}

describe.each([
  // The least that a whole screen can take: its bytes, at 9.5 or 9 of the bus's clocks each.
  ["sprig", (160 * 128 * 2 * 9.5) / 20_834],
  ["pico-oled", (1024 * 9) / 400],
])("the benchmark on %s", (board, wholeScreenMs) => {
  let scenes
  let ordinary
  beforeAll(async () => {
    scenes = await scenesOf(board, "brickfall")
    ordinary = await measureScene(scenes[0], SHORT, NO_MENUS)
  })

  it("gives the same figures on every run", async () => {
    expect(await measureScene(scenes[0], SHORT, NO_MENUS)).toEqual(ordinary)
  })

  it("has a stock baseline that sends the same picture, whole", async () => {
    const [ours, stock] = [await boot(scenes[0].program(1)), await boot(scenes[0].stockProgram(1))]
    const { width, height } = stock.panel
    // Both draw every tick, and neither adds decoration.
    for (const handheld of [ours, stock]) {
      handheld.onPhaseEnd = () => Object.assign(handheld.device, { late: false, keepingUp: false })
    }
    for (let tick = 0; tick < 10; tick++) {
      ours.step()
      expect(stock.step().windows).toEqual([{ x: 0, y: 0, width, height }])
      expect(Buffer.from(stock.panel.picture()).equals(Buffer.from(ours.panel.picture())), `${tick}`).toBe(
        true,
      )
    }
    expect(ordinary.stockShowMs).toBeGreaterThan(wholeScreenMs)
  })

  it("holds the game in a worst case", async () => {
    const crowded = scenes.find(({ id }) => id.kind === "worst-case")
    const result = await measureScene(crowded, SHORT, NO_MENUS)
    expect(result.p50Ms).toBeGreaterThan(1.5 * ordinary.p50Ms)
  })

  it("accounts for a frame both by phase and by function", async () => {
    const { phaseMs, functions } = await profileScene(scenes[0], 100)
    expect(sum(functions.map(({ ms }) => ms)) / sum(Object.values(phaseMs))).toBeCloseTo(1, 2)
  })
})

describe("the benchmark's synthetic scenes", () => {
  let scenes
  const inMode = (mode) => scenes.find(({ id }) => id.mode === mode)
  beforeAll(async () => void (scenes = await scenesOf("pico-oled", "synthetic")))

  it("report what the panel gets from a game that starts a new screen in every frame", async () => {
    const handheld = await boot(inMode("redraw").program(1))
    const frames = Array.from({ length: SHORT.worstCase }, () => handheld.step())
    while (!frames.at(-1).complete) frames.push(handheld.step())
    const seconds = (frames.pop().startMs - frames[0].startMs) / 1000
    const result = await measureScene(inMode("redraw"), SHORT, NO_MENUS)
    expect(result.framesPerSecond).toBeCloseTo(
      frames.filter(({ windows }) => windows.length).length / seconds,
    )
    expect(result.ticksPerSecond).toBeCloseTo(frames.length / seconds)
    expect(result.longestGapMs).toBeGreaterThan((1024 * 9) / 400)
  })

  it.each([
    ["draw-8", 8],
    ["draw-24", 24],
  ])("move every sprite of %s in every tick, on the screen", async (mode, count) => {
    const handheld = await boot(inMode(mode).program(1))
    const { device, panel } = handheld
    handheld.onPhaseEnd = () => (device.late = false)
    // A crowded frame has no list unless it is asked for.
    device.listedFrames = 100
    const places = () => device.shownXs.slice(0, device.shownCount).map((x, at) => [x, device.shownYs[at]])
    for (let tick = 0, before = places(); tick < 20; tick++, before = places()) {
      handheld.step()
      const moved = places().filter(([x, y], at) => x !== before[at][0] && y !== before[at][1])
      expect(moved.filter(([x, y]) => x + 6 <= panel.width && y + 6 <= panel.height)).toHaveLength(count)
    }
  })

  it("come with the console's own menus, whose demo is measured", async () => {
    const { shipped } = scenes[0]
    const { demoHeapBytes, screenChangeMs } = await measureMenus(shipped)
    expect(demoHeapBytes).toBeGreaterThan((await boot(shipped)).measureHeap())
    expect(screenChangeMs).toBeGreaterThan((1024 * 9) / 400)
  })
})

it("gives the swarm the same rules in both of its styles", async () => {
  const hashes = []
  for (const scene of await scenesOf("pico-tft", "swarm")) {
    const handheld = await boot(scene.program(1))
    handheld.run(300)
    expect(consoleState(handheld).score).toBeGreaterThan(0)
    hashes.push(consoleState(handheld).hash)
  }
  expect(hashes).toEqual([hashes[0], hashes[0]])
})
