// Text, dialogue and fixed-point numbers on the real VM, against the packer's pictures and the same rules in Node.
import { describe, expect, it } from "vitest"
import { layoutRect } from "../../sim/handheld/board"
import { BOX_GLYPH } from "../../src/engine/formats"
import { Button } from "../../src/engine/platform/input"
import { Font, lettering } from "../../src/pack/font"
import { GLYPH_ROWS } from "../../src/pack/glyph-table"
import { measureText, wrapText } from "../../src/shell/wrap"
import { hashState } from "../../sim/program/hash"
import { randomState } from "../../src/engine/rules/random"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { Run } from "../../tools/testing/run"
import { countArt } from "../support/find-art"
import { sitDown } from "../support/player"
import { firstDifference, frameOf } from "../support/probed"
import * as rules from "./overlay/games/scribe/rules"
import { ASCII, FOLDED, MARQUEE, Sample, SPEECH } from "./overlay/games/scribe/samples"

describe.each([
  ["pico-tft", Font.Big, 144],
  ["pico-oled", Font.Small, 114],
])("on %s", (board, speechFont, speechWidth) => {
  let program
  async function show(option) {
    program ??= await buildProgram({
      board: loadBoard(board),
      games: ["scribe"],
      overlay: "test/text/overlay",
    })
    const player = await sitDown(program, { launch: { game: "scribe", option } })
    player.wait(5)
    return player
  }
  /** The screen's rows from (left, top) to its right edge must be the art's. */
  function expectArt({ handheld }, art, left, top) {
    const [colourAt, { width }] = [frameOf(handheld), layoutRect(program.board)]
    const rowOf = (isLit) => Array.from({ length: width }, (_, x) => (isLit(x) ? "w" : ".")).join("")
    const rows = art.split("\n")
    expect(rows.map((_, y) => rowOf((x) => colourAt(x, top + y)))).toEqual(
      rows.map((row) => rowOf((x) => row[x - left] === "w")),
    )
    expect(firstDifference(handheld, colourAt)).toBeUndefined()
  }
  const hashInNode = () =>
    hashState(program.states.scribe, 1, ({ name }) => ({ ...rules, randomState })[name])

  it.each([
    [Sample.SmallAscii, Font.Small],
    [Sample.BigAscii, Font.Big],
  ])("draws every glyph as a page has it (%i)", async (sample, font) => {
    const player = await show(sample)
    ASCII.forEach((line, row) => expectArt(player, lettering(line, font, "w"), 0, 1 + 10 * row))
  })

  it("gives an accented letter one place, in a text and in a scene", async () => {
    const player = await show(Sample.Folded)
    FOLDED.forEach(([, plain], row) => expectArt(player, lettering(plain, Font.Small, "w"), 1, 1 + 10 * row))
    expectArt(player, lettering("Jugs of cafe [E]", Font.Big, "w"), 1, 50)
  })

  it("shows anything else as one box", async () => {
    const boxes = GLYPH_ROWS[BOX_GLYPH].map((row) => `${row.replaceAll("#", "w")}.`.repeat(9))
    expectArt(await show(Sample.Boxes), boxes.join("\n"), 1, 1)
  })

  it("cuts nothing on the screen from a long text that scrolls", async () => {
    const { handheld } = await show(Sample.Marquee)
    const [big, small] = [Font.Big, Font.Small].map((font) => lettering(MARQUEE, font, "w"))
    let x = 0
    while (x > -measureText(MARQUEE, Font.Big)) {
      if (!handheld.step().complete) continue
      x = 20 - 7 * handheld.device.runTicks
      expectArt({ handheld }, big, x, 0)
      expectArt({ handheld }, small, x, 10)
      expectArt({ handheld }, big, x, 20)
    }
  })

  it("measures and wraps as Node does", async () => {
    const { log } = await show(Sample.SmallAscii)
    expect(JSON.stringify(log)).toContain(`${measureText(SPEECH)} Mara: Good|`)
    expect(JSON.stringify(log)).toContain(wrapText(SPEECH, 60, Font.Big).slice(0, 9).join("|"))
  })

  it("shows each page of a dialogue whole, with Node's hash", async () => {
    const player = await show(Sample.Speech)
    const run = new Run(rules, { option: Sample.Speech })
    let pages = 0
    for (; rules.talk.isOpen; pages++) {
      expect(player.state().hash).toBe(hashInNode())
      for (const line of wrapText(rules.talk.unhashed.words, speechWidth, speechFont))
        expect(countArt(player.handheld, lettering(line, speechFont, "w")), line).toBeGreaterThan(0)
      const arrow = lettering("↓", Font.Small, "y")
      run.press(Button.A)
      expect(countArt(player.handheld, arrow)).toBe(Number(rules.talk.isOpen))
      player.tap("a")
      player.wait(10)
    }
    expect(pages).toBe(4)
    expect(frameOf(player.handheld)(5, layoutRect(program.board).height - 2)).not.toBe(0)
  })

  it("gives Node's sines, angles and roots", async () => {
    const player = await show(Sample.Numbers)
    player.wait(300)
    new Run(rules, { option: Sample.Numbers }).hold(0, player.handheld.device.runTicks)
    expect(player.state().hash).toBe(hashInNode())
  })
})
