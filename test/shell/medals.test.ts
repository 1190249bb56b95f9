import { describe, expect, it } from "vitest"
import { Player } from "../../sim/replay/player"
import { mergeRecord } from "../../sim/saves/merge"
import { seal } from "../../sim/saves/record"
import { emptyStore } from "../../sim/saves/store"
import { AVALANCHE, COMBO_BRICKS } from "../../src/games/brickfall/data/medals"
import { HARVEST_HOME, OLD_HAND } from "../../src/games/haystack/data/medals"
import { Font, lettering } from "../../src/pack/font"
import { Medals } from "../../src/pack/medals"
import { countArt } from "../support/find-art"
import { sitDown } from "../support/player"
import { rulesOf, unannouncedOf } from "../support/variables"

const KEY = "+haystack"
const record = (bits) => seal([1, bits & 255, bits >> 8])
const storeOf = (records) => ({ ...emptyStore(), records: new Map(Object.entries(records)) })
const noticeOf = ({ handheld }) => unannouncedOf(handheld)
const medalWrites = ({ writes }) => writes.filter(({ key }) => key.startsWith("+"))

/** Clears Haystack's twelfth level, which earns two medals. */
async function clearLevel(board, { store, bot, before } = {}) {
  const player = await sitDown(board, { store, launch: { game: "haystack", level: 12, bot } })
  before?.(player)
  player.wait(5)
  rulesOf(player.handheld, "haystack").target = -1
  player.wait(2)
  rulesOf(player.handheld, "haystack").target = 999
  return player
}
const BOTH = (1 << HARVEST_HOME) | (1 << OLD_HAND)

describe.each(["pico-tft", "pico-oled"])("%s", (board) => {
  it("announces each new medal in turn, and changes neither the run nor what is left on screen", async () => {
    const player = await clearLevel(board)
    const veteran = await clearLevel(board, { store: storeOf({ [KEY]: record(BOTH) }) })
    expect(player.store.records.get(KEY)).toEqual(record(BOTH))
    for (const notice of [BOTH, 1 << OLD_HAND, 0]) {
      for (const someone of [player, veteran]) someone.wait(50)
      expect([noticeOf(player), noticeOf(veteran)]).toEqual([notice, 0])
      expect(player.state().hash).toBe(veteran.state().hash)
      expect(player.picture().equals(veteran.picture())).toBe(!notice)
      for (const someone of [player, veteran]) someone.wait(100)
    }
    expect([medalWrites(player).length, medalWrites(veteran).length]).toEqual([1, 0])
  })

  it("writes the notice in dark letters on a bright plate", async () => {
    const player = await clearLevel(board)
    player.wait(50)
    expect(countArt(player.handheld, lettering("MEDAL: HARVEST HOME", Font.Small, "#"))).toBe(1)
  })

  it("lists them all, on pages that each open within 150 ms", async () => {
    const [blank, veteran] = [
      await sitDown(board),
      await sitDown(board, { store: storeOf({ [KEY]: record(255) }) }),
    ]
    for (const player of [blank, veteran]) player.tap("right b up up a")
    expect(blank.screen()).toBe("medals")
    expect(blank.picture().equals(veteran.picture())).toBe(false)
    const first = blank.picture()
    const pages = []
    do {
      pages.push(blank.picture())
      blank.hold(["right"], 0)
      const times = [blank.handheld.step(), blank.handheld.step()].map(({ totalMs }) => totalMs)
      expect(Math.max(...times)).toBeLessThan(150)
      blank.wait(4)
    } while (!blank.picture().equals(first) && pages.length < 20)
    expect(pages.length).toBe(3 * (board === "pico-tft" ? 2 : 3))
    for (const page of pages.reverse()) {
      blank.tap("left")
      expect(blank.picture().equals(page)).toBe(true)
    }
  })
})

const BOARD = "pico-oled"

it("shows a run's score and medals in the launcher, at once and after a power cycle", async () => {
  const blank = await sitDown(BOARD)
  blank.tap("right")
  const player = await clearLevel(BOARD)
  player.finish(321)
  player.tapUntil("b", "launcher")
  const next = await sitDown(BOARD, { store: player.store })
  next.tap("right")
  expect(next.picture().equals(player.picture())).toBe(true)
  for (const key of [KEY, "haystack/solo"]) {
    const some = await sitDown(BOARD, { store: storeOf({ [key]: player.store.records.get(key) }) })
    some.tap("right")
    expect([blank, next].map((other) => other.picture().equals(some.picture()))).toEqual([false, false])
  }
})

it.each([
  ["a bot", { bot: true }],
  ["a replay", { before: ({ handheld }) => new Player(handheld, { run: { seed: 1 }, actions: [] }) }],
])("gives none to %s", async (_, options) => {
  const player = await clearLevel(BOARD, options)
  expect(noticeOf(player)).toBe(0)
  player.finish(0)
  expect(player.writes).toEqual([])
})

/** Serves in Brickfall's Tour, with a combo that the next broken brick makes long enough for a medal. */
function makeCombo(player) {
  const rules = rulesOf(player.handheld, "brickfall")
  for (let ticks = 0; rules.combo < COMBO_BRICKS; ticks++) {
    expect(ticks).toBeLessThan(900)
    rules.combo = COMBO_BRICKS - 1
    player.hold(ticks % 60 ? [] : ["a"], 1)
  }
  player.wait(10)
}
const TOUR = { launch: { game: "brickfall", mode: "tour" } }

it("saves one that is earned in mid-play only when play stops, and announces it again after a pause", async () => {
  const player = await sitDown(BOARD, TOUR)
  player.wait(5)
  makeCombo(player)
  expect([noticeOf(player), player.writes]).toEqual([1 << AVALANCHE, []])
  player.tap("b")
  expect(player.writes).toEqual([{ key: "+brickfall", screen: "pause" }])
  player.wait(200)
  player.tap("b")
  player.wait(100)
  expect([player.screen(), noticeOf(player)]).toEqual(["play", 1 << AVALANCHE])
  player.wait(150)
  expect(noticeOf(player)).toBe(0)
})

it("plays no jingle on quitting in the middle of a notice", async () => {
  const firstNote = async (noticeTicks) => {
    const player = await clearLevel(BOARD)
    player.wait(noticeTicks)
    player.tap("b up")
    player.wait(200)
    player.tones.length = 0
    player.tap("a")
    player.wait(30)
    return player.tones[0].hz
  }
  expect(await firstNote(10)).toBe(await firstNote(320))
})

it("turns no page for the second pad's up and left", async () => {
  const player = await sitDown("pico-tft")
  player.tap("b up up a")
  const first = player.picture()
  for (const button of ["up2", "left2"]) {
    player.tap(button)
    player.wait(10)
    expect([player.screen(), player.picture().equals(first)]).toEqual(["medals", true])
  }
})

it("gives none after a skipped level", async () => {
  const player = await sitDown(BOARD, TOUR)
  player.wait(5)
  player.tap("b down down a")
  player.wait(10)
  makeCombo(player)
  expect([player.state().level, noticeOf(player)]).toEqual([2, 0])
  player.finish(0)
  expect(player.writes).toEqual([])
})

it("keeps the medals that flash has, and a newer version's record", async () => {
  const player = await clearLevel(BOARD, { store: storeOf({ [KEY]: record(0x8001) }) })
  expect(player.store.records.get(KEY)).toEqual(record(0x8001 | BOTH))
  expect(medalWrites(await clearLevel(BOARD, { store: storeOf({ [KEY]: seal([2, 9, 9, 9]) }) }))).toEqual([])
})

it("merges two consoles' medals as a set", () => {
  expect(mergeRecord(KEY, record(1), record(0x103), record(0x205))).toEqual(record(0x307))
})

it.each([
  ["A NAME THAT RUNS ON", "GOAL", /more than 14 characters/],
  ["NAME", "A GOAL THAT GOES ON, AND ON, AND ON, AND ON AGAIN", /too wide/],
  ["ЖУК", "GOAL", /no font has the "Ж" of "ЖУК"/],
])("refuses the medal %s: %s", (name, goal, message) => {
  expect(() => new Medals().add(name, goal)).toThrow(message)
})
