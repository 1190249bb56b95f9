// The drivers keep to the waits that the panel models enforce.
import { describe, expect, it } from "vitest"
import { loadBoard } from "../../tools/boards/load"
import { programFor } from "../support/console"
import { sitDown } from "../support/player"
import { launch } from "./sample-pictures"
import { programOf, variantBoard } from "./variants"

const SLPOUT = 0x11

describe.each([
  ["pico-tft", () => programFor("pico-tft")],
  ["esp32-tft", () => programFor("esp32-tft")],
  ["a TFT with no chip select", () => programOf(variantBoard("square-tft"))],
  ["picosystem", () => programOf(loadBoard("picosystem"))],
])("%s", (_, program) => {
  async function watchWakes() {
    const player = await sitDown(await program(), { launch })
    const { panel } = player.handheld
    const write = panel.write.bind(panel)
    const wakes = []
    panel.write = (bytes, isData) => {
      if (!isData && bytes.includes(SLPOUT)) wakes.push(player.handheld.tick)
      write(bytes, isData)
    }
    return { player, wakes, waits: panel.waits }
  }

  it("is not woken again while its picture moves", async () => {
    const { player, wakes, waits } = await watchWakes()
    for (let turn = 0; turn < 30; turn++) player.hold([turn % 2 ? "left" : "right"], 20)
    expect({ wakes, ignored: waits.ignoredCommands }).toEqual({ wakes: [], ignored: 0 })
  })

  it("is woken once in a still menu, with no tick late", async () => {
    const { player, wakes, waits } = await watchWakes()
    player.tap("b")
    player.wait(30)
    const { overruns } = player.handheld.device
    player.wait(900)
    expect(wakes).toHaveLength(1)
    expect(player.handheld.device.overruns).toBe(overruns)
    expect(waits.ignoredCommands).toBe(0)
  })

  it("shows a press that comes while it wakes", async () => {
    const { player, wakes, waits } = await watchWakes()
    player.tap("b")
    const start = player.handheld.save()
    player.tap("down")
    const moved = player.picture()
    player.handheld.restore(start)
    for (let ticks = 0; !wakes.length && ticks < 600; ticks++) player.wait(1)
    expect(wakes).toHaveLength(1)
    player.tap("down")
    player.wait(8)
    expect(player.picture().equals(moved)).toBe(true)
    expect(waits.ignoredCommands).toBe(0)
  })

  it("waits as it starts again after a failed transfer", async () => {
    const { player, wakes, waits } = await watchWakes()
    let transfers = 0
    player.handheld.busFault = () => transfers++ < 2
    player.hold(["left"], 10)
    expect(wakes).toHaveLength(1)
    expect(waits.ignoredCommands).toBe(0)
  })
})
