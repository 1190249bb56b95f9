// Someone at the console, and an image whose games can be told to end or to fail.
import { expect } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { consoleState, screenName } from "../../sim/program/inspect"
import { withLaunch } from "../../sim/program/launch"
import { attachStore, emptyStore } from "../../sim/saves/store"
import { Button } from "../../src/engine/platform/input"
import { boot } from "../../tools/boot"
import { Rig } from "./overlay/rig"
import { probedProgram } from "./probed"
import { plugInOf } from "./variables"

export { Rig } from "./overlay/rig"

/** `board` is a name, or a program of one's own. `holding` is down at power-on. */
export async function sitDown(board, { launch, store = emptyStore(), holding = [], prepare, panel } = {}) {
  const program = typeof board === "string" ? await probedProgram(board) : board
  const bitsOf = (names) => names.reduce((bits, name) => bits | BUTTON_BITS[name], 0)
  let held = bitsOf(holding)
  const [writes, tones, log] = [[], [], []]
  const handheld = await boot(launch ? withLaunch(program, launch) : program, {
    panel,
    prepare(handheld) {
      handheld.buttons = () => held
      handheld.onTone = (tone) => tones.push(tone)
      handheld.onLog = (line) => log.push(line)
      attachStore(handheld, store, (key) => writes.push({ key, screen: screenName(handheld) }))
      prepare?.(handheld)
    },
  })
  const player = {
    handheld,
    store,
    writes,
    tones,
    log,
    screen: () => screenName(handheld),
    state: () => consoleState(handheld),
    picture: () => Buffer.from(handheld.panel.picture()),
    /** The sum of the picture's levels. */
    light: () => handheld.panel.picture().reduce((sum, level, at) => (at % 4 < 3 ? sum + level : sum), 0),
    hold(names, ticks) {
      held = bitsOf(names)
      handheld.run(ticks)
    },
    wait: (ticks) => player.hold([], ticks),
    /** Buttons' names, with spaces between. */
    tap(names) {
      for (const name of names.split(" ")) {
        player.hold([name], 2)
        player.wait(4)
      }
    },
    /** Start, as a host presses it on a board that has no pin for it. */
    start() {
      handheld.device.latched = Button.Start
      handheld.run(4)
    },
    tapUntil(name, screen) {
      for (let taps = 0; player.screen() !== screen; taps++) {
        expect(taps, `${name} never led to ${screen}`).toBeLessThan(20)
        player.tap(name)
      }
    },
    rig(order, score = 0) {
      Object.assign(plugInOf(handheld), { riggedScore: score, rig: order })
    },
    /** Ends the run, and waits until its page accepts presses. */
    finish(score, outcome = Rig.GameOver) {
      player.rig(outcome, score)
      player.wait(45)
    },
  }
  return player
}
