import { describe, expect, test } from "vitest"
import { Crash } from "../../../sim/crash"
import { loadBoard } from "../../../tools/boards/load"
import { boot } from "../../../tools/boot"
import { DataLoader, packData } from "../../../tools/build/data"
import { buildProgram } from "../../../tools/build/program"
import { checkLimits, sizesOf } from "../../../tools/build/size"
import { readSources } from "../../../tools/build/sources"
import { readManifest } from "../../../tools/manifest"
import { programFor } from "../../support/console"

describe("data", () => {
  function pack(board, data) {
    const sources = readSources(loadBoard(board), [])
    sources.set("src/x/data/art.ts", { text: data })
    sources.set("src/x/use.ts", { text: 'import { USED, SIZE } from "./data/art"' })
    return packData(sources, new DataLoader(sources)).get("src/x/data/art.ts").text
  }

  test("becomes literals for the board's panel, and only what device code imports", () => {
    const data = `import { WIDTH } from "../../engine/panel"
      export const SIZE = WIDTH / 2, USED = Buffer.from([1, 255]), UNUSED = Buffer.alloc(9)`
    expect(pack("sprig", data)).toBe(
      "export const SIZE: number = 80\nexport const USED = hex`01ff`\nexport {}",
    )
    expect(pack("pico-oled", data)).toContain("SIZE: number = 64")
  })

  test.each([
    ['text(100, 0, "THIS IS FAR TOO LONG", "w")', /runs off the 128×64 panel/],
    ['text(0, 0, "lower case", "w")', /no font has the "l"/],
    ['picture(0, 0, "ww\\nwww")', /the row "www" is not as wide/],
    ['picture(0, 0, "wq")', /"q" is not a colour/],
    ["text(0, 0,, )", /Unexpected/],
  ])("%s is refused with its file and line", (call, cause) => {
    const data = `import { picture, text } from "../../pack/scene"\n\nexport const USED = ${call}`
    expect(() => pack("pico-oled", data)).toThrow(/src\/x\/data\/art\.ts:3:/)
    expect(() => pack("pico-oled", data)).toThrow(cause)
  })
})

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

  test("that is too big for its board is refused", async () => {
    const program = await programFor("sprig")
    const image = new Uint8Array(120_000)
    image.set(program.image)
    expect(() => checkLimits({ ...program, image })).toThrow(/120000 bytes, and the board takes 110464/)
  })

  test("that does not compile says where, by the variant's own name", async () => {
    const building = edited("src/engine/panel.ts", (text) => `const wrong: number = "1"\n${text}`)
    await expect(building).rejects.toThrow(/src\/engine\/panel\.mono\.ts:1:7: Type 'string'/)
  })

  test("that crashes says where", async () => {
    const program = await edited("src/engine/heap.ts", (text) => `\nthrow new Error("boom")\n${text}`)
    await expect(boot(program)).rejects.toThrow(Crash)
    await expect(boot(program)).rejects.toThrow(/boom[^]*src\/engine\/heap\.ts:2/)
  })

  test("with an unknown game lists those that there are", async () => {
    const building = buildProgram({ board: loadBoard("sprig"), games: ["pinball"] })
    await expect(building).rejects.toThrow(/unknown game "pinball"; choose one of: brickfall/)
  })
})
