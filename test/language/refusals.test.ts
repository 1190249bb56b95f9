import { expect, test } from "vitest"
import { REFUSED_SYNTAX } from "../../tools/build/check/syntax"
import { compiled, faults, onDevice } from "./support"

const REFUSED = [
  ["var old = 1", "no var; use let or const"],
  ["console.log(count == 1)", "no == or !=, except with null; use === or !=="],
  ['console.log("a".split(/a/))', "no regular expressions"],
  ["const big = 1n", "no BigInt"],
  ["function* steps() {}", "no generators"],
  ["async function wait() {} wait()", "no promises that are not awaited; put await"],
  ["[1].forEach(async () => {})", "no promises that are not awaited"],
  ["function any() { return arguments }", "no arguments; use a rest parameter"],
  ["class A { n = 1; m() { return this.n } } [1].map(new A().m)", "no methods apart from their objects"],
  ['const key = "k"; const o = { get [key]() { return 1 } }', "no getters or setters with computed names"],
  ["function tagged() {} tagged.count = 1", "no fields on functions"],
  ["function inner() { class B {} }", "no classes inside functions"],
  ["class List extends Array {}", "no extends or super but for your own classes"],
  ["namespace Space { export const a = 1 }", "no namespace"],
  ['import * as all from "./check"; console.log(all)', "or a module as a value"],
  ["const raw = ((parts: unknown) => parts)`a`", "tagged templates"],
  ['const face = "😀"', "no characters past U+FFFF"],
  ["const a$$b = 1", "no names with $$"],
  ["const seen = new Map()", "no Map; use an array or an object"],
  ["const bytes = new Uint8Array(4)", "no Uint8Array; use Buffer.alloc"],
  ["const now = Date.now()", "no Date; count ticks"],
  ["setTimeout(() => {}, 1)", "no setTimeout; count ticks"],
  ["const half = Math.fround(count)", "no Math.fround; write it out"],
  ['"a".localeCompare("b")', "no localeCompare"],
  ["Math.max.apply(null, [1])", "no apply; write an arrow function"],
  ["const { sinh } = Math", "no sinh"],
  ["const maths = Math", "no Math as a value"],
  ["const boxed = new Number(1)", "no Number objects"],
  ["const map = [1].map", "no map apart from its object"],
  ["[1].map(() => 1, null)", "map takes 1 argument"],
  ["Buffer.alloc(1).slice()", "no slice"],
  ['Buffer.alloc(1).getAt(0, "u" + count)', "getAt takes its format as a literal"],
  ['console.log("%d", 1)', "no % patterns"],
  ["process.exit()", "no process"],
  ['const text: number = "1"', "Type 'string' is not assignable"],
  ['import { mirror } from "pocket-arcade/rules"', 'has no mirror; import it from "pocket-arcade/assets"'],
  ['import { sum } from "lodash"', '"lodash" cannot be imported'],
  ['import { sums } from "./sums"', 'there is no file "./sums"'],
  ['import { Pool } from "../../engine/pool"', "import from one of pocket-arcade"],
]

test("one build refuses all that the device lacks, each with its line and the cure", async () => {
  const main = ["let count = 1", ...REFUSED.map(([line]) => `;${line}`)].join("\n")
  const lines = (await faults(compiled({ "main.ts": main }))).split("\n")
  REFUSED.forEach(([line, message], at) => {
    expect(lines.filter((fault) => fault.startsWith(`main.ts:${at + 2}:`)).join("\n"), line).toContain(
      message,
    )
  })
  for (const { cure } of REFUSED_SYNTAX) expect(lines.join("\n")).toContain(cure.replaceAll("`", ""))
})

test("a function with too many variables is told the limit", async () => {
  const variables = Array.from({ length: 160 }, (_, at) => `let v${at} = n + ${at}`).join("; ")
  expect(
    await faults(compiled({ "main.ts": `function long(n: number) {\n${variables} }\nlong(1)` })),
  ).toMatch(/^main.ts:2:\d+: this is too large for the device.*148 variables/)
})

test("what shows only as it runs stops with the cause and the author's line", async () => {
  const stops = [
    ["const list = [1]; list[half] = 2", "an index must be a whole number"],
    ["Buffer.alloc(2)[half]++", "an index must be a whole number"],
    ["const list = new Array(2); list[0] = undefined; list.forEach(() => {})", "may have holes"],
    ["const list = [undefined]; list[3] = 1; list.forEach(() => {})", "may have holes"],
    ["console.log(`${() => 1}`)", "a function has no text"],
    ['console.log("ж".toUpperCase())', "cannot change the case of"],
    ["console.log(Math.sin(half * 1e13))", "angles up to 1e12"],
    ["const list = [1]; let total = 0; total += list[list.length]", "arithmetic on undefined"],
    ["const counts: Record<string, number> = {}; counts[`${half}`]++", "arithmetic on undefined"],
    ["const kept = [Math.abs([1][half * 4]) * 2]", "arithmetic on undefined"],
    ["console.log(half.toString(2))", "only a whole number"],
  ]
  const report = "catch (error) { (error as any).print() }"
  const main = ["let half = 0.5", ...stops.map(([line]) => `try { ${line} } ${report}`)].join("\n")
  const reports = (await onDevice({ "main.ts": main })).join("\n").split("* Exception").slice(1)
  expect(reports).toEqual(
    stops.map(([, cause], at) => expect.stringMatching(new RegExp(`${cause}[^]*main\\.ts:${at + 2}\\)`))),
  )
})
