import { describe, expect, it } from "vitest"
import { Player } from "../../sim/replay/player"
import { emptyStore, parseStore, storeText } from "../../sim/saves/store"
import { listRecords, recordKey } from "../../src/shell/data/record-keys"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { sitDown } from "../support/player"
import { rulesOf } from "../support/variables"

const BOARD = "pico-oled"
const EASY = recordKey("brickfall/easy")
const launch = { game: "brickfall" }

// The format as docs/playing.md gives it.
function sealed(...bytes) {
  const sum = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5)
  return Uint8Array.from([...bytes, ...new Uint8Array(Int32Array.of(sum).buffer)])
}
const row = (score, initials) => [...new Uint8Array(Uint32Array.of(score).buffer), ...Buffer.from(initials)]
const table = (...rows) => sealed(1, ...[0, 1, 2].flatMap((at) => row(...(rows[at] ?? [0, "---"]))))
const storeOf = (records) => ({ ...emptyStore(), records: new Map(Object.entries(records)) })

function clearHaystackLevel(player) {
  const { level } = player.state()
  rulesOf(player.handheld, "haystack").target = -1
  player.wait(300)
  expect(player.state().level).toBe(level + 1)
}

describe("high scores", () => {
  it("keeps the best three, a tie below the older score, under the last initials", async () => {
    const player = await sitDown(BOARD, { launch })
    player.finish(300)
    player.tap("a")
    expect(player.screen()).toBe("initials")
    player.tap("up a down right up up a")
    expect(player.screen()).toBe("scores")
    player.tap("a")
    for (const [score, buttons] of [
      [100, "a b a"],
      [300, "a up b a"],
      [1234567, "a left up b a"],
      [300, "a"],
    ]) {
      expect(player.screen()).toBe("play")
      player.finish(score)
      player.tap(buttons)
    }
    expect(player.screen()).toBe("play")
    expect(player.store.records.get(EASY)).toEqual(table([1234567, "CZD"], [300, "BZC"], [300, "CZC"]))
    expect(player.writes.filter(({ screen }) => screen === "play")).toEqual([])
  })

  it("runs through the letters while the pad is held", async () => {
    const player = await sitDown(BOARD, { launch })
    player.finish(10)
    player.tap("a")
    player.hold(["up"], 24 + 4 * 6 + 2)
    player.tap("b")
    expect(player.store.records.get(EASY)).toEqual(table([10, "GAA"]))
  })

  it("has saved the score, unsigned, before any button is pressed", async () => {
    const player = await sitDown(BOARD, { launch: { ...launch, mode: "hard" } })
    player.finish(40)
    expect([...player.store.records]).toEqual([[recordKey("brickfall/hard"), table([40, "---"])]])
  })

  it("says NEW RECORD on the end page only when it is one", async () => {
    const store = () => storeOf({ [EASY]: table([30, "ANN"], [20, "BOB"], [10, "CAT"]) })
    const pictures = new Set()
    for (const score of [5, 10, 15, 25, 35]) {
      const player = await sitDown(BOARD, { launch, store: store() })
      player.finish(score)
      pictures.add(player.picture().toString("base64"))
    }
    // The rigged score is not the one on the page, so they differ only in that line.
    expect(pictures.size).toBe(4)
  })

  it.each([
    ["Restart", "b down a", "play"],
    ["Quit", "b up a", "launcher"],
  ])("records a run that is left by %s", async (_, buttons, screen) => {
    const player = await sitDown(BOARD, { launch })
    player.rig(0, 70)
    player.wait(5)
    player.tap(buttons)
    expect([player.screen(), player.store.records.get(EASY)]).toEqual([screen, table([70, "---"])])
  })

  it("lets an unsigned score be signed later, from the settings", async () => {
    const player = await sitDown(BOARD, { store: storeOf({ [EASY]: table([30, "ANN"], [20, "---"]) }) })
    player.tap("b up up up up a a up b")
    expect(player.store.records.get(EASY)).toEqual(table([30, "ANN"], [20, "BAA"]))
    player.tap("a")
    expect(player.screen()).toBe("settings")
  })

  it("takes typed letters, and waits for A after the last", async () => {
    const player = await sitDown(BOARD, { launch })
    player.finish(10)
    player.tap("a")
    for (const letter of "JOY") {
      player.handheld.device.typedLetter = letter.charCodeAt(0)
      player.tap("a")
    }
    expect(player.screen()).toBe("initials")
    player.tap("a")
    expect(player.store.records.get(EASY)).toEqual(table([10, "JOY"]))
  })

  it("changes no letter when the initials page is woken", async () => {
    const player = await sitDown(BOARD, { launch })
    player.finish(10)
    player.tap("a")
    player.wait(1810)
    player.hold(["up"], 60)
    player.tap("b")
    expect(player.store.records.get(EASY)).toEqual(table([10, "AAA"]))
  })

  it("finds a game's scores by its name, wherever it stands in the image", async () => {
    const store = storeOf({ "conveyor/easy": table([77, "JOY"]) })
    const alone = await buildProgram({ board: loadBoard(BOARD), games: ["conveyor"] })
    const players = [await sitDown(BOARD, { store }), await sitDown(alone, { store }), await sitDown(alone)]
    for (const player of players) player.tap("b up up up up a left left left left")
    expect(players[0].picture().equals(players[1].picture())).toBe(true)
    expect(players[0].picture().equals(players[2].picture())).toBe(false)
  })

  it.each(["a bot", "a replay"])("takes none from %s", async (who) => {
    const player = await sitDown(BOARD, { launch: { game: "haystack", level: 3, bot: who === "a bot" } })
    if (who === "a replay") new Player(player.handheld, { run: { seed: 1 }, actions: [] })
    clearHaystackLevel(player)
    player.finish(900)
    player.tap("b")
    expect([player.screen(), player.writes]).toEqual(["launcher", []])
  })
})

it("saves the level reached as soon as one is cleared, and offers it at the next power-on", async () => {
  const player = await sitDown(BOARD, { launch: { game: "haystack", level: 2 } })
  player.wait(5)
  rulesOf(player.handheld, "haystack").target = -1
  player.wait(2)
  expect(player.state().level).toBe(2)
  expect(player.store.records.get("haystack")).toEqual(sealed(1, 3))
  const next = await sitDown(BOARD, { store: parseStore(storeText(player.store), "it") })
  next.tap("right")
  next.tapUntil("a", "play")
  expect(next.state()).toMatchObject({ game: "haystack", level: 3 })
})

describe("a record that cannot be used", () => {
  const GOOD = {
    "/settings": sealed(1, 0, 2, 1, 3, ...Buffer.from("ZOE")),
    brickfall: sealed(1, 4),
    [EASY]: table([30, "ANN"], [20, "BOB"], [10, "CAT"]),
  }
  /** What the console makes of each record. */
  async function loaded(records) {
    const player = await sitDown(BOARD, { store: storeOf(records) })
    expect(player.screen()).toBe("launcher")
    player.tap("a b b up up up up a")
    expect([player.screen(), player.writes]).toEqual(["scores", []])
    const { device, program } = player.handheld
    return {
      "/settings": device.settings,
      brickfall: device.records[listRecords(program.games).findIndex(({ key }) => key === "brickfall")],
      [EASY]: Buffer.from(player.picture().map(Math.sign)).toString("base64"),
    }
  }

  it.each(Object.keys(GOOD))("falls back alone, whichever byte of %s is damaged", async (key) => {
    const [whole, blank] = [await loaded(GOOD), await loaded({})]
    expect(whole[key]).not.toEqual(blank[key])
    const good = GOOD[key]
    const damaged = [...good.keys()].map((at) => good.with(at, good[at] ^ (at % 2 ? 0xff : 1 << (at % 8))))
    const longest = new Uint8Array(231 - key.length).fill(0xfe)
    const wrongLength = sealed(...good)
    for (const bytes of [...damaged, good.subarray(0, 3), new Uint8Array(0), longest, wrongLength]) {
      expect(await loaded({ ...GOOD, [key]: bytes })).toEqual({ ...whole, [key]: blank[key] })
    }
  })

  it("is replaced at the next save if it is damaged", async () => {
    const player = await sitDown(BOARD, { launch, store: storeOf({ [EASY]: GOOD[EASY].with(0, 9) }) })
    player.finish(5)
    expect(player.store.records.get(EASY)).toEqual(table([5, "---"]))
  })

  it("is left alone if it is from a newer version", async () => {
    const newer = sealed(2, 1, 2, 3)
    const store = storeOf({ "/settings": newer, haystack: newer, "haystack/solo": newer })
    const player = await sitDown(BOARD, { launch: { game: "haystack", level: 2 }, store })
    clearHaystackLevel(player)
    player.finish(500)
    player.tap("b b a b")
    player.wait(100)
    expect([player.screen(), player.writes]).toEqual(["launcher", []])
    expect(player.handheld.device.volume).toBe(0)
  })
})
