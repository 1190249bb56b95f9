// `npm run test:slow` runs the soak short, and `npm run soak` at full length. Both are seeded.
import { expect } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { screenName } from "../../sim/program/inspect"
import { withLaunch } from "../../sim/program/launch"
import { ControlsAt } from "../../src/engine/formats"
import { pauseChord } from "../../src/engine/platform/controls"
import { DEAF_TICKS, REST_TICKS } from "../../src/shell/choices"
import { boot } from "../../tools/boot"
import { probedProgram, stepWhole } from "../support/probed"

export const PANELS = ["sprig", "pico-oled"]
export const TIME_LIMIT_MS = 60 * 60_000

export const length = (short, full) => (import.meta.env.MODE === "soak" ? full : short)

/** The ESP32s run on the model of their firmware, with its watchdog, at a Pico's speed. */
export const BOARDS = length(PANELS, [...PANELS, "esp32-tft", "esp32c3-oled"])

/** A handheld on which any exception fails the test, even one that the shell catches, and so do a hang, a frame that is not whole and a number too long for its field. */
export async function soakRig(board, launch?, options?) {
  const program = await probedProgram(board)
  const handheld = await boot(launch ? withLaunch(program, launch) : program, options)
  let held = 0
  let log = []
  handheld.buttons = () => held
  handheld.onLog = (line) => log.push(line)

  async function run(ticks) {
    const start = handheld.tick
    for (let done = 0; done < ticks; done++) stepWhole(handheld)
    expect(
      log.some((line) => line.includes("Exception")),
      log.join("\n"),
    ).toBe(false)
    expect(handheld.tick, "a tick never came").toBe(start + ticks)
    // Vitest takes a worker that never yields for dead.
    if (Math.floor(start / 1000) !== Math.floor(handheld.tick / 1000)) await new Promise(setImmediate)
    log = []
  }
  async function hold(buttons, ticks) {
    held = buttons
    await run(ticks)
  }
  async function tap(button) {
    await hold(BUTTON_BITS[button], 1)
    await hold(0, 3)
  }
  async function tapUntil(button, screen) {
    for (let taps = 0; screenName(handheld) !== screen; taps++) {
      expect(taps, `${button} never led to ${screen}`).toBeLessThan(40)
      await tap(button)
      // An end page ignores presses until the buttons have been left alone.
      if (["game-over", "victory"].includes(screenName(handheld))) await hold(0, DEAF_TICKS + REST_TICKS)
    }
  }
  async function quit() {
    const controls = handheld.device.controls
    await hold(0, 3)
    await hold(pauseChord(controls), controls[ControlsAt.PauseTicks])
    await hold(0, REST_TICKS + 3)
    expect(screenName(handheld)).toBe("pause")
    await tap("up")
    await tap("a")
    await tapUntil("b", "launcher")
  }
  return { handheld, run, hold, tap, tapUntil, quit }
}
