import { describe, expect, it } from "vitest"
import { createPanel } from "../../sim/panels/create-panel"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { sitDown } from "../support/player"
import { launch, samplePictures } from "./sample-pictures"

const pictures = async (program, panel?) => Buffer.concat(await samplePictures(program, panel))

describe.each([
  ["pico-oled", { controller: "sh1106" }],
  ["pico-oled", { controller: "sh1106", rotate180: true }],
  ["pico-oled", { rotate180: true }],
  ["pico-tft", { offsetX: 1, offsetY: 2, bgr: true }],
  ["pico-tft", { invert: true, rotate180: true }],
  ["pico-tft", { offsetX: 1, offsetY: 2, bgr: true, rotate180: true }],
])("%s with %o", (name, variant) => {
  it("shows the plain board's pictures, which the plain program on that panel would not", async () => {
    const plain = loadBoard(name)
    const board = { ...plain, display: { ...plain.display, ...variant } }
    const expected = await pictures(name)
    expect((await pictures(await buildProgram({ board, games: [launch.game] }))).equals(expected)).toBe(true)
    expect((await pictures(name, createPanel(board.display))).equals(expected)).toBe(false)
  })
})

it("finds an OLED at 0x3D", async () => {
  const panel = createPanel(loadBoard("pico-oled").display, { address: 0x3d })
  expect((await pictures("pico-oled", panel)).equals(await pictures("pico-oled"))).toBe(true)
})

it("with no OLED, logs the pins, blinks, and starts when one appears", async () => {
  const blinks = []
  const prepare = (handheld) => {
    handheld.busFault = () => true
    handheld.onStatusLight = (on) => blinks.push(on)
  }
  const player = await sitDown("pico-oled", { prepare })
  expect(player.screen()).toBe("starting")
  expect(player.log.filter((line) => /0x3C or 0x3D on SDA 14, SCL 15/.test(line)).length).toBeGreaterThan(2)
  expect(blinks.slice(0, 6)).toEqual([true, false, true, false, true, false])
  player.handheld.busFault = () => false
  player.wait(3)
  expect(player.picture().equals((await sitDown("pico-oled")).picture())).toBe(true)
  expect(blinks.at(-1)).toBe(false)
})

describe.each(["pico-tft", "pico-oled"])("failed transfers on %s", (board) => {
  /** Runs `act` from one moment again and again, failing the transfers at each list of indexes. */
  function expectRecovery(player, act, faults) {
    const { handheld } = player
    const start = handheld.save()
    const outcome = (failing) => {
      let transfers = 0
      handheld.restore(start)
      handheld.busFault = () => failing.includes(transfers++)
      act()
      handheld.busFault = () => false
      // A redraw already listens for the next tick's buttons, so they must not change during one.
      handheld.run(3)
      player.wait(8)
      return { transfers, state: player.state(), picture: player.picture() }
    }
    const sound = outcome([])
    const lists = faults(sound.transfers)
    expect(lists.length).toBeGreaterThan(2)
    for (const failing of lists) {
      const { state, picture } = outcome(failing)
      expect({ failing, state, same: picture.equals(sound.picture) }).toEqual({
        failing,
        state: sound.state,
        same: true,
      })
    }
  }
  const range = (count) => [...Array(count).keys()]

  it("goes on with the game, whichever transfer of a few frames fails", async () => {
    const player = await sitDown(board, { launch })
    expectRecovery(
      player,
      () => player.hold(["left"], 4),
      (transfers) => range(transfers).map((at) => [at]),
    )
  })

  it("goes on when the restart fails too, wherever it does", async () => {
    const player = await sitDown(board, { launch })
    // On SPI the first can be the firmware's turn, which needs no restart.
    expectRecovery(
      player,
      () => player.hold(["left"], 4),
      () => range(48).map((at) => [0, 1, 2 + at]),
    )
  })

  it("keeps a brightness that was being set", async () => {
    const player = await sitDown(board)
    player.tap("b down down down")
    expectRecovery(
      player,
      () => player.tap("a"),
      (transfers) => range(transfers).map((at) => [at]),
    )
  })

  it("starts although the first transfers fail", async () => {
    let transfers = 0
    const prepare = (handheld) => (handheld.busFault = () => [0, 5, 20].includes(transfers++))
    const player = await sitDown(board, { prepare })
    expect(player.picture().equals((await sitDown(board)).picture())).toBe(true)
  })
})
