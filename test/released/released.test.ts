// What users made with a release must work in every later one. The fixtures are never regenerated.
import { execFileSync } from "node:child_process"
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs"
import { join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { describe, expect, test } from "vitest"
import { consoleState } from "../../sim/program/inspect"
import { parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { parseStore } from "../../sim/saves/store"
import { recordKey } from "../../src/shell/data/record-keys"
import { Font, lettering } from "../../src/pack/font"
import { pocketArcade, userFolder } from "../support/command-line"
import { powerOn } from "../support/console"
import { countArt } from "../support/find-art"
import { sitDown } from "../support/player"

const fixture = (name) => fileURLToPath(new URL(name, import.meta.url))
const lastHash = (text) => [...text.matchAll(/^check \d+ (\w+)/gm)].at(-1)[1]

async function stateAfter(folder, ...args) {
  const { stdout, stderr } = await pocketArcade(folder, "run", "--json", ...args)
  expect(stderr).toBe("")
  return JSON.parse(stdout)
}

describe.each(["d3b9994", "27b3977"])("a replay of %s", (release) => {
  test.each(readdirSync(fixture(`${release}/replays`)))("%s plays to its recorded hash", async (name) => {
    const bytes = readFileSync(fixture(`${release}/replays/${name}`))
    const replay = parseReplay(name, bytes)
    const handheld = await powerOn("pico-oled", replay.run)
    const player = new Player(handheld, replay)
    while (!player.finished) {
      handheld.step()
      player.check()
    }
    expect(consoleState(handheld).hash).toBe(lastHash(bytes.toString()))
  })
})

describe("made with d3b9994", () => {
  test("a save file opens whole, and a new score joins its rows", async () => {
    const read = () => parseStore(readFileSync(fixture("d3b9994/save.json"), "utf8"), "save.json")
    const player = await sitDown("pico-oled", { store: read(), launch: { game: "brickfall" } })
    player.wait(5)
    player.finish(150)
    const table = Buffer.from(player.store.records.get("brickfalla2f5"))
    expect([1, 8, 15].map((at) => table.readUInt32LE(at))).toEqual([190, 150, 110])
    expect([5, 19].map((at) => table.toString("ascii", at, at + 3))).toEqual(["BCZ", "CEY"])
    for (const key of ["haystack/solo", "conveyor/easy"]) {
      expect(player.store.records.get(key)).toEqual(read().records.get(key))
    }
  })

  test("a board file plays under the manifest of its day", async () => {
    const folder = userFolder()
    for (const name of ["board.json", "devs.json"])
      copyFileSync(fixture(`d3b9994/${name}`), join(folder, name))
    const replay = fixture("d3b9994/replays/brickfall-easy.replay")
    expect(await stateAfter(folder, "--board", "./board.json", "--replay", replay)).toMatchObject({
      hash: lastHash(readFileSync(replay, "utf8")),
    })
  })
})

describe("a save file of 27b3977", () => {
  const file = fixture("27b3977/save.json")
  const read = () => parseStore(readFileSync(file, "utf8"), "save.json")
  const shows = ({ handheld }, words) => countArt(handheld, lettering(words, Font.Small, "#")) > 0
  const rowsOf = (record) =>
    [1, 8, 15]
      .map((at) => Buffer.from(record.subarray(at, at + 7)))
      .map((row) => [row.readUInt32LE(), row.toString("ascii", 4)])

  test("shows each game's best score and medals, and opening it changes nothing", async () => {
    const player = await sitDown("pico-oled", { store: read() })
    for (const standing of [
      ["BEST 1234567", "MEDALS 1/"],
      ["BEST 5007", "MEDALS 3/"],
      ["BEST 5011", "MEDALS 0/"],
    ]) {
      player.wait(5)
      expect(standing.filter((words) => !shows(player, words))).toEqual([])
      player.tap("right")
    }
    player.wait(100)
    expect(player.store).toEqual(read())
  })

  test("keeps its settings when one is changed", async () => {
    const player = await sitDown("pico-oled", { store: read() })
    player.wait(120)
    expect([player.handheld.device.volume, player.tones.length > 0]).toEqual([2, true])
    player.tones.length = 0
    player.wait(120)
    expect(player.tones, "the music is off").toEqual([])
    player.tap("b down right b")
    player.wait(100)
    const settings = player.store.records.get("/settings")
    expect([...settings.subarray(0, 8)]).toEqual([1, 1, 3, 1, 3, ...Buffer.from("VXP")])
    expect(player.store.records.get("/music")).toEqual(read().records.get("/music"))
  })

  const modes = readdirSync(fixture("27b3977/replays")).map((name) => name.split(/[-.]/, 2))
  test.each(modes)("has a table for %s %s, which a new score joins", async (game, mode) => {
    const player = await sitDown("pico-oled", { store: read(), launch: { game, mode } })
    player.wait(5)
    player.finish(3000)
    const key = recordKey(`${game}/${mode}`)
    const [first, second] = rowsOf(read().records.get(key))
    expect(rowsOf(player.store.records.get(key))).toEqual([first, [3000, expect.any(String)], second])
    for (const [other, record] of read().records)
      if (other !== key) expect(player.store.records.get(other), other).toEqual(record)
  })

  test("gives a game its level and its sixteen bytes", async () => {
    const folder = userFolder()
    cpSync(fixture("27b3977/keepsake"), folder, { recursive: true })
    copyFileSync(file, join(folder, "save.json"))
    const { stderr } = await pocketArcade(folder, "run", "--game=keepsake", "--ticks=3", "--save=save.json")
    const bytes = Array.from({ length: 16 }, (_, index) => 255 - 16 * index)
    expect(stderr).toContain(`level 200 bytes ${bytes.join(" ")}\n`)
    expect(readFileSync(join(folder, "save.json"), "utf8")).toBe(readFileSync(file, "utf8"))
  })
})

describe("the project that 27b3977's `new` made", () => {
  function project() {
    const folder = userFolder()
    cpSync(fixture("27b3977/acorns"), folder, { recursive: true })
    return folder
  }

  test.each(["pico-tft", "pico-oled"])("builds for %s, and plays its replay", async (board) => {
    const state = await stateAfter(project(), "--board", board, "--replay", fixture("27b3977/acorns.replay"))
    expect(state).toMatchObject({ screen: "game-over", score: 30, hash: "e043b2bd" })
  })

  test("passes its own tests", () => {
    const folder = project()
    mkdirSync(join(folder, "node_modules"))
    symlinkSync(resolve("."), join(folder, "node_modules/pocket-arcade"), "junction")
    symlinkSync(resolve("node_modules/vitest"), join(folder, "node_modules/vitest"), "junction")
    const printed = execFileSync(process.execPath, ["node_modules/vitest/vitest.mjs", "run"], { cwd: folder })
    expect(String(printed)).toContain("2 passed")
  })
})
