import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { expect, test } from "vitest"
import { GUIDE, writeGuideProject } from "../../tools/pictures/guide"
import { pocketArcade, userFolder } from "../support/command-line"

function guideProject() {
  const folder = userFolder()
  const files = writeGuideProject(folder)
  const state = async (...args) => {
    const { stdout, stderr } = await pocketArcade(folder, "run", "--json", ...args)
    expect(stderr).toBe("")
    return JSON.parse(stdout)
  }
  return { folder, files, state }
}

test("every block of the guide's code is a file of its project", () => {
  expect(guideProject().files).toHaveLength(readFileSync(GUIDE, "utf8").match(/^```(ts|json)/gm).length)
})

test("its first game is 20 lines, and its sprite moves with the pad", async () => {
  const { folder, state } = guideProject()
  const source = readFileSync(join(folder, "src/games/dot/game.ts"), "utf8")
  expect(source.trim().split("\n").length).toBeLessThanOrEqual(20)
  writeFileSync(join(folder, "input.txt"), "10 right down\n20")
  await state("--game", "dot", "--input", "input.txt", "--ticks", "30", "--png", "dot.png")
  const { data, width } = PNG.sync.read(readFileSync(join(folder, "dot.png")))
  const firstLit = data.findIndex((level, at) => at % 4 === 0 && level > 0) / 4
  expect([firstLit % width, Math.floor(firstLit / width)]).toEqual([41, 40])
})

test("its bot wins, and the replay gives the same hash on the other panel", async () => {
  const { state } = guideProject()
  const won = await state("--game", "acorns", "--bot", "--ticks", "3600", "--record", "won.replay")
  expect(won).toMatchObject({ screen: "victory", game: "acorns", mode: "classic", score: 40 })
  expect(await state("--board", "pico-oled", "--replay", "won.replay")).toMatchObject({ hash: won.hash })
})

test("it starts from the launcher, and is lost by someone who stays in a corner", async () => {
  const { folder, state } = guideProject()
  writeFileSync(join(folder, "input.txt"), "10 a\n15\n30 a\n35 left")
  expect(await state("--input", "input.txt", "--ticks", "900")).toMatchObject({
    screen: "game-over",
    game: "acorns",
    lives: 0,
  })
})

test("the games that its manifest leaves out are not in the image", async () => {
  const { folder } = guideProject()
  const { stdout } = await pocketArcade(folder, "build")
  expect(stdout.match(/games\/\w+/g).sort()).toEqual(["games/acorns", "games/dot"])
})
