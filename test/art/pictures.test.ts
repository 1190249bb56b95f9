import { describe, expect, test } from "vitest"
import { PaletteAt } from "../../src/engine/formats"
import { enlarge, flip, mirror, rowsOf } from "../../src/pack/art"
import { PALETTE_RGB } from "../../src/pack/colours"
import { importedArt } from "../../src/pack/imported"
import { letterOf } from "../../src/pack/own-colours"
import { rotate, rotations } from "../../src/pack/rotate"
import { contrast } from "../../tools/build/assets/palettes"
import { decodePicture } from "../../tools/build/assets/png-art"
import { seeded } from "../support/seeded"
import { drawn, fixture, hex, levels, made, png } from "./support"

const SHADES = ["0f380f", "306230", "8bac0f", "9bbc0f"]
const USING = 'import art from "./a.png"\nexport const ART = art, FIRST = assets.sprite(art)'
const asLevels = (palette) => palette.map((rgb) => levels(rgb.toString(16).padStart(6, "0")))
const strip = (colours) => png(colours.length, 1, (x) => colours[x])
const lines = (text) => text.replaceAll(" ", "\n")

describe("a game's palette", () => {
  test("is the console's for art that is near its colours", async () => {
    const { ART, plan } = await made(USING, { "a.png": strip(["ffffff", "050505", "e0353c"]) })
    expect([ART, plan.palettes]).toEqual(["wkr", undefined])
  })

  test("has such colours as they are beside art in others", async () => {
    const files = { "a.png": strip(["ffffff"]), "b.png": strip(SHADES) }
    const { plan } = await made(`${USING}\nimport b from "./b.png"\nassets.sprite(b)`, files)
    expect(plan.palettes[PaletteAt.Play]).toContain(0xffffff)
  })

  test("holds any 16 colours, with a notice and a pause page that can be read", async () => {
    const random = seeded(7)
    for (const [base, spread] of [
      [0, 256],
      [0, 40],
      [110, 40],
      [215, 40],
      [0, 256],
    ]) {
      const colours = Array.from({ length: 16 }, () => hex(...[0, 0, 0].map(() => base + random(spread))))
      const { plan, notes } = await made(
        `${USING}\nassets.pausePage(true)`,
        { "a.png": strip(colours) },
        { colours: [1, 9] },
      )
      expect(notes).toEqual([])
      expect(asLevels(plan.palettes[PaletteAt.Play])).toEqual(expect.arrayContaining(colours.map(levels)))
      const [black, white, navy, , , , , yellow] = plan.palettes[PaletteAt.Notice]
      expect(Math.min(contrast(black, yellow), contrast(navy, white))).toBeGreaterThanOrEqual(3)
      expect(plan.palettes[plan.pagePalettes[0]].slice(0, 5)).toEqual(PALETTE_RGB.slice(0, 5))
    }
  })

  test("keeps the letters and Colours that the game uses while there is room", async () => {
    const own = Array.from({ length: 12 }, (_, at) => hex(20 * at, 200, 255 - 20 * at))
    const { plan } = await made(
      `${USING}\nassets.sprite("pv".repeat(9))`,
      { "a.png": strip(own) },
      { colours: [5, 13] },
    )
    const kept = plan.palettes[PaletteAt.Play].flatMap((rgb, slot) => (rgb === PALETTE_RGB[slot] ? slot : []))
    expect(kept).toEqual([5, 10, 11, 13])
  })

  test("counts only the frames that are used", async () => {
    const sheet = png(40, 1, (x) => hex(6 * x, 128, 0))
    const code = 'import art from "./a.png"\nassets.sprite(assets.slice(art, 10, 1)[2])'
    expect((await made(code, { "a.png": sheet })).notes).toEqual([])
  })

  test("is reduced from more, and the build says so", async () => {
    const photo = png(250, 250, (x, y) => hex(x, y, (x * y) % 256))
    const { plan, notes } = await made(USING, { "a.png": photo })
    expect(notes).toEqual([expect.stringMatching(/^x: its art has \d{5} colours.*the build reduced them$/)])
    expect(new Set(plan.palettes[PaletteAt.Play]).size).toBe(16)
  })

  test("leaves a page the colours of its own art, as a picture or as a sprite", async () => {
    const title = Array.from({ length: 16 }, (_, at) => hex(16 * at, 40, 200))
    const { plan, notes } = await made(
      `${USING}
      import title from "./b.png"
      assets.page("title", [], assets.picture(0, 0, title))
      assets.coverPage("A", assets.spriteAt(20, 30, assets.sprite(assets.slice(art, 4, 1)[1])))`,
      { "a.png": strip(title.map((colour) => colour.replace(/c8$/, "00"))), "b.png": strip(title) },
    )
    const [first, second] = plan.pagePalettes.map((index) => asLevels(plan.palettes[index]))
    expect(notes).toEqual([])
    expect(first.toSorted()).toEqual(title.map(levels).sort())
    expect(second).toEqual(expect.arrayContaining(["402800", "502800", "602800", "702800"].map(levels)))
  })

  test("takes #rrggbb wherever it takes a letter", async () => {
    const { plan, INK, BOX, ART } = await made(
      `import art from "./a.png"
      export const INK = assets.colour("#306230"), BOX = assets.block(1, 1, "#8BAC0F")
      export const ART = assets.recolour(art, "#0f380f#306230", "r#8bac0f")`,
      { "a.png": strip(SHADES.slice(0, 2)) },
    )
    expect(asLevels(plan.palettes[PaletteAt.Play])[INK]).toBe(levels("306230"))
    expect(ART).toBe(`r${BOX}`)
    await expect(made('assets.colour("#30623")')).rejects.toThrow('"#30623" is not a colour')
  })
})

describe("a PNG file", () => {
  const artOf = (bytes, notes = new Set()) => importedArt(decodePicture({ name: "a.png", bytes }, notes))

  test.each(["indexed", "16-bit", "interlaced", "colour-key"])(
    "is the same when it is saved as %s",
    (kind) => {
      expect(artOf(fixture(`hero-${kind}.png`))).toBe(artOf(fixture("hero.png")))
    },
  )

  test.each(["2-bit", "16-bit-alpha"])("may be grey, as %s", (kind) => {
    const greys = ["#000000", "#555555", "#aaaaaa", "#ffffff"].map(letterOf).join("")
    expect(artOf(fixture(`grey-${kind}.png`))).toBe(greys)
  })

  test("is clear where it is under half opaque, and the build says so", () => {
    const notes = new Set()
    expect(artOf(strip(["e2353c7f", "e2353c80"]), notes)).toBe(".r")
    expect([...notes]).toEqual([expect.stringContaining("a.png has partly transparent pixels")])
  })
})

describe("in mono", () => {
  async function inMono(call, text, colours, name = "a.png") {
    const { OUT } = await made(
      `import art from "./a.png"
      import { spritesInMono, tilesInMono } from "../../../pack/mono"
      export const OUT = ${call}`,
      { [name]: drawn(text, colours) },
      { board: "pico-oled" },
    )
    return OUT.map((art) => art.replaceAll("\n", " "))
  }
  const SPRITE = "spritesInMono([art])"

  test.each([
    ["four shades part in the middle", "0123", SHADES, "kkww"],
    ["pale shades part too", "0011", ["e0d8b0", "f8f0d8"], "kkww"],
    ["a dark sprite is lit", ".0. 000", ["301040"], ".w. www"],
    ["so is a black one", ".0. 000", ["000000"], ".w. www"],
    ["a thin outline stays dark", ".0. 030 .0.", SHADES, ".k. kwk .k."],
    ["a thick dark part gets a lit edge", "30000. 00000. 00000.", SHADES, "wkwww. kkkkw. wwwww."],
    ["the console's colours go by their letters", "012", ["141c3c", "7a4526", "ffffff"], "nuw"],
  ])("%s", async (_, text, colours, expected) => {
    expect(await inMono(SPRITE, text, colours)).toEqual([expected])
  })

  test("x.mono.png is taken as it is drawn", async () => {
    expect(await inMono(SPRITE, ".001", ["333333", "cccccc"], "a.mono.png")).toEqual([".kkw"])
  })

  test("a dark tile keeps its shape on a dark backdrop", async () => {
    expect(await inMono('tilesInMono([art], "k")', ".0003 .0000 .0000", SHADES)).toEqual([
      "kwkkw kwkkk kwkkk",
    ])
  })

  test("no tile loses its marks, or looks like one of another colour", async () => {
    const sheet = "3333222211110000 3233222211110100 3333222211110000 3333222211110000"
    const tiles = await inMono(
      'tilesInMono([...assets.slice(art, 4, 4), assets.block(4, 4, "#9bbc0f")], "k")',
      sheet,
      SHADES,
    )
    expect(tiles.map((art) => art.split(" ")[1])).toEqual(["wkww", "wkww", "kkkk", "kwkk", "wwww"])
  })
})

describe("turning and scaling", () => {
  const FLAG = lines("rrg r.. b..  b..")

  test("right angles are exact", () => {
    expect(rotate(FLAG, 90)).toBe(lines("bbrr ...r ...g"))
    expect(rotate(FLAG, -180)).toBe(mirror(flip(FLAG)))
    expect(rotate(rotate(FLAG, 270), 450)).toBe(rotate(FLAG, 0))
  })

  test("a thin line stays unbroken", () => {
    expect(rowsOf(rotate("wwwwwww", 45)).filter((row) => row.includes("w"))).toHaveLength(5)
  })

  test("a turn's frames are squares of one size, and lose nothing", () => {
    const ship = lines("...w... ..www.. ..wrw.. .wwwww. ww.w.ww")
    const frames = rotations(ship, 16)
    const count = (art) => art.replace(/[.\n]/g, "").length
    const side = rowsOf(frames[0]).length
    for (const frame of frames) {
      expect(rowsOf(frame).map(({ length }) => length)).toEqual(Array(side).fill(side))
      expect(rowsOf(frame)[side >> 1][side >> 1]).toBe("r")
      expect(Math.abs(count(frame) - count(ship))).toBeLessThan(5)
    }
    expect([frames[4], frames[8]]).toEqual([rotate(frames[0], 90), rotate(frames[0], 180)])
    expect(frames[0]).toMatch(/ww\.w\.ww/)
  })

  test("art scales by fractions", () => {
    expect(enlarge("rg", 1.5)).toBe(lines("rrg rrg"))
    expect(enlarge(lines("rr.. rg.. ..b. ..bb"), 0.5)).toBe(lines("r. .b"))
  })

  test("a bad number is refused", () => {
    expect(() => enlarge("w", 0)).toThrow("above 0, not by 0")
    expect(() => rotate("w", NaN)).toThrow("a number of degrees")
    expect(() => rotations("w", 2.5)).toThrow("1 to 360 frames")
  })
})
