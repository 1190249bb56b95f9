// Buttons in real time, which the simulator, with its buttons by the tick, cannot show.
import { describe, expect, it } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { withLaunch } from "../../sim/program/launch"
import { Phase } from "../../src/engine/loop/phase"
import { sceneLabel, selectScenes } from "../../tools/bench/scenes"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { BOARDS, breathe, files, shipped } from "./support"

const SHORT_PRESS = [0, 20]
/** Each contact closes and opens at these times, bouncing for 5 ms at both ends of a press. */
const BOUNCY_PRESS = [0, 0.7, 1.5, 3, 3.4, 4.6, 5, 80, 81.2, 82, 83.5, 85]

/** Plays presses, each `[button, when, pattern]`, and returns how many the program saw of each button. */
async function countPresses(handheld, presses) {
  const { pico } = handheld
  const start = pico.nowMs
  const down = new Set()
  const seen = {}
  for (const [button, when, pattern] of presses) {
    seen[button] = 0
    pattern.forEach((ms, edge) =>
      pico.at(start + when + ms, () => {
        if (edge % 2) down.delete(button)
        else down.add(button)
        pico.hold([...down])
      }),
    )
  }
  while (pico.nowMs < start + presses.at(-1)[1] + 400) {
    handheld.step()
    for (const button in seen) if (handheld.device.pressed & BUTTON_BITS[button]) seen[button]++
    await breathe()
  }
  return seen
}

const times = (count, each) => Array.from({ length: count }, (_, i) => each(i))

describe.each(BOARDS)("%s", (board) => {
  it("never loses a 20 ms press while the screen changes", async () => {
    const handheld = await PicoHandheld.boot(files, await shipped(board))
    // Each press of right redraws the launcher, and left comes a little further into that every time.
    const presses = times(40, (i) => [
      ["right", 400 * i + 1, SHORT_PRESS],
      ["left", 400 * i + 22 + 3.1 * i, SHORT_PRESS],
    ])
    expect(await countPresses(handheld, presses.flat())).toEqual({ right: 40, left: 40 })
  })

  it("never loses a 20 ms press in a worst case", async () => {
    for await (const scene of selectScenes({ board })) {
      if (scene.id.kind !== "worst-case") continue
      const handheld = await PicoHandheld.boot(files, scene.program(1))
      const presses = times(25, (i) => ["left", 1 + 100.7 * i, SHORT_PRESS])
      expect(await countPresses(handheld, presses), sceneLabel(scene.id)).toEqual({ left: 25 })
    }
  })

  it("seldom sleeps through the end of a small window, which would hide a press", async () => {
    let stalls = 0
    for await (const scene of selectScenes({ board, game: "brickfall", scene: "boss" })) {
      if (scene.id.kind !== "worst-case") continue
      const handheld = await PicoHandheld.boot(files, scene.program(1))
      const { chip } = handheld.pico
      let asleepNs = 0
      let sendingNs = 0
      handheld.onPhaseEnd = (phase) => {
        if (phase === Phase.Send) sendingNs = chip.asleepNs - asleepNs
        asleepNs = chip.asleepNs
      }
      for (let tick = 0; tick < 900; tick++) {
        sendingNs = 0
        const pixels = handheld.step().windows.reduce((sum, { width, height }) => sum + width * height, 0)
        // A pixel is on the bus for under a microsecond, and a stall lasts up to 10 ms.
        if (sendingNs > pixels * 1000 + 5e6) stalls++
        await breathe()
      }
    }
    expect(stalls).toBeLessThanOrEqual(1)
  })

  it("takes a bouncing contact for one press", async () => {
    const program = await shipped(board)
    const presses = times(30, (i) => ["left", 1 + 300.61 * i, BOUNCY_PRESS])
    for (const image of [program, withLaunch(program, { game: program.games[0].name, bot: true })])
      expect(await countPresses(await PicoHandheld.boot(files, image), presses)).toEqual({ left: 30 })
  })

  it("draws another seed at each power-on, though the presses are the same", async () => {
    const program = await shipped(board)
    const seeds = new Set()
    for (const noiseSeed of [1, 2, 3]) {
      const handheld = await PicoHandheld.boot(files, program, { noiseSeed })
      handheld.buttons = (tick) => (tick % 8 < 4 ? 0 : BUTTON_BITS.a)
      while (handheld.device.runTicks === 0 && handheld.tick < 200) handheld.step()
      seeds.add(handheld.device.runSeed)
    }
    expect(seeds.size).toBe(3)
  })
})
