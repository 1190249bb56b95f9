import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { consoleState } from "../../../sim/program/inspect"
import { boot } from "../../../tools/boot"
import { sizesOf } from "../../../tools/build/verify/size"
import { pocketArcade, userFolder } from "../../support/command-line"
import { programFor } from "../../support/console"

test("it writes the default board's image, with sizes that add up", async () => {
  const folder = userFolder()
  const program = await programFor("pico-tft")
  const { stdout } = await pocketArcade(folder, "build")
  expect(readFileSync(join(folder, "dist/boards/pico-tft.devs")).equals(program.image)).toBe(true)
  const { codeBytes } = sizesOf(program)
  expect(stdout).toMatch(new RegExp(`^code +${codeBytes} bytes of 65536 .* under the budget`, "m"))
  expect(stdout).toMatch(new RegExp(`^image +${program.image.length} bytes of 110464`, "m"))
  expect(stdout).toContain("games/brickfall")
  const parts = [...stdout.matchAll(/^ {2}\S+ +(\d+)$/gm)]
  expect(parts.reduce((sum, [, bytes]) => sum + Number(bytes), 0)).toBe(codeBytes)
})

test("an image built with --game starts in play", async () => {
  const folder = userFolder()
  await pocketArcade(
    folder,
    ..."build pico-oled --out my.devs --game brickfall --mode hard --level 3".split(" "),
  )
  const image = readFileSync(join(folder, "my.devs"))
  const handheld = await boot({ ...(await programFor("pico-oled")), image })
  expect(consoleState(handheld)).toMatchObject({ screen: "play", mode: "hard", level: 3 })
})

test("it says when the code is over the manifest's budget", async () => {
  const folder = userFolder()
  const { budgets } = JSON.parse(readFileSync("devs.json", "utf8"))
  writeFileSync(join(folder, "devs.json"), JSON.stringify({ budgets: { ...budgets, codeBytes: 1000 } }))
  expect((await pocketArcade(folder, "build")).stdout).toMatch(/\d+ OVER the budget of 1000/)
})

test.each([
  ["gameboy", 'unknown board "gameboy"'],
  ["sprig --board pico-oled", "name one board"],
  ["sprig --out .", "cannot write .: it is a folder"],
])("build %s fails and writes nothing", async (line, message) => {
  const folder = userFolder()
  const result = await pocketArcade(folder, "build", ...line.split(" "))
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
  expect(readdirSync(folder)).toEqual([])
})
