// Each expression runs in Node, with the stand-ins, and on the real VM.
import { expect, test } from "vitest"
import { withLaunch } from "../../../sim/program/launch"
import { loadBoard } from "../../../tools/boards/load"
import { buildProgram } from "../../../tools/build/program"
import { sitDown } from "../../support/player"

const FORMATS = "u8 i8 u16 i16 u32 i32 u64 i64 f32 f64 u0.8 i4.4 u8.8 i22.10 u16.16 i32.32".split(" ")
const VALUES = [
  0,
  1,
  -1,
  0.5,
  -1.25,
  -2.5,
  127.6,
  128,
  255.5,
  300,
  -129,
  70000,
  -70000,
  2 ** 31,
  -(2 ** 31),
  5e9,
  -5e9,
]
const RANGES = ["0, 3", "2, 99", "6, 1", "9, 1", "-1, 3", "1, -1", "1.7, 2.2", "3, 0"]

/** `b` is six new bytes, and `wide` eight. The result and both buffers are compared. */
const CASES = {
  "setAt and getAt": FORMATS.flatMap((format) => [
    ...VALUES.map((value) => `wide.setAt(0, "${format}", ${value})`),
    ...[0, 1.5, 7, 8].map((at) => `wide.getAt(${at}, "${format}")`),
    `wide.setAt(8, "${format}", 1)`,
  ]),
  "the other methods of Buffer": [
    ...RANGES.flatMap((range) => [
      `b.fillAt(${range}, 300)`,
      `b.blitAt(1, wide, ${range})`,
      `wide.blitAt(${range.split(",")[0]}, "héllo", 1, 4)`,
      `b.indexOf(2, ${range})`,
    ]),
    ...["2", "9", "258", "2, 2", "2, -2"].map((args) => `b.indexOf(${args})`),
    'hex`01 ff`.toString("hex")',
  ],
  "Math.idiv": ["7, 2", "-7, 2", "7, 0", "0, 0", "-7, 0"].map((args) => `Math.idiv(${args} + at * 0)`),
}

const SET_UP = `
  b = Buffer.from([1, 2, 3, 4, 2, 6])
  wide = Buffer.from([0x80, 0xfe, 0x23, 0xc1, 0x45, 0x90, 0x31, 0xc0])`
const REPORT = `
  let result = "throws"
  try { result = \`\${attempt()}\` } catch {}
  return \`\${result} \${b.toString("hex")} \${wide.toString("hex")}\``

const inNode = (expression) =>
  Function(`let b, wide, at = 0; const attempt = () => ${expression}; ${SET_UP}; ${REPORT}`)()

const gameOf = (expressions) => `
  let b: Buffer, wide: Buffer, at = 0
  function attempt(): unknown {
    switch (at) {${expressions.map((text, at) => `\ncase ${at}: return ${text}`).join("")} }
    return undefined
  }
  function report() { ${SET_UP}; ${REPORT} }
  function step() { console.log(report()); at++; return 0 }
  export const game = { start() {}, step, draw() {} }`

test("the stand-ins give the device's results", async () => {
  const expressions = Object.values(CASES).flat()
  const edit = (sources) => sources.set("src/games/edges/game.ts", { text: gameOf(expressions) })
  const board = loadBoard("pico-oled")
  const program = await buildProgram({
    board,
    games: ["edges"],
    overlay: "test/engine/overlay",
    edit,
    optimised: false,
  })
  const player = await sitDown(withLaunch(program, { game: "edges" }))
  player.wait(expressions.length)
  const printed = player.log.flatMap((line) => /^> (.*)/.exec(line)?.[1] ?? [])
  const results = expressions.map((text, at) => ({ text, node: inNode(text), device: printed[at] }))
  expect(results.filter(({ node, device }) => node !== device)).toEqual([])
})
