// An argument that is a fraction, or out of range, gives the right result or stops with the cause.
import { describe, expect, test } from "vitest"
import { withLaunch } from "../../sim/program/launch"
import { seal } from "../../sim/saves/record"
import { emptyStore } from "../../sim/saves/store"
import { seedRandom } from "../../src/engine/rules/random"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { sitDown } from "../support/player"
import { frameOf } from "../support/probed"
import { RULES_CASES, tryCase } from "./overlay/games/edges/rules-cases"
import { BURST_EVENTS, View } from "./overlay/games/edges/views"

const COUNT = "random's count must be from 1 to 2147483647, not"
const RESULTS = [
  "1 2 1 0",
  "0 0 0 0",
  "0 0 0",
  "010202020001",
  "column 0, row 2 is outside this map of 3 by 2 tiles",
  "column -0.5, row 0 is outside this map of 3 by 2 tiles",
  "column 3, row 0 is outside this map of 3 by 2 tiles",
  "a tile must be from 0 to 255, not 256",
  "1 of 102",
  "a live entity's index must be from 0 to 1, not 2",
  "a live entity's index must be from 0 to 1, not -1",
  "emitted",
  "an event must be from 0 to 255, not 256",
  "an event's detail must be from 0 to 255, not -0.5",
  "an event's detail must be from 0 to 255, not 300",
  ...Array(3).fill(expect.stringMatching(/^\d+ \d+ \d+$/)),
  "0 0 0",
  ...[0, -3, NaN, 2 ** 31].map((count) => `${COUNT} ${count}`),
]

function inNode() {
  seedRandom(1)
  return RULES_CASES.map((_, index) => tryCase(index))
}

test("what rules can call, in Node", () => expect(inNode()).toEqual(RESULTS))

describe.each(["pico-tft", "pico-oled"])("on %s", (name) => {
  let program
  async function play(mode, option, ticks, store) {
    program ??= await buildProgram({
      board: loadBoard(name),
      games: ["edges"],
      overlay: "test/engine/overlay",
    })
    const player = await sitDown(withLaunch(program, { game: "edges", mode, option, seed: 1 }), { store })
    player.handheld.onPhaseEnd = () => (player.handheld.device.late = false)
    player.wait(ticks)
    return { ...player, printed: player.log.flatMap((line) => /^> (.*)/.exec(line)?.[1] ?? []) }
  }

  test("every drawing call rounds fractions down", async () => {
    const [wholes, fractions] = [await play("view", View.Wholes, 3), await play("view", View.Fractions, 3)]
    expect(wholes.light()).toBeGreaterThan(0)
    expect(fractions.picture().equals(wholes.picture())).toBe(true)
  })

  test("what rules can call gives Node's results", async () => {
    expect((await play("rules", View.Nothing, 1)).printed).toEqual(inNode())
  })

  test("every event of a burst reaches react, in order", async () => {
    expect((await play("view", View.Burst, 2)).printed).toEqual([`${BURST_EVENTS}`, `${2 * BURST_EVENTS}`])
  })

  test("an animation loops backwards", async () => {
    expect((await play("view", View.Backwards, 14)).printed.join("")).toBe("33332222111133")
  })

  test("the frame rate shows over a game that uses every text", async () => {
    const store = emptyStore()
    store.records.set("/settings", seal([1, 1, 4, 1, 5, ...Buffer.from("AAA")]))
    const [plain, timed] = [
      await play("view", View.FullOfTexts, 70),
      await play("view", View.FullOfTexts, 70, store),
    ]
    expect(timed.light()).toBeGreaterThan(plain.light())
  })

  test("a number of the palette is that colour, or in mono its shade", async () => {
    const colourAt = frameOf((await play("view", View.PaletteNumbers, 2)).handheld)
    const palette = [...Array(16).keys()]
    const shades = palette.map((colour) => Number(colour !== 0 && colour !== 2))
    expect(palette.map((x) => colourAt(x, 0))).toEqual(name === "pico-tft" ? palette : shades)
  })

  test.each([
    ["TooManyTexts", "a frame holds 128 texts and labels"],
    ["SpriteAfterLast", "a sprite must be from 0 to 10, not 11"],
    ["NegativeSprite", "a sprite must be from 0 to 10, not -1"],
    ["MissingSprite", /a sprite must be from 0 to 10, not (undefined|NaN)/],
    ["AnimationAsSprite", "a sprite must be from 0 to 10, not "],
    ["FlippedSprite", "a sprite must be from 0 to 10, not 99"],
    ["FlashColour", "a colour must be from 0 to 15, not 16"],
    ["MissingColour", /a colour must be from 0 to 15, not (undefined|NaN)/],
    ["LineEnd", /a coordinate must be within 1000000 of the screen, not (undefined|NaN)/],
    ["Centre", "a coordinate must be within 1000000 of the screen, not 1000000000"],
    ["Radius", "a radius must be from 0 to 511, not 512"],
    ["PaintedSprite", "a sprite must be from 0 to 10, not 99"],
    ["RowSprite", "a sprite must be from 0 to 10, not 99"],
    ["RectColour", "a colour must be from 0 to 15, not 16"],
    ["PlateColour", "a colour must be from 0 to 15, not -1"],
    ["ScreenColour", "a colour must be from 0 to 15, not 16711680"],
    ["Level", "a level must be from 1 to 255, not 256"],
    ["Mode", "a mode must be from 0 to 15, not 16"],
    ["Option", "an option must be from 0 to 255, not -1"],
    ["ReadOnlyMap", "a tileMap is read-only; change a copy, Buffer.from(map)"],
  ])("%s stops with the cause and the game's line", async (view, cause) => {
    const error = await play("view", View[view], 2).catch((error) => error)
    expect(error.message).toMatch(cause)
    expect(error.message).toMatch(/games\/edges\/game.ts:\d+/)
  })

  test("an error as the console starts has none of the firmware's opening lines", async () => {
    const error = await play("view", View.FailsToStart, 2).catch((error) => error)
    expect(error.message).toMatch(/^a game stopped on an error\n Exception: Error\n.*no start/)
  })
})

test("the empty lines that keep a Pico's firmware awake are not the game's", async () => {
  const edit = (sources) => {
    const wiring = sources.get("src/hardware/wiring.ts")
    expect(wiring.text).toContain("HAS_IDLE_BUS: boolean = true")
    wiring.text = wiring.text.replace("HAS_IDLE_BUS: boolean = true", "HAS_IDLE_BUS: boolean = false")
  }
  const board = loadBoard("pico-oled")
  const program = await buildProgram({ board, games: ["edges"], overlay: "test/engine/overlay", edit })
  const player = await sitDown(withLaunch(program, { game: "edges", mode: "view" }))
  player.wait(30)
  expect(player.log.filter((line) => line.startsWith(">"))).toEqual([])
})
