import { expect, test } from "vitest"
import { compiled, inNode, onDevice } from "./support"

test("modules start up and refer to each other as in Node", async () => {
  const files = {
    "main.ts": `import "./first"
      import { b, total, bump } from "./parts"
      import * as pos from "./pos"
      import * as arcade from "pocket-arcade/rules"
      import type { Only } from "./types"
      import { Shape } from "./shapes"
      import twice, { Way as Direction } from "./twice"
      import Box from "./box"
      import { ping } from "./ping"
      const shadowed = (pos: { x: number }) => pos.x
      const thing: Shape & Only = { n: 1 }
      bump()
      const { x } = { x: pos.x }
      console.log("main", shadowed({ x: 1 }), x, pos["x"], b, total, { total }, thing, pos.Way[1], twice(2), Direction.B)
      console.log(new Box().size, ping(3), arcade.clamp(9, 0, 5), arcade.Outcome.Victory)`,
    "first.ts": 'console.log("first")',
    "parts/index.ts": `export * from "./a"
      console.log("index")
      export { two as b } from "./b"
      export * from "./unused"`,
    "parts/a.ts": 'console.log("a")\nexport let total = 0\nexport function bump() { total++ }',
    "parts/b.ts": 'console.log("b")\nconst total = [2]\nexport const [two] = total',
    "parts/unused.ts": 'console.log("unused")',
    "pos.ts": 'export const x = 100\nexport { Way } from "./twice"',
    "types.ts": 'console.log("only types")\nexport interface Only { n: number }',
    "shapes.ts": 'console.log("used as a type")\nexport interface Shape { n: number }',
    "twice.ts": "export enum Way { A, B }\nexport default (n: number) => n * 2",
    "box.ts": "export default class { size = 3 }",
    "ping.ts":
      'import { pong } from "./pong"\nconsole.log("ping")\nexport function ping(n: number): string { return n ? pong(n - 1) : "ping" }',
    "pong.ts":
      'import { ping } from "./ping"\nconsole.log("pong")\nexport function pong(n: number): string { return n ? ping(n - 1) : "pong" }',
  }
  expect(await onDevice(files)).toEqual(await inNode(files))
})

test("a variable that start-up has not reached stops the program, as in Node", async () => {
  const log = await onDevice({
    "main.ts": `import "./a"`,
    "a.ts": `import { make } from "./b"
      export const LIMIT = 3
      console.log(make(true))`,
    "b.ts": `import { LIMIT } from "./a"
      export function make(isLimited: boolean) { return isLimited ? LIMIT : 0 }
      console.log(make(false))
      console.log(make(true))`,
  })
  expect(log[0]).toBe("0")
  expect(log.join("\n")).toMatch(/Cannot access 'LIMIT' before initialization[^]*b\.ts:2[^]*b\.ts:4/)
})

test("an entry point brings in only the files that declare what is used, by name or as a namespace", async () => {
  const named = await compiled({
    "main.ts": 'import { random } from "pocket-arcade"\nconsole.log(random(6) & 7)',
  })
  const whole = await compiled({
    "main.ts": 'import * as arcade from "pocket-arcade"\nconsole.log(arcade.random(6) & 7)',
  })
  expect(named.symbols.globals.filter(({ file }) => file && !file.includes("/rules/"))).toEqual([])
  expect(whole.image).toEqual(named.image)
})
