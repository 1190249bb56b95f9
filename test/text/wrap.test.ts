import { describe, expect, it } from "vitest"
import { BOX_GLYPH, SYMBOLS } from "../../src/engine/formats"
import { Button } from "../../src/engine/platform/input"
import { Font, hasGlyph, textWidth } from "../../src/pack/font"
import { GLYPH_ROWS } from "../../src/pack/glyph-table"
import { text } from "../../src/pack/scene"
import { COLOUR_LINES, COLOUR_TEXT_WIDTH, Dialogue } from "../../src/shell/dialogue"
import { MONO_LINES, MONO_TEXT_WIDTH } from "../../src/shell/dialogue"
import { measureText, wrapText } from "../../src/shell/wrap"
import { seeded } from "../support/seeded"

describe("the fonts", () => {
  it.each([Font.Small, Font.Big])("have a glyph of its own for each character (%i)", (font) => {
    expect(Font.Big).toBe(BOX_GLYPH + 1 + SYMBOLS.length)
    const glyphs = Array.from(GLYPH_ROWS.slice(font, font + Font.Big))
    expect(new Set(glyphs.map((rows) => rows.join())).size).toBe(Font.Big)
    for (const rows of glyphs)
      expect(rows.every((row) => row.length === rows[0].length && row.length <= 5)).toBe(true)
  })

  it("measure at run time what a page shows", () => {
    const latin = Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code))
    const differing = latin.filter(
      (letter) => hasGlyph(letter, Font.Big) && measureText(letter, Font.Big) !== textWidth(letter, Font.Big),
    )
    expect(differing).toEqual([])
    expect([measureText(""), measureText("e\u0301")]).toEqual([0, measureText("e")])
  })

  it.each(["😀", "Ж", "≠"])("refuse %s in a page, by name", (character) =>
    expect(() => text(0, 0, `a${character}`, "w")).toThrow(`no font has the "${character}"`),
  )

  it("refuse a tail that would hang off the panel", () => {
    expect(text(0, 123, "ok", "w")).not.toEqual([])
    expect(() => text(0, 123, "up", "w")).toThrow(/runs off/)
  })
})

// Each of these characters but the space is 3 pixels wide, so 19 pixels hold five.
it.each([
  ["", [""]],
  ["aaaaa", ["aaaaa"]],
  ["aa bb cc", ["aa bb", "cc"]],
  ["aaaaa     bb   ", ["aaaaa", "bb"]],
  ["a  b", ["a  b"]],
  ["a\n\n b\r\nc\n", ["a", "", " b", "c", ""]],
  ["aaaaa \nb", ["aaaaa", "b"]],
  ["a bbbbbbbbbbbb c", ["a", "bbbbb", "bbbbb", "bb c"]],
  ["aaa-bbb", ["aaa-", "bbb"]],
  ["aaa -22", ["aaa", "-22"]],
  ["a bb\u00a0cc", ["a", "bb\u00a0cc"]],
  ["aaaae\u0301b", ["aaaae\u0301", "b"]],
  ["aaaa\tbb", ["aaaa", "bb"]],
])("wraps %j", (words, lines) => expect(wrapText(words, 19)).toEqual(lines))

it("puts a character on each line however narrow it is, and refuses no width", () => {
  expect(wrapText("ab c", 1)).toEqual(["a", "b", "c"])
  for (const width of [0, -1, NaN]) expect(() => wrapText("a", width)).toThrow(RangeError)
})

it("loses no word of random texts, and overflows neither a line nor a panel's box", () => {
  const random = seeded(1)
  const pieces = [..."aeilmWM.-é♥", "e\u0301", "the", "word", "MMMMMMMMMMMM", " ", " ", " ", "   ", "\n"]
  const solid = (words) => words.replace(/\s/g, "")
  for (let round = 0; round < 300; round++) {
    const words = Array.from({ length: random(200) }, () => pieces[random(pieces.length)]).join("")
    const width = 6 + random(150)
    const lines = wrapText(words, width, Font.Big)
    expect(solid(lines.join(""))).toBe(solid(words))
    expect(lines.filter((line) => measureText(line, Font.Big) > width)).toEqual([])

    const talk = new Dialogue()
    let said = ""
    for (talk.say(words); talk.isOpen; talk.step(Button.A)) {
      const page = talk.unhashed.words
      said += page
      expect(solid(page)).not.toBe("")
      expect(wrapText(page, MONO_TEXT_WIDTH).length).toBeLessThanOrEqual(MONO_LINES)
      expect(wrapText(page, COLOUR_TEXT_WIDTH, Font.Big).length).toBeLessThanOrEqual(COLOUR_LINES)
    }
    expect(solid(said)).toBe(solid(words))
  }
})

it("a dialogue that is given no text says so", () => {
  expect(() => new Dialogue().say(undefined)).toThrow("say needs text")
})

it("a dialogue takes the press that closes it, and only its own action turns it", () => {
  const talk = new Dialogue()
  talk.say("One\n\nTwo")
  expect([talk.step(Button.Left), talk.step(Button.A, Button.B), talk.page]).toEqual([true, true, 0])
  expect([talk.step(Button.B, Button.B), talk.page, talk.unhashed.words]).toEqual([true, 1, "Two"])
  expect([talk.step(Button.A), talk.isOpen, talk.step(Button.A)]).toEqual([true, false, false])
})
