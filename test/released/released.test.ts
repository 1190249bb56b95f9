// What users made with a release must work in every later one. The fixtures are never regenerated.
import { copyFileSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { describe, expect, test } from "vitest"
import { consoleState } from "../../sim/program/inspect"
import { parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { parseStore } from "../../sim/saves/store"
import { pocketArcade, userFolder } from "../support/command-line"
import { powerOn } from "../support/console"
import { sitDown } from "../support/player"

const fixture = (name) => fileURLToPath(new URL(`d3b9994/${name}`, import.meta.url))
const REPLAYS = readdirSync(fixture("replays"))
const lastHash = (text) => [...text.matchAll(/^check \d+ (\w+)/gm)].at(-1)[1]

async function stateAfter(folder, ...args) {
  const { stdout, stderr } = await pocketArcade(folder, "run", "--json", ...args)
  expect(stderr).toBe("")
  return JSON.parse(stdout)
}

describe("made with d3b9994", () => {
  test.each(REPLAYS)("%s plays to its recorded hash", async (name) => {
    const bytes = readFileSync(fixture(`replays/${name}`))
    const replay = parseReplay(name, bytes)
    const handheld = await powerOn("pico-oled", replay.run)
    const player = new Player(handheld, replay)
    while (!player.finished) {
      handheld.step()
      player.check()
    }
    expect(consoleState(handheld).hash).toBe(lastHash(bytes.toString()))
  })

  test("a save file opens whole, and a new score joins its rows", async () => {
    const read = () => parseStore(readFileSync(fixture("save.json"), "utf8"), "save.json")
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
    for (const name of ["board.json", "devs.json"]) copyFileSync(fixture(name), join(folder, name))
    const replay = fixture("replays/brickfall-easy.replay")
    expect(await stateAfter(folder, "--board", "./board.json", "--replay", replay)).toMatchObject({
      hash: lastHash(readFileSync(replay, "utf8")),
    })
  })
})
