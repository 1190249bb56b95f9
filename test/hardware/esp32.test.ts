// The console on the model of the ESP32's firmware.
import { describe, expect, test } from "vitest"
import { screenName } from "../../sim/program/inspect"
import { withLaunch } from "../../sim/program/launch"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"
import { loadCompiler } from "../../tools/build/toolchain/upstream"
import { powerOn, programFor } from "../support/console"

const TEN_SECONDS = 600
const PLAY = { game: "haystack", bot: true }
const DCFG_SECTION_AT = 104

/** As released: one no-op on an SPI panel, and otherwise an empty log line and a sleep. */
const RELEASED_TURN = {
  "esp32-tft": [/(TURN_BYTES: number) = \d+/, "$1 = 1"],
  "esp32c3-oled": [/((IS_ESP32|HAS_IDLE_BUS): boolean) = true/g, "$1 = false"],
}

function withReleasedTurn(board) {
  return buildProgram({
    board: loadBoard(board),
    games: ["haystack"],
    edit(sources) {
      const wiring = sources.get("src/hardware/wiring.ts")
      wiring.text = wiring.text.replace(...RELEASED_TURN[board])
    },
  })
}

/** The longest that a tick waited once it was due and the last one was done, in milliseconds. */
function worstLagMs(handheld, ticks) {
  const lags = Array.from({ length: ticks }, () => {
    const readyMs = handheld.ms
    const { startMs, changedScreen } = handheld.step()
    return changedScreen ? 0 : startMs - Math.max(readyMs, handheld.device.dueAt)
  })
  return Math.max(...lags)
}

async function inLauncher(program) {
  const handheld = await boot(await program)
  handheld.run(10)
  expect(screenName(handheld)).toBe("launcher")
  return handheld
}

/** The stillest screen: a lit panel's refresh and the music's notes give the firmware turns of their own. */
async function withPanelOff(program) {
  const handheld = await inLauncher(program)
  while (handheld.device.light) handheld.step()
  return handheld
}

describe("the released way of giving the firmware its turn", () => {
  test("lets esp32-tft's watchdog restart it on a still screen", async () => {
    const handheld = await withPanelOff(withReleasedTurn("esp32-tft"))
    expect(() => handheld.run(TEN_SECONDS)).toThrow("watchdog")
  })

  test("holds esp32c3-oled's ticks up in play", async () => {
    const handheld = await boot(withLaunch(await withReleasedTurn("esp32c3-oled"), PLAY))
    handheld.run(10)
    expect(worstLagMs(handheld, TEN_SECONDS)).toBeGreaterThan(4)
  })
})

describe.each(["esp32-tft", "esp32c3-oled"])("%s", (board) => {
  test("keeps time on a still screen, and in play, and logs nothing", async () => {
    const still = [await inLauncher(programFor(board)), await withPanelOff(programFor(board))]
    for (const handheld of [...still, await powerOn(board, PLAY)]) {
      handheld.run(10)
      const turns = []
      handheld.firmware.logged = (line) => turns.push(line)
      expect(worstLagMs(handheld, TEN_SECONDS)).toBeLessThan(2.5)
      expect(turns).toEqual([])
    }
  })

  test("keeps Wi-Fi off", async () => {
    const image = Buffer.from((await programFor(board)).image)
    const { settings } = loadCompiler().decodeDcfg(image.subarray(image.readUInt32LE(DCFG_SECTION_AT)))
    expect(settings.devNetwork).toBe(1)
  })

  test("outlasts the watchdog while its panel does not answer", async () => {
    const handheld = await inLauncher(programFor(board))
    const { tick, ms } = handheld
    handheld.busFault = () => true
    handheld.buttons = () => 8
    while (handheld.ms < ms + 12_000) handheld.step()
    handheld.busFault = () => false
    handheld.run(3)
    expect(handheld.tick).toBeGreaterThan(tick)
  })
})

describe("an ESP32-S2, with its 40 KB heap", () => {
  const onS2 = (board) => ({ ...loadBoard(board), module: "esp32s2_bare" })

  test("is refused a colour panel", async () => {
    await expect(buildProgram({ board: onS2("esp32-tft") })).rejects.toThrow(/cannot fit.*40 KB.*OLED/)
  })

  test("plays every game on an OLED", async () => {
    const board = onS2("esp32c3-oled")
    board.buttons = { up: 1, down: 2, left: 3, right: 4, a: 5, b: 8 }
    for (const { name } of (await programFor(board)).games) {
      const handheld = await powerOn(board, { game: name, bot: true })
      handheld.run(TEN_SECONDS)
      expect(screenName(handheld)).toBe("play")
      expect(handheld.measureHeap()).toBeLessThan(30 * 1024)
    }
  })
})
