import { describe, expect, test } from "vitest"
import { compile } from "../../../tools/build/compile/compile"
import { compiled, faults, FOLDER, linked, linkedGame } from "./project"

const REQUIRED = "start() {}, step: () => 0, draw() {}"
const compiledGame = async (...args) => compile(`${FOLDER}game.ts`, await linkedGame(...args))

describe("assets in a game's own file", () => {
  test("become their results, and leave their text behind", async () => {
    const sources = await linked({
      "main.ts": `import { mirror, widthOf } from "pocket-arcade/assets"
        const ART = "rgb.y", SPARE = 1
        const MARGIN = 2
        function twice(art: string) { return 2 * widthOf(mirror(art)) }
        const SIZE = twice(ART) + MARGIN
        function area(widthOf: number) { return widthOf * SIZE + MARGIN }`,
    })
    expect(sources.get(`${FOLDER}main+assets.ts`).text).toBe("export const SIZE: number = 12\nexport {}")
    const lines = sources.get(`${FOLDER}main.ts`).text.split("\n")
    expect(lines.join()).not.toContain("rgb.y")
    expect(lines[2]).toContain("const MARGIN = 2")
    expect(lines[5]).toContain("function area")
  })

  test("can be exported", async () => {
    const { image } = await compiled({
      "main.ts": 'import { WORD } from "./art"\nconsole.log(WORD)',
      "art.ts": 'import { mirror } from "pocket-arcade/assets"\nexport const WORD = mirror("drawkcab")',
    })
    expect(Buffer.from(image).includes("backward")).toBe(true)
  })

  test("cannot be made in play", async () => {
    const game = `import { sprite } from "pocket-arcade/assets"
      export const game = { start() {}, step: () => 0, draw() { sprite("w") } }`
    expect(await faults(linkedGame({ "game.ts": game }))).toMatch(
      /^game.ts:2:65: sprite exists only during the build; use it in a top-level const/,
    )
  })

  test("are blamed where they are made, however play gets there", async () => {
    const game = `import { sprite } from "pocket-arcade/assets"
      function draw() { drawHero() }
      const drawHero = () => { draw(); sprite("w") }
      export const game = { start() {}, step: () => 0, draw }`
    expect(await faults(linkedGame({ "game.ts": game }))).toMatch(
      /^game.ts:3:40: sprite exists only during the build, but the board reaches it through draw, then drawHero; use/,
    )
  })

  test("have their faults reported in that file", async () => {
    const game = `import { sprite } from "pocket-arcade/assets"\nconst HERO = sprite(\`\nww\nwq\`)
      export const game = { start() {}, step: () => HERO, draw() {} }`
    expect(await faults(linkedGame({ "game.ts": game }))).toMatch(/^game.ts:4:2: "q" is not a colour/)
  })
})

describe("a game", () => {
  test.each([
    ["a literal", `export const game = { ${REQUIRED} }`],
    [
      "a spread",
      `import { Game } from "pocket-arcade"\nconst own: Game = { ${REQUIRED} }\nexport const game: Game = { ...own }`,
    ],
  ])("of three functions in %s gets the rest by default", async (_, game) => {
    const about = { title: "A title far too long for any panel, with a ß", modes: ["calm", "wild"] }
    const { symbols } = await compiledGame({ "game.ts": game }, about)
    expect(symbols.functions.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["chooseRun", "showEndPage"]),
    )
  })

  test("pays for no default that it replaces", async () => {
    const game = `export const game = { ${REQUIRED}, setUp: async () => 0, showEnd() {} }`
    const names = (await compiledGame({ "game.ts": game })).symbols.functions.map(({ name }) => name)
    expect(names).toContain("zero")
    expect(names.filter((name) => ["chooseRun", "showEndPage"].includes(name))).toEqual([])
  })

  test.each([
    [
      "\nexport const game = { start() {}, step: () => 0 }",
      /^game.ts:2:14: the game has no draw; add the function/,
    ],
    [`\nconst game = { ${REQUIRED} }`, /^game.ts:2:1: the game must be exported/],
    ["export const play = 1", /^game.ts:1: it must have `export const game/],
    [`export const game = { ${REQUIRED},\nbott: () => 0 }`, /^game.ts:2:1: .*Did you mean to write 'bot'/s],
    [
      `import { sprite } from "pocket-arcade/assets"\nconst A = sprite("w")
      export const game = { start() {}, step: () => A, draw() {}, sprites: Buffer.alloc(1) }`,
      /^game.ts: the game uses sprite\(\), so it cannot give `sprites` too/,
    ],
  ])("that is incomplete or wrong is told so at its own line: %s", async (game, message) => {
    expect(await faults(compiledGame({ "game.ts": game }))).toMatch(message)
  })
})
