import { PNG } from "pngjs"
import { describe, expect, test } from "vitest"
import { faults, FOLDER, linked } from "./project"

const withData = (data, more = {}, board = undefined) =>
  linked({ "main.ts": 'import { USED } from "./data/art"', "data/art.ts": data, ...more }, board)
const packed = async (...args) => (await withData(...args)).get(`${FOLDER}data/art.ts`).text

describe("a data file", () => {
  test("becomes literals for the board's panel, and only what device code imports", async () => {
    const data = `import { WIDTH } from "pocket-arcade"
      export const USED = WIDTH / 2, UNUSED = Buffer.alloc(9)`
    expect(await packed(data, {}, "sprig")).toBe("export const USED: number = 80\nexport {}")
    expect(await packed(data)).toContain("USED: number = 64")
  })

  test("has all of JavaScript, and JSON files", async () => {
    const data = `import table from "./table.json"
      class Box { #size = 2; get size() { return this.#size } }
      const sizes = new Map([["box", new Box().size]])
      export const USED = { sizes: [...sizes.values()], bytes: Uint8Array.of(1, 255), word: table.word.replace(/a/g, "o") }`
    expect(await packed(data, { "data/table.json": '{ "word": "banana" }' })).toContain(
      'USED = { "sizes": [2], "bytes": hex`01ff`, "word": "bonono" }',
    )
  })

  test("is found through comments, renames and re-exports", async () => {
    const sources = await linked({
      "main.ts": '// import { OTHER } from "./data/art"\nimport { /* } */ MINE as size } from "./index.js"',
      "index.ts": 'export { USED as MINE } from "./data/art"',
      "data/art.ts": "export const USED = 1, OTHER = 2",
    })
    expect(sources.get(`${FOLDER}data/art.ts`).text).toBe("export const USED: number = 1\nexport {}")
  })

  test.each([
    ['text(100, 0, "THIS IS FAR TOO LONG", "w")', /^data\/art.ts:3:\d+: .*runs off the 128×64 panel/],
    ['text(0, 0, "ß", "w")', /^data\/art.ts:3:\d+: no font has the "ß"/],
    ['picture(0, 0, "ww\\nwww")', /^data\/art.ts:3:\d+: the row "www" is not as wide/],
    ['picture(0, 0, "wq")', /^data\/art.ts:3:\d+: "q" is not a colour/],
    ["text(0, 0,, )", /^data\/art.ts:3:\d+: Unexpected/],
    ["() => 1", /^main.ts:1:10: USED cannot leave the build/],
  ])("%s is refused with its file and line", async (call, cause) => {
    const data = `import { picture, text } from "../../../pack/scene"\n\nexport const USED = ${call}`
    expect(await faults(withData(data))).toMatch(cause)
  })
})

describe("a fault in a picture is reported at its own line", () => {
  const cast = (first, second) =>
    `export const TEMPLATE = \`\n  qq.\n  .qq\`\nexport const HERO = \`\n  ${first}\n  ${second}\n  .ww.\``
  const use = (art) => `import { enlarge, mirror, recolour } from "pocket-arcade/assets"
    import { picture } from "../../../pack/scene"
    import { HERO, TEMPLATE } from "./cast"
    picture(0, 0, recolour(TEMPLATE, "q", "w"))
    export const USED = picture(0, 0, ${art})`

  test.each(["HERO", "mirror(HERO)", 'recolour(HERO, "w", "r")'])("a bad letter in %s", async (art) => {
    expect(await faults(withData(use(art), { "data/cast.ts": cast("w..w", "wwq.") }))).toMatch(
      /^data\/cast.ts:6:5: "q" is not a colour.*\(packed at data\/art.ts:5\)$/,
    )
  })

  test("a bad letter in an enlarged picture", async () => {
    expect(await faults(withData(use("enlarge(HERO, 2)"), { "data/cast.ts": cast("w..w", "wwq.") }))).toMatch(
      /^data\/cast.ts:6:5: "q"/,
    )
  })

  test.each([
    ["w..w", "www", 6],
    ["w..", "wwww", 5],
  ])("a ragged row in %s %s", async (first, second, line) => {
    expect(await faults(withData(use("mirror(HERO)"), { "data/cast.ts": cast(first, second) }))).toMatch(
      new RegExp(`^data/cast.ts:${line}:3: the row "[w.]{3}" is not as wide as its picture, 4 pixels`),
    )
  })
})

describe("a PNG file", () => {
  const png = (...pixels) => {
    const image = new PNG({ width: 2, height: pixels.length / 2 })
    image.data = Buffer.from(pixels.join(""), "hex")
    return { "data/hero.png": PNG.sync.write(image).toString("base64") }
  }
  const data = 'import hero from "./hero.png"\nexport const USED = hero'

  test("is art in the palette's letters", async () => {
    expect(await packed(data, png("e2353cff", "12345600", "ffffffff", "000000ff"))).toContain('"r.\\nwk"')
  })

  test.each([
    [png("e2353cff", "ff0000ff"), /hero.png: the pixel at \(1, 0\) is #ff0000.*the nearest is #e2353c/],
    [png("e2353c80", "000000ff"), /hero.png: the pixel at \(0, 0\) is partly transparent/],
    [{ "data/hero.png": "R0lGODlh" }, /hero.png: this is not a PNG file/],
    [{}, /^data\/art.ts:1:18: there is no file ".\/hero.png"/],
  ])("that does not fit is refused", async (file, cause) => {
    expect(await faults(withData(data, file))).toMatch(cause)
  })
})
