// In menus the core sleeps through most of each tick, and an SPI transfer wakes it.
import { describe, expect, it } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { withLaunch } from "../../sim/program/launch"
import { Light } from "../../src/engine/platform/devices"
import { boot } from "../../tools/boot"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { BOARDS, breathe, files, pictureOf, shipped } from "./support"

const TEN_MINUTES_MS = 600_000
const PRESS_MS = 20
/** A tick, and one wake-up that the firmware notices 10 ms late, as it can after any transfer. */
const STALL_MS = 30

/** Runs until `isDone`. Returns the share of the time that the core was awake, and the longest tick. */
async function measure(handheld, isDone) {
  const { pico } = handheld
  let last = handheld.step().startMs
  const [startMs, asleepNs] = [pico.nowMs, pico.chip.asleepNs]
  let longestTickMs = 0
  while (!isDone(pico.nowMs - startMs)) {
    const frame = handheld.step()
    longestTickMs = Math.max(longestTickMs, frame.startMs - last)
    last = frame.startMs
    if (handheld.tick % 100 === 0) await breathe()
  }
  return { awake: 1 - (pico.chip.asleepNs - asleepNs) / 1e6 / (pico.nowMs - startMs), longestTickMs }
}

/** Returns how many presses the program saw of one that comes after `delayMs`. */
function press(handheld, delayMs) {
  const { pico, device } = handheld
  pico.at(pico.nowMs + delayMs, () => pico.hold(["left"]))
  pico.at(pico.nowMs + delayMs + PRESS_MS, () => pico.hold([]))
  let seen = 0
  for (let ticks = 0; ticks < 8; ticks++) {
    handheld.step()
    if (device.pressed & BUTTON_BITS.left) seen++
  }
  return seen
}

const percent = (share) => `${(100 * share).toFixed(1)}%`

describe.each(BOARDS)("%s", (board) => {
  it("is awake under 25% of the time in the launcher, with its picture unharmed", async () => {
    const program = await shipped(board)
    const handheld = await PicoHandheld.boot(files, program)
    handheld.run(120)
    const { awake } = await measure(handheld, (ms) => ms > 20_000)
    console.log(`${board}: awake ${percent(awake)} in the launcher`)
    expect(awake).toBeLessThan(0.25)
    expect(handheld.pico.panel.waits.ignoredCommands).toBe(0)
    const simulated = await boot(program)
    simulated.run(handheld.tick - simulated.tick)
    expect(pictureOf(handheld.pico.panel).equals(pictureOf(simulated.panel))).toBe(true)
  })

  it("is awake under 10% with the panel off, and neither stalls nor loses a press in ten minutes", async () => {
    const program = await shipped(board)
    const handheld = await PicoHandheld.boot(files, withLaunch(program, { game: program.games[0].name }))
    const { pico, device } = handheld
    handheld.run(10)
    device.latched = BUTTON_BITS.start
    handheld.run(120)
    const [paused, dark] = [[], []]
    let presses = 0
    // A pause dims, and then goes dark, with no demo between.
    for (const endMs = pico.nowMs + TEN_MINUTES_MS; pico.nowMs < endMs;) {
      for (let i = 0; i < 10; i++) expect(press(handheld, 1 + ((1.37 * presses++) % 17))).toBe(1)
      paused.push(await measure(handheld, (ms) => ms > 10_000))
      await measure(handheld, (ms) => device.light === Light.Off || ms > TEN_MINUTES_MS)
      dark.push(await measure(handheld, (ms) => ms > 30_000))
      expect(device.light).toBe(Light.Off)
      expect(press(handheld, 1 + ((1.37 * presses++) % 17))).toBe(1)
      expect(device.light).not.toBe(Light.Off)
    }
    const worst = (runs, figure) => Math.max(...runs.map((run) => run[figure]))
    const longestTickMs = worst([...paused, ...dark], "longestTickMs")
    console.log(
      `${board}: awake ${percent(worst(paused, "awake"))} paused and ${percent(worst(dark, "awake"))} dark; ` +
        `${presses} presses; longest tick ${longestTickMs.toFixed(1)} ms`,
    )
    expect(worst(paused, "awake")).toBeLessThan(0.25)
    expect(worst(dark, "awake")).toBeLessThan(0.1)
    expect(longestTickMs).toBeLessThan(STALL_MS)
  })
})
