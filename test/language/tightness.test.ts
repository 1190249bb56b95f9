import { expect, test } from "vitest"
import { optimise } from "../../tools/build/optimise/optimise"
import { compileSources } from "../../tools/build/pipeline"
import { compilePlain } from "../support/plain-script"
import { runImage } from "../support/run-image"
import { compiled, MAIN, sourcesWith } from "./support"

const codeBytes = (bytecode) => optimise(bytecode).symbols.functions.reduce((sum, { size }) => sum + size, 0)

test("code on integers is no larger than DeviceScript's compiler alone makes it", async () => {
  const main = `class Ball { x = 0; ticks = 9; move(by: number) { this.x += by; if (this.ticks) this.ticks-- } }
    const balls = [new Ball(), new Ball()], cells = Buffer.alloc(8)
    let ticks = 0, lives = 3, cooldown = 0
    function step(held: number) {
      if (++ticks % 60 === 0 && lives) lives--
      if (cooldown) cooldown--
      else if (held & 4) cooldown = 20
      for (let i = 0; i < balls.length; i++) balls[i].move(Math.idiv(held, 3) + Math.max(lives, 1))
      cells[ticks & 7] = Math.abs(held - cooldown)
      return !lives ? 1 : 0
    }
    for (let held = 0; held < 9; held++) step(held)
    export {}`
  expect(codeBytes(await compiled({ "main.ts": main }))).toBeLessThanOrEqual(codeBytes(compilePlain(main)))
})

test("a function of the runtime library is in the image only if it is used", async () => {
  const { symbols } = await compiled({ "main.ts": "let n = 2\nconsole.log([1, n].reverse()[0], `${n}`)" })
  expect(
    symbols.functions.filter(({ file }) => file.startsWith("src/runtime")).map(({ name }) => name),
  ).toEqual(["reverse"])
  expect(symbols.globals.filter(({ file }) => file).map(({ name }) => name)).toEqual(["n"])
})

test("a feature of the console is in the image only if it is used", async () => {
  const engine = `let flips = 0
    const mirror = Buffer.alloc(64)
    function flipped(): void { flips++; mirror[0] = flips }
    export function draw(x: number, flip = false): void { if (flip) flipped(); console.log(x) }
    export function finish(): void { if (flips) console.log(mirror[0]); flips = 0 }`
  const build = async (call) => {
    const sources = sourcesWith({
      "main.ts": `import { draw, finish } from "../../engine/feature"\n${call}\nfinish()`,
    })
    sources.set("src/engine/feature.ts", { text: engine })
    const { image, symbols } = await compileSources(sources, MAIN)
    const named = [...symbols.globals, ...symbols.functions].filter(({ file }) => file.endsWith("feature.ts"))
    return { log: runImage(image), names: named.map(({ name }) => name).sort() }
  }
  expect(await build("draw(7)")).toEqual({ log: ["7"], names: ["draw", "finish"] })
  expect(await build("draw(7, true)")).toEqual({
    log: ["7", "1"],
    names: ["draw", "finish", "flipped", "flips", "mirror"],
  })
})
