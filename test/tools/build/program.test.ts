import { mkdirSync, writeFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { Crash } from "../../../sim/errors/crash"
import { loadBoard } from "../../../tools/boards/load"
import { boot } from "../../../tools/boot"
import { buildProgram } from "../../../tools/build/program"
import { checkLimits, sizesOf } from "../../../tools/build/verify/size"
import { readManifest } from "../../../tools/manifest"
import { enterUserFolder } from "../../support/command-line"
import { programFor } from "../../support/console"

describe("a program", () => {
  const edited = (file, change) =>
    buildProgram({
      board: loadBoard("pico-oled"),
      games: ["brickfall"],
      edit: (sources) => void (sources.get(file).text = change(sources.get(file).text)),
    })

  test.each(readManifest().boards)("for %s is within the budget, and its folders add up", async (board) => {
    const { codeBytes, codeByFolder } = sizesOf(await programFor(board))
    expect(codeBytes).toBeLessThanOrEqual(readManifest().budgets.codeBytes)
    // The rest is the image's own header.
    expect(codeBytes - Object.values(codeByFolder).reduce((sum, bytes) => sum + bytes)).toBeLessThan(128)
  })

  test("for pico-tft leaves 12 KB beside the three games", async () => {
    const { imageBytes, imageLimit } = sizesOf(await programFor("pico-tft"))
    expect(imageLimit - imageBytes).toBeGreaterThanOrEqual(12 * 1024)
  })

  test("that is too big for its board is refused, with the excess and each game's share", async () => {
    const program = await programFor("pico-tft")
    const image = new Uint8Array(120_000)
    image.set(program.image)
    const refusal = () => checkLimits({ ...program, image })
    expect(refusal).toThrow(/120000 bytes, and the board takes 110464: it is 9536 over/)
    expect(refusal).toThrow(
      /haystack( +\d{4,5}){3}\n +brickfall.*\n +conveyor.*\n +the console.*\n.*leave a game out/,
    )
  })

  test("that does not compile says where, by the variant's own name", async () => {
    const building = edited("src/engine/graphics/display.ts", (text) => `const wrong: number = "1"\n${text}`)
    await expect(building).rejects.toThrow(/src\/engine\/graphics\/display\.mono\.ts:1:7: Type 'string'/)
  })

  test("that crashes says where", async () => {
    const program = await edited(
      "src/engine/platform/heap.ts",
      (text) => `\nthrow new Error("boom")\n${text}`,
    )
    await expect(boot(program)).rejects.toThrow(Crash)
    await expect(boot(program)).rejects.toThrow(/boom[^]*src\/engine\/platform\/heap\.ts:2/)
  })

  test("with an unknown game lists those that there are", async () => {
    const building = buildProgram({ board: loadBoard("sprig"), games: ["pinball"] })
    await expect(building).rejects.toThrow(/unknown game "pinball"; choose one of: brickfall/)
  })

  test("charges a game for its code, art, maps and words, and the console for none of them", async () => {
    const noise = (count, letters) =>
      `times(${count}, (i) => "${letters}"[Math.floor(Math.abs(Math.sin(i) * 1e4)) % ${letters.length}]).join("")`
    const text = `import { drawSprite, drawText } from "pocket-arcade"
      import { sprite, times } from "pocket-arcade/assets"
      const ART = sprite(${noise(10_000, "rgbywo")}.replace(/.{100}/g, "$&\\n"))
      const MAPS = times(2, (map) => Buffer.from(map + ${noise(50_000, "abcdefgh")}))
      const WORDS = ${noise(3000, "abcdefgh")}
      export const game = {
        start() {},
        step: (held: number) => MAPS[held & 1][held] & 0,
        draw() { drawSprite(ART, 0, 0); drawText(WORDS, 0, 0, 1) },
      }`
    enterUserFolder()
    mkdirSync("src/games/big", { recursive: true })
    writeFileSync("devs.json", '{ "games": ["big"] }')
    writeFileSync("src/games/big/game.ts", text)
    const { message } = await buildProgram({ board: loadBoard("pico-tft") }).catch((error) => error)
    const [image, over] = /image is (\d+) bytes.* (\d+) over/.exec(message).slice(1).map(Number)
    const [big, rest] = [...message.matchAll(/(\d+) +(\d+) +(\d+)\n/g)].map((row) => row.slice(1).map(Number))
    expect([image - over, big[2] + rest[2]]).toEqual([110464, image])
    expect(big[1] - (5000 + 100_000 + 3000)).toBeGreaterThan(0)
    expect(big[1] - (5000 + 100_000 + 3000)).toBeLessThan(2500)
    expect(message).not.toContain("leave a game out")
  })
})
