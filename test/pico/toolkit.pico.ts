// Fixed-point numbers, dialogue and the largest record, on the real firmware.
import { expect, it } from "vitest"
import { withLaunch } from "../../sim/program/launch"
import { findSlot } from "../../sim/program/host-table"
import { Button } from "../../src/engine/platform/input"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { EmulatedPico } from "../../tools/pico/emulated-pico"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { Run } from "../../tools/testing/run"
import { sitDown } from "../support/player"
import * as scribe from "../text/overlay/games/scribe/rules"
import { Sample } from "../text/overlay/games/scribe/samples"
import { files, pictureOf } from "./support"

const launched = async (overlay, launch) =>
  withLaunch(await buildProgram({ board: loadBoard("pico-oled"), overlay, games: [launch.game] }), launch)
const variable = (emulated, { symbols }, game, name) =>
  emulated.read(findSlot(symbols.globals, `games/${game}/rules`, name))

it("gives Node's sines, angles and roots", async () => {
  const program = await launched("test/text/overlay", { game: "scribe", option: Sample.Numbers })
  const emulated = await PicoHandheld.boot(files, program)
  emulated.run(120)
  new Run(scribe, { option: Sample.Numbers }).hold(0, emulated.device.runTicks)
  expect(variable(emulated, program, "scribe", "sum")).toBe(scribe.sum)
})

it("shows a dialogue as the simulator does", async () => {
  const program = await launched("test/text/overlay", { game: "scribe", option: Sample.Speech })
  const [emulated, player] = [await PicoHandheld.boot(files, program), await sitDown(program)]
  emulated.run(10)
  player.wait(10)
  expect(pictureOf(emulated.pico.panel).equals(player.picture())).toBe(true)
})

it("keeps the last saved byte over a reset", async () => {
  const program = await launched("test/saves/diary", { game: "diary" })
  const first = await PicoHandheld.boot(files, program)
  first.buttons = (tick) => (tick >= 20 ? Button.A : tick >= 10 ? Button.Right : 0)
  first.run(40)
  const second = PicoHandheld.start(program, new EmulatedPico(program.board, files.bootRom, first.pico.flash))
  second.run(2)
  expect(variable(second, program, "diary", "score"), "one visit and one step").toBe(2)
})
