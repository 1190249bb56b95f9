// Someone at the console, and an image whose games can be told to end or to fail.
import { expect } from "vitest"
import { BUTTON_BITS } from "../../sim/board"
import { consoleState, screenName } from "../../sim/inspect"
import { withLaunch } from "../../sim/launch"
import { attachStore, emptyStore } from "../../sim/store"
import { Button } from "../../src/engine/input"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"

export const Rig = { GameOver: 1, Victory: 2, RulesThrow: 3, ViewThrows: 4, ThrowsText: 5 }

const RIG = `
export let rig = 0
export let riggedScore = 0
const unriggedDraw = game.draw
const unriggedStep = game.step
game.score = () => riggedScore
game.step = (held, pressed) => {
  const order = rig
  rig = 0
  if (order === ${Rig.RulesThrow}) throw new RangeError("rigged rules")
  if (order === ${Rig.ThrowsText}) throw "rigged text"
  if (order !== ${Rig.ViewThrows}) return order || unriggedStep(held, pressed)
  game.draw = () => {
    game.draw = unriggedDraw
    throw new Error("rigged view")
  }
  return 0
}`

const programs = new Map()

function riggedProgram(board) {
  const edit = (sources) => {
    for (const [file, source] of sources) if (/^src\/games\/[^/]+\/game\.ts$/.test(file)) source.text += RIG
  }
  if (!programs.has(board)) programs.set(board, buildProgram({ board: loadBoard(board), edit }))
  return programs.get(board)
}

/** `board` is a name, or a program of one's own. `holding` is down at power-on. */
export async function sitDown(board, { launch, store = emptyStore(), holding = [], prepare, panel } = {}) {
  const program = typeof board === "string" ? await riggedProgram(board) : board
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
    rig(order, score = 0, game = player.state().game) {
      handheld.globals.writeInteger(`games/${game}/game#riggedScore`, score)
      handheld.globals.writeInteger(`games/${game}/game#rig`, order)
    },
    /** Ends the run, and waits until its page listens. */
    finish(score, outcome = Rig.GameOver) {
      player.rig(outcome, score)
      player.wait(45)
    },
  }
  return player
}
