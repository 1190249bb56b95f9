import { describe, expect, test } from "vitest"
import { Crash } from "../../../sim/errors/crash"
import { loadBoard } from "../../../tools/boards/load"
import { boot } from "../../../tools/boot"
import { buildProgram } from "../../../tools/build/program"
import { checkLimits, sizesOf } from "../../../tools/build/verify/size"
import { readManifest } from "../../../tools/manifest"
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

  test("that is too big for its board is refused", async () => {
    const program = await programFor("sprig")
    const image = new Uint8Array(120_000)
    image.set(program.image)
    expect(() => checkLimits({ ...program, image })).toThrow(/120000 bytes, and the board takes 110464/)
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
})
