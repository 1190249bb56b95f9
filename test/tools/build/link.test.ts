import { describe, expect, test } from "vitest"
import { compiled, faults, FOLDER, linked } from "./project"

describe("an entry point", () => {
  test("brings in only the files that declare what is imported", async () => {
    const sources = await linked({ "main.ts": 'import {\n  clamp,\n} from "pocket-arcade"\nclamp(1, 2, 3)' })
    expect([...sources.keys()]).toEqual([`${FOLDER}main.ts`, expect.stringMatching(/\/fixed\.ts$/)])
    expect(sources.get(`${FOLDER}main.ts`).text.split("\n")[3]).toBe("clamp(1, 2, 3)")
  })

  test("does so as a namespace too", async () => {
    const main =
      'import * as arcade from "pocket-arcade"\nconst way: arcade.Button = arcade.Button.Up\nconsole.log(arcade.min(way, 2))'
    const { symbols } = await compiled({ "main.ts": main })
    expect(symbols.functions.map(({ name }) => name)).toContain("min")
    expect(symbols.globals.filter(({ file }) => file.includes("graphics"))).toEqual([])
  })

  test("costs not a byte more than the file that declares the name", async () => {
    const from = async (path) =>
      (await compiled({ "main.ts": `import { random } from "${path}"\nconsole.log(random(6))` })).image
    expect(await from("pocket-arcade")).toEqual(await from("../../engine/rules/random"))
  })
})

test("methods and shorthand in an object literal compile", async () => {
  const main = `import { clamp } from "pocket-arcade"
    const thing = { clamp, twice(x: number) { return 2 * x }, async wait() {} }
    console.log(thing.twice(thing.clamp(1, 2, 3)))`
  expect((await compiled({ "main.ts": main })).symbols.functions.map(({ name }) => name)).toContain("clamp")
})

test.each([
  ["const seen = new Map()", /^main.ts:2:18: the device has no Map; use an array or an object[^\n]*$/],
  ["const bytes = new Uint8Array(4)", /^main.ts:2:19: the device has no Uint8Array; use Buffer.alloc[^\n]*$/],
  ["const angle = Math.atan2(1, 2)", /^main.ts:2:20: the device has no atan2 on Math[^\n]*$/],
  ["class A { get x() { return 1 } }", /^main.ts:2:11: the device has no getters or setters; use a method/],
  [
    "const BIG = 64; enum Size { Big = BIG }; console.log(Size.Big | 1)",
    /^main.ts:2:54: Size.Big would be undefined on the device; set/,
  ],
  ["do {} while (false)", /^main.ts:2:1: the device has no do…while/],
  ["console.log(1 == 1)", /^main.ts:2:15: the device has no ==; use ===/],
  [
    'import { Image } from "@devicescript/graphics"; const a = Image.alloc(8, 8, 1); a.blit(0, 0, 4, 4, a, 0, 0, 4, 4, true, false)',
    /^main.ts:2:81: a call on the device takes 8 arguments, and this has 11; spread an array/,
  ],
  [
    'import { mirror } from "pocket-arcade/rules"',
    /^main.ts:2:10: .* has no mirror; import it from "pocket-arcade\/assets"/,
  ],
  ['import { sum } from "lodash"', /^main.ts:2:21: "lodash" cannot be imported/],
  ['import { Pool } from "../../engine/pool"', /^main.ts:2:22: .*"..\/..\/engine\/pool"/],
  ['import { sum } from "./sums"', /^main.ts:2:21: there is no file ".\/sums"/],
])("%s is refused with its line and the cure", async (line, message) => {
  expect(await faults(compiled({ "main.ts": `export {}\n${line}` }))).toMatch(message)
})
