// A minute of menus and play on the real firmware, beside the simulator.
import { beforeAll, describe, expect, it } from "vitest"
import { currentRun, screenName } from "../../sim/program/inspect"
import { withLaunch } from "../../sim/program/launch"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { Phase } from "../../src/engine/loop/phase"
import { table, tenths } from "../../tools/bench/markdown"
import { largest, percentile } from "../../tools/bench/statistics"
import { tourConsole } from "../../tools/bench/tour"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { Twins } from "../../tools/pico/twins"
import { BOARDS, breathe, files, pictureOf, shipped } from "./support"

const DURATION_MS = 60_000
const PLAY_TICKS = 600
/** Between two frames the firmware has a turn, and then the loop waits for at most a tick. */
const MAX_GAP_MS = 25

function stateDifferences({ simulated, emulated }) {
  const game = currentRun(simulated)?.game
  return (game ? simulated.program.states[game].variables : [])
    .filter(({ slot }) => slot !== undefined && typeof simulated.globals.read(slot) === "number")
    .filter(({ slot }) => simulated.globals.read(slot) !== emulated.read(slot))
    .map(({ name }) => name)
}

/** A view decorates only if it has time, so the simulator takes the Pico's word for that, as for seeds. */
function shareDecoration({ simulated, emulated }) {
  let keepingUp = true
  emulated.onPhaseEnd = (phase) => {
    if (phase === Phase.Rules) keepingUp = emulated.device.keepingUp
  }
  simulated.onPhaseEnd = (phase) => {
    if (phase !== Phase.Rules) return
    simulated.device.keepingUp = keepingUp
    if (keepingUp) simulated.device.late = false
  }
}

describe.each(BOARDS)("%s", (board) => {
  let program
  let twins
  const ticks = []
  const tones = []

  beforeAll(async () => {
    program = await shipped(board)
    twins = await Twins.boot(files, program)
    const { simulated, emulated } = twins
    shareDecoration(twins)
    simulated.onTone = (tone) => tones.push(tone)
    const endMs = emulated.pico.nowMs + DURATION_MS
    while (emulated.pico.nowMs < endMs) {
      for (const buttons of tourConsole(simulated, PLAY_TICKS)) {
        const frames = twins.step(buttons)
        const picture = pictureOf(emulated.pico.panel)
        ticks.push({
          ...frames,
          tick: emulated.tick,
          screen: screenName(simulated),
          game: program.games[emulated.device.runningGame]?.name,
          differences: stateDifferences(twins),
          samePicture: picture.equals(pictureOf(simulated.panel)),
          isLit: picture.some((level, at) => at % 4 < 3 && level > 0),
        })
        if (emulated.pico.nowMs >= endMs) break
        await breathe()
      }
    }
  })

  it("shows the launcher", () => {
    expect(ticks[0]).toMatchObject({ screen: "launcher", isLit: true, samePicture: true })
  })

  it("starts every game from the pins", () => {
    const played = ticks.filter(({ screen }) => screen === "play").map(({ game }) => game)
    expect([...new Set(played)]).toEqual(program.games.map(({ name }) => name))
  })

  it("steers every game from the pins", async () => {
    for (const { name } of program.games) {
      const pictures = []
      // Each game answers to one of the pad's two axes.
      for (const buttons of [0, BUTTON_BITS.left | BUTTON_BITS.up]) {
        const handheld = await PicoHandheld.boot(files, withLaunch(program, { game: name }))
        handheld.buttons = (tick) => (tick > 5 ? buttons : 0)
        handheld.run(30)
        pictures.push(pictureOf(handheld.pico.panel).toString("base64"))
      }
      expect(new Set(pictures).size, name).toBe(2)
    }
  })

  it("has the simulator's state at every tick", () => {
    expect(ticks.find(({ differences }) => differences.length > 0)).toBeUndefined()
  })

  it("has the simulator's picture at every tick that both drew", () => {
    const whole = ticks.filter(({ estimated, emulated }) => estimated.complete && emulated.complete)
    const inPlay = (some) => some.filter(({ screen }) => screen === "play").length
    expect(inPlay(whole)).toBeGreaterThan(Math.max(PLAY_TICKS, 0.8 * inPlay(ticks)))
    expect(
      whole.filter(({ samePicture }) => !samePicture).map(({ tick, screen }) => `${tick} ${screen}`),
    ).toEqual([])
  })

  it("sounds the buzzer's pin, if it has one, at the simulator's pitches", () => {
    const pulses = twins.emulated.pico.buzzerPulses
    if (program.board.buzzer === undefined) return expect(pulses).toEqual([])
    const periodsMs = pulses.slice(1).map((ms, i) => ms - pulses[i])
    expect(tones.length).toBeGreaterThan(10)
    for (const hz of new Set(tones.map(({ hz }) => hz)))
      expect(
        periodsMs.some((ms) => Math.abs((ms * hz) / 1000 - 1) < 0.01),
        `${hz} Hz`,
      ).toBe(true)
  })

  it("holds the buzzer's pin high for the simulator's share of each cycle, and never much over half", () => {
    const { buzzerPulses: pulses, buzzerHighMs: highMs } = twins.emulated.pico
    const cycles = pulses
      .slice(1)
      .map((ms, i) => ({ hz: 1000 / (ms - pulses[i]), duty: highMs[i] / (ms - pulses[i]) }))
    for (const { hz, duty } of tones) {
      expect(duty).toBeLessThan(0.51)
      const isHeard = cycles.some(
        (cycle) => Math.abs(cycle.hz / hz - 1) < 0.01 && Math.abs(cycle.duty - duty) < 0.005,
      )
      expect(isHeard, `${hz} Hz at ${duty}`).toBe(true)
    }
  })

  it("keeps to its panel's waits", () => {
    expect(twins.emulated.pico.panel.waits.ignoredCommands).toBe(0)
  })

  it("runs for a minute without a stall, and reports its frame times", () => {
    const frames = ticks.map(({ emulated }) => emulated)
    const kindOf = ({ emulated, screen, game }) =>
      emulated.changedScreen ? "changes of screen" : screen === "play" ? game : "menus"
    const rows = [...new Set(ticks.map(kindOf))].map((kind) => {
      const times = ticks.filter((tick) => kindOf(tick) === kind).map(({ emulated }) => emulated.totalMs)
      return [kind, `${times.length}`, ...[50, 99, 100].map((rank) => tenths(percentile(times, rank)))]
    })
    console.log(table([`${board}, emulated`, "Frames", "p50 ms", "p99 ms", "Max ms"], rows, 1))

    expect(largest(frames.map(({ phaseMs }) => phaseMs[Phase.Idle] + phaseMs[Phase.Waiting]))).toBeLessThan(
      MAX_GAP_MS,
    )
    const intervals = frames
      .slice(1)
      .flatMap((frame, i) => (frames[i].changedScreen ? [] : frame.startMs - frames[i].startMs))
    expect((1000 * intervals.length) / intervals.reduce((a, b) => a + b)).toBeCloseTo(60, 0)
  })
})
