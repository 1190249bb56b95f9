import { describe, expect, test } from "vitest"
import { readAbout } from "../../../tools/build/game/about"
import { compileSources, translate } from "../../../tools/build/pipeline"
import { compiled, faults, FOLDER, onDevice, sourcesWith } from "../../language/support"

const REQUIRED = "start() {}, step: () => 0, draw() {}"
const through =
  (stages) =>
  (files, about = {}) =>
    stages(sourcesWith(files), `${FOLDER}+game.ts`, [{ name: "x", title: "X", modes: ["classic"], ...about }])
const compiledGame = through(compileSources)
const linkedGame = through(translate)

describe("assets in a game's own file", () => {
  test("become their results, and leave their text behind", async () => {
    const files = {
      "main.ts": `import { mirror, widthOf } from "pocket-arcade/assets"
        const ART = ["rgb.y"], SPARE = new Map()
        const MARGIN = 2
        function twice(art: string) { return 2 * widthOf(mirror(art)) }
        const SIZE = twice(ART[0]) + MARGIN
        function area(widthOf: number) { return widthOf * SIZE + MARGIN }
        console.log(area(10))`,
    }
    expect(await onDevice(files)).toEqual(["122", "done"])
    expect(Buffer.from((await compiled(files)).image).includes("rgb.y")).toBe(false)
  })

  test("can be exported", async () => {
    const log = await onDevice({
      "main.ts": 'import { WORD } from "./art"\nconsole.log(WORD)',
      "art.ts": 'import { mirror } from "pocket-arcade/assets"\nexport const WORD = mirror("drawkcab")',
    })
    expect(log).toEqual(["backward", "done"])
  })

  test("see what the statements before them did, and not those after", async () => {
    const main = `import { heightOf, times } from "pocket-arcade/assets"
      const ROWS = ["rr"], KEPT = { rows: 1 }
      let count = 1
      function grow() { ROWS.push("yy") }
      count += 2
      for (let i = 0; i < count; i++) grow()
      KEPT.rows = ROWS.length
      const HEIGHT = heightOf(ROWS.join("\\n")), LIST = times(1, () => KEPT)
      grow()
      console.log(HEIGHT, ROWS.length, count, LIST[0] === KEPT)`
    expect(await onDevice({ "main.ts": main })).toEqual(["4 5 3 true", "done"])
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
    [
      `export const game = { ${REQUIRED},\nbott: () => 0 }`,
      /^game.ts:2:1: a game has no bott; did you mean bot\?/,
    ],
    [
      `import { sprite } from "pocket-arcade/assets"\nconst A = sprite("w")
      export const game = { start() {}, step: () => A, draw() {}, sprites: Buffer.alloc(1) }`,
      /^game.ts: the game uses sprite\(\), so it cannot give `sprites` too/,
    ],
  ])("that is incomplete or wrong is told so at its own line: %s", async (game, message) => {
    expect(await faults(compiledGame({ "game.ts": game }))).toMatch(message)
  })
})

describe("a game's defaults", () => {
  const hasScore = async (files) => (await linkedGame(files)).script.text.includes("=> score$$")

  test("take the score from the rules, imported or not, exported or not", async () => {
    const game = 'import { step } from "./rules"\nexport const game = { start() {}, step, draw() {} }'
    expect(
      await hasScore({ "game.ts": game, "rules.ts": "let score = 0\nexport const step = () => score++ & 0" }),
    ).toBe(true)
  })

  test("take a score that game.ts imports and does not use", async () => {
    const game = `import { score } from "./points"\nexport const game = { ${REQUIRED} }`
    const { symbols } = await compiledGame({ "game.ts": game, "points.ts": "export let score = 0" })
    expect(symbols.globals.map(({ name }) => name)).toContain("score")
  })

  test("give pause a button by the code, and not by comments or strings", async () => {
    const controlsOf = async (line) => {
      const game = `import { Button, Button as Key } from "pocket-arcade"
        export const game = { start() {}, draw() {}, step(held: number) { ${line}\n return held & Button.A & 0 } }`
      return /buttonsAsActions\S* = (.*)/.exec((await linkedGame({ "game.ts": game })).script.text)[1]
    }
    const plain = await controlsOf("")
    expect(await controlsOf('console.log("Button.B") // Button.B is free')).toBe(plain)
    expect(await controlsOf("held &= Key.B")).not.toBe(plain)
  })
})

test.each([
  ['titel: "X"', /^data\/about.ts:2: ABOUT has no field titel; did you mean title\?/],
  [
    'scenes: [{ name: "a", mode: "classic",\nknd: "play" }]',
    /^data\/about.ts:3: ABOUT.scenes.0 has no field knd; did you mean kind/,
  ],
  ['levels: "3"', /^data\/about.ts:2: ABOUT.levels: .*expected number/],
  ["modes: []", /^data\/about.ts:2: ABOUT.modes cannot be empty/],
  ['twoHandedModes: ["coop"]', /^data\/about.ts:2: ABOUT.twoHandedModes names the mode "coop"/],
])("an ABOUT with %s is refused", async (field, message) => {
  const sources = sourcesWith({ "data/about.ts": `export const ABOUT = {\n${field} }` })
  expect(await faults(readAbout(sources, ["x"]))).toMatch(message)
})

describe("what would make a run differ", () => {
  const game = `import { drawRect, highestLevel, random, WIDTH } from "pocket-arcade"
    const MIDDLE = WIDTH / 2, list = [1, 2]
    let x = 0, frames = 5, sparkle = 0
    const pick = () => random(3)
    class Thing { move() { x += Math.random() } }
    export const game = {
      start() { x = highestLevel() },
      step() {
        if (x > MIDDLE) new Thing().move()
        list.sort(() => random(3) - 1)
        drawRect(WIDTH, 0, 1, 1, 1)
        return 0
      },
      draw() { pick(); frames++; sparkle = Math.random() },
      bot() { list.push(1); return 0 },
    }`

  test("is refused, each at its line, and what is harmless is not", async () => {
    expect((await faults(linkedGame({ "game.ts": game }))).split("\n")).toEqual([
      expect.stringMatching(/^game.ts:4:\d+: draw calls random/),
      expect.stringMatching(/^game.ts:5:\d+: Math.random gives a replay other numbers; use random/),
      expect.stringMatching(/^game.ts:7:\d+: highestLevel makes a replay depend on who plays it/),
      expect.stringMatching(/^game.ts:9:\d+: the rules read MIDDLE, which differs by board/),
      expect.stringMatching(/^game.ts:10:\d+: a sort by random numbers/),
      expect.stringMatching(/^game.ts:15:\d+: bot changes list, which the rules use/),
    ])
  })

  test("is refused in a view's saving too, once the rules read what is saved", async () => {
    const saver = `import { readSaved, writeSaved } from "pocket-arcade"
      export const game = { start() {}, step: () => readSaved(0), draw: () => writeSaved(0, 1) }`
    expect(await faults(linkedGame({ "game.ts": saver }))).toMatch(
      /^game.ts:2:\d+: draw changes the saved bytes/,
    )
  })

  test("as are rules that read a file for one kind of panel", async () => {
    const sources = sourcesWith({
      "game.ts": `import { FLOOR } from "./data/layout"
        let y = 0
        export const game = { start() {}, step: () => (++y > FLOOR ? 1 : 0), draw() {} }`,
    })
    sources.set(`${FOLDER}data/layout.ts`, {
      text: "export const FLOOR = 60",
      origin: `${FOLDER}data/layout.mono.ts`,
    })
    const building = translate(sources, `${FOLDER}+game.ts`, [{ name: "x", title: "X", modes: ["classic"] }])
    expect(await faults(building)).toMatch(/^game.ts:3:\d+: the rules read FLOOR, which differs by board/)
  })

  test("but rules may read a colour panel's size, which is Node's too", async () => {
    const wide = `import { WIDTH } from "pocket-arcade"
      let x = 0
      export const game = { start() {}, step: () => (++x > WIDTH ? 1 : 0), draw() {} }`
    const sources = sourcesWith({ "game.ts": wide }, "pico-tft")
    const { script } = await translate(sources, `${FOLDER}+game.ts`, [
      { name: "x", title: "X", modes: ["classic"] },
    ])
    expect(script.text).toContain("> 160")
  })

  test("but a bot's or a view's own variable is hashed as its first value", async () => {
    const own =
      "let frames = 5, x = 0\nexport const game = { start() {}, step: () => x++ & 0, draw() { frames++ } }"
    const { roles } = await linkedGame({ "game.ts": own })
    expect(roles.x.unruled).toEqual([{ file: `${FOLDER}game.ts`, name: "frames", value: 5 }])
  })
})
