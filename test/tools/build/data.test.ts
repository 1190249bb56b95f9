import { PNG } from "pngjs"
import { describe, expect, test } from "vitest"
import { compiled, faults, inNode, onDevice } from "../../language/support"

const filesWith = (data, more = {}) => ({
  "main.ts": 'import { USED } from "./data/art"\nconsole.log(USED)',
  "data/art.ts": data,
  ...more,
})
const withData = (data, more = {}) => compiled(filesWith(data, more))
/** What the device logs of `USED`. */
const packed = async (data, more = {}, board = undefined) =>
  (await onDevice(filesWith(data, more), board)).slice(0, -1).join("\n")

describe("a data file", () => {
  test("becomes literals for the board's panel, and only what device code imports", async () => {
    const data = `import { WIDTH } from "pocket-arcade"
      export const USED = WIDTH / 2, UNUSED = Buffer.from("never wanted")`
    expect(await packed(data, {}, "sprig")).toBe("80")
    expect(await packed(data)).toBe("64")
    expect(Buffer.from((await withData(data)).image).includes("never wanted")).toBe(false)
  })

  test("has all of JavaScript, and JSON files", async () => {
    const data = `import table from "./table.json"
      class Box { #size = 2; get size() { return this.#size } }
      const sizes = new Map([["box", new Box().size]])
      export const USED = { sizes: [...sizes.values()], bytes: Uint8Array.of(1, 255), word: table.word.replace(/a/g, "o") }`
    expect(await packed(data, { "data/table.json": '{ "word": "banana" }' })).toContain(
      "{ sizes: [ 2 ], bytes: <Buffer 01 ff>, word: 'bonono' }",
    )
  })

  test("is found through comments, renames and re-exports", async () => {
    const log = await onDevice({
      "main.ts":
        '// import { OTHER } from "./data/art"\nimport { /* } */ MINE as size } from "./index.js"\nconsole.log(size)',
      "index.ts": 'export { USED as MINE } from "./data/art"',
      "data/art.ts": "export const USED = 1, OTHER = 2",
    })
    expect(log).toEqual(["1", "done"])
  })

  test("keeps holes, odd numbers, enums, and which objects are the same", async () => {
    const files = {
      "kinds.ts": "export const KINDS = { bat: { speed: 1 }, owl: { speed: 1 } }",
      "data/first.ts": `import { KINDS } from "../kinds"
        export const POINTS: number[] = []
        POINTS[1] = 10
        POINTS[3] = 30
        export const ODD = [NaN, -Infinity, -0.5, null, undefined]
        export const HOME = { name: "home", exits: [] }, CAVE = { name: "cave", exits: [HOME] }
        HOME.exits.push(CAVE)
        export const WAVE = [KINDS.owl, KINDS.bat]
        export const A = Buffer.from([1]), SAME = A, TWIN = Buffer.from([1])
        export enum Mood { Calm, Wild }
        export default "by default"`,
      "data/second.ts": 'import { CAVE } from "./first"\nexport const START = { room: CAVE }',
      "main.ts": `import word, { A, CAVE, HOME, Mood, ODD, POINTS, SAME, TWIN, WAVE } from "./data/first"
        import { START } from "./data/second"
        import { KINDS } from "./kinds"
        console.log(POINTS[1], POINTS.length, POINTS.filter(() => true), ODD, word, Mood.Wild, Mood[0])
        console.log(HOME.exits[0] === CAVE, CAVE.exits[0] === HOME, START.room === CAVE, WAVE.indexOf(KINDS.bat))
        console.log(A === SAME, A === TWIN)`,
    }
    expect(await onDevice(files)).toEqual(await inNode(files))
  })

  test.each([
    ['text(100, 0, "THIS IS FAR TOO LONG", "w")', /^data\/art.ts:3:\d+: .*runs off the 128×64 panel/],
    ['text(0, 0, "ß", "w")', /^data\/art.ts:3:\d+: no font has the "ß"/],
    ['picture(0, 0, "ww\\nwww")', /^data\/art.ts:3:\d+: the row "www" is not as wide/],
    ['picture(0, 0, "wq")', /^data\/art.ts:3:\d+: "q" is not a colour/],
    ["text(0, 0,, )", /^data\/art.ts:3:\d+: Argument expression expected/],
    ["() => 1", /^data\/art.ts:3:14: USED cannot leave the build/],
    ["Buffer.alloc(65540)", /^data\/art.ts:3:14: USED takes 65540 bytes, and one asset can take 57344/],
    ["Array(8000).fill(0)", /^data\/art.ts:3:14: USED has an array of 8000 items/],
    ["Math.random()", /^data\/art.ts:3:\d+: Math.random would give each board other assets/],
    [
      "[0].map(() => {\nwhile (true) {} })",
      /^data\/art.ts:4:\d+: this asset is not made after 20,000,000 steps/,
    ],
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
    expect(await packed(data, png("e2353cff", "12345600", "ffffffff", "000000ff"))).toBe("r.\nwk")
  })

  test("may have its ending in capitals", async () => {
    expect(await packed(data.replace("png", "PNG"), png("e2353cff", "000000ff"))).toBe("rk")
  })

  test.each([
    [{ "data/hero.png": "R0lGODlh" }, /hero.png: this is not a PNG file/],
    [{}, /^data\/art.ts:1:18: there is no file ".\/hero.png"/],
  ])("that does not fit is refused", async (file, cause) => {
    expect(await faults(withData(data, file))).toMatch(cause)
  })
})
