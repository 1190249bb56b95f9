// The ST7789 and the ILI9341 on the real firmware, against the simulator's ST7735.
import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { BUTTON_BITS } from "../../sim/handheld/board"
import { hashState } from "../../sim/program/hash"
import { withLaunch } from "../../sim/program/launch"
import { parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { LARGE_PANELS, expectedOn, programOf } from "../hardware/variants"
import { replayFile } from "../replays/references"
import { breathe, files, pictureOf } from "./support"

const REFERENCE = "brickfall-easy"
const replay = parseReplay(REFERENCE, readFileSync(replayFile(REFERENCE)))
/** No frame or decoration is skipped, so that the pictures do not depend on timing. */
const NO_HURRY = { late: false, keepingUp: true }

it.each(LARGE_PANELS)("%s plays a replay to its hash, and to the ST7735's picture", async (_, board) => {
  const plain = await boot(withLaunch(await programOf("pico-tft"), replay.run))
  plain.onPhaseEnd = () => Object.assign(plain.device, NO_HURRY)
  const player = new Player(plain, replay)
  while (!player.finished) plain.step()

  const emulated = await PicoHandheld.boot(files, withLaunch(await programOf(board), replay.run))
  const { device, pico } = emulated
  emulated.skipsWaits = true
  emulated.onPhaseEnd = () => Object.assign(device, NO_HURRY)
  emulated.onActions = () => replay.actions[device.runTicks - 1]
  while (device.runTicks < replay.actions.length) {
    emulated.step()
    if (emulated.tick % 100 === 0) await breathe()
  }
  const { game, revision } = replay.run
  const hash = hashState(emulated.program.states[game], revision, ({ slot }) => emulated.readWhole(slot))
  expect(hash).toBe(replay.checkpoints.get(replay.actions.length))
  expect(pictureOf(pico.panel).equals(expectedOn(board, pictureOf(plain.panel)))).toBe(true)
  expect(pico.panel.waits.ignoredCommands).toBe(0)
})

it("a bare RP2040's GPIO 23, 24 and 29 work as buttons and as a panel's lines", async () => {
  const shipped = loadBoard("picosystem")
  const display = { ...shipped.display, pins: { ...shipped.display.pins, dc: 29 } }
  const program = withLaunch(
    await programOf({ ...shipped, display, buttons: { ...shipped.buttons, left: 24 } }),
    replay.run,
  )
  const both = [await boot(program), await PicoHandheld.boot(files, program)]
  const held = BUTTON_BITS.up | BUTTON_BITS.left
  for (const handheld of both) {
    handheld.buttons = (tick) => (tick > 4 ? held : 0)
    const pressed = Array.from({ length: 30 }, () => (handheld.step(), handheld.device.pressed))
    expect(pressed.filter(Boolean)).toEqual([held])
  }
  expect(pictureOf(both[1].pico.panel).equals(pictureOf(both[0].panel))).toBe(true)
})

it("a large panel's border and its waking hold no tick of a menu up", async () => {
  const emulated = await PicoHandheld.boot(files, await programOf(loadBoard("picosystem")))
  emulated.run(10)
  const starts = Array.from({ length: 600 }, () => emulated.step().startMs)
  expect(Math.max(...starts.slice(1).map((ms, i) => ms - starts[i]))).toBeLessThan(30)
  expect(emulated.pico.panel.waits.ignoredCommands).toBe(0)
})
