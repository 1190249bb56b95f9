// What reaches a board's flash, and when.
import { describe, expect, it } from "vitest"
import { seal } from "../../sim/saves/record"
import { Font } from "../../src/pack/font"
import { sitDown } from "../support/player"
import { plugInOf, rulesOf } from "../support/variables"
import { contentsOf, hoardProgram, savedBytes, shows, storeOf, table } from "./hoard"
import { Call } from "./overlay/calls"

const launch = { game: "hoard" }
const powerOn = async (options = {}, board = undefined) => sitDown(await hoardProgram(board), options)
const stored = ({ store }) => contentsOf(store.records)

async function inPlay(options = {}, board = undefined) {
  const player = await powerOn({ launch, ...options }, board)
  player.wait(4)
  return player
}

function call(player, what, first, second = 0) {
  Object.assign(plugInOf(player.handheld), { call: what, first, second })
  player.wait(3)
}

describe("a medal and a saved byte", () => {
  it.each([
    ["a save point", "right", "play"],
    ["a level reached", "down", "play"],
    ["a pause", "b", "pause"],
    ["the end page", "a", "game-over"],
  ])("are written at %s, and not before", async (_, button, screen) => {
    const player = await inPlay()
    player.tap("up left")
    player.wait(100)
    expect(player.writes).toEqual([])
    player.hold([button], 3)
    expect([player.screen(), stored(player)]).toMatchObject([screen, { medals: 1, coins: 1 }])
  })

  it("are written as the error page opens", async () => {
    const player = await inPlay({ prepare: (handheld) => (handheld.onGameError = () => {}) })
    player.tap("up left")
    call(player, Call.ReadSaved, 199)
    expect([player.screen(), stored(player)]).toMatchObject(["error", { medals: 1, coins: 1 }])
  })
})

it("writes at once what a game's menu saves, and nothing that has not changed", async () => {
  const player = await powerOn()
  player.tap("a up")
  expect(stored(player).bought).toBe(1)
  player.tap("a right b b")
  player.wait(200)
  expect(player.writes.map(({ key }) => key)).toEqual(["Hoard"])
})

it("saves nothing for the demo, which may start before any game is open", async () => {
  const player = await powerOn()
  Object.assign(plugInOf(player.handheld), { call: Call.WriteSaved, first: 0, second: 5 })
  player.wait(1900)
  expect([player.screen(), plugInOf(player.handheld).call]).toEqual(["demo", 0])
  player.tap("a a")
  player.wait(100)
  expect([player.screen(), player.writes]).toEqual(["shop", []])
})

describe.each([
  ["Restart", (player) => player.tap("b down a")],
  ["Play again", (player) => (player.tap("a"), player.wait(45), player.tap("a"))],
])("%s", (_, again) => {
  it("asks the game for a new option when the run has changed a byte that its menu read", async () => {
    const player = await powerOn()
    player.tap("a right left left")
    again(player)
    expect(player.screen()).toBe("shop")
    player.tap("right")
    expect(rulesOf(player.handheld, "hoard").option).toBe(2)
    again(player)
    expect([player.screen(), rulesOf(player.handheld, "hoard").option]).toEqual(["play", 2])
  })

  it("goes straight to play when the menu read only other bytes", async () => {
    const player = await powerOn()
    player.tap("a up a left")
    again(player)
    expect(player.screen()).toBe("play")
  })
})

describe("when flash does not answer", () => {
  const earlier = () =>
    storeOf({
      "/settings": seal([1, 1, 2, 0, 5, ...Buffer.from("ANN")]),
      "hoard/plain": table("30 ANN", "5 BOB"),
      "+hoard": seal([1, 0, 2]),
      hoard: seal([1, 7]),
      Hoard: savedBytes(0, 9),
    })

  it("asks again, and offers the row to be signed", async () => {
    const player = await inPlay({ store: earlier() })
    player.tap("right")
    plugInOf(player.handheld).failedReads = 1
    player.tap("a")
    player.wait(45)
    player.tap("a b")
    expect(stored(player).tables[0]).toEqual(["30 ANN", "10 ANN", "5 BOB"])
  })

  it("keeps every change, and merges it once flash is back", async () => {
    const player = await inPlay({ store: earlier(), holding: ["b"] })
    player.tap("up left down right a")
    player.wait(45)
    player.tap("a right right b up up a")
    player.wait(100)
    player.tap("down a")
    expect([player.screen(), player.writes]).toEqual(["launcher", []])
    plugInOf(player.handheld).failedReads = 0
    player.wait(70)
    expect(stored(player)).toMatchObject({
      sound: 0,
      tables: [["30 ANN", "20 ---", "10 ---"], []],
      medals: 0x201,
      level: 7,
      coins: 1,
      bought: 9,
    })
    expect(player.store.records.get("/settings")).toEqual(seal([1, 0, 2, 0, 5, ...Buffer.from("ANN")]))
  })

  it("writes again what was lost", async () => {
    const player = await inPlay()
    plugInOf(player.handheld).failedWrites = 3
    player.tap("up right a")
    expect(player.writes).toEqual([])
    player.wait(120)
    expect(stored(player)).toMatchObject({ medals: 1, tables: [["10 ---"], []] })
  })
})

it.each([
  ["WriteSaved", [0, 300], "a saved byte is a whole number from 0 to 255, not 300"],
  ["WriteSaved", [0, -1], "0 to 255, not -1"],
  ["WriteSaved", [0, 1.5], "0 to 255, not 1.5"],
  ["WriteSaved", [0, 2 ** 32], "0 to 255, not 4"],
  ["WriteSaved", [0, true], "0 to 255, not true"],
  ["WriteSaved", [128, 1], "a saved byte's index is a whole number from 0 to 127, not 128"],
  ["WriteSaved", [0.5, 1], "0 to 127, not 0.5"],
  ["ReadSaved", [-1], "0 to 127, not -1"],
  ["ReadSaved", [2.5], "0 to 127, not 2.5"],
  ["ReachLevel", [256], "a level is a whole number from 0 to 255, not 256"],
  ["ReachLevel", [2.5], "not 2.5"],
  ["ReachLevel", [-1], "not -1"],
  ["AwardMedal", [10], "game.medals has no medal 10"],
  ["AwardMedal", [1.5], "no medal 1.5"],
  ["AwardMedal", [-1], "no medal -1"],
])("stops %s%j with the cause, in a bot's run too", async (name, numbers, cause) => {
  for (const bot of [false, true]) {
    const player = await inPlay({ launch: { ...launch, bot } })
    expect(() => call(player, Call[name], ...numbers)).toThrow(cause)
    player.wait(100)
    expect(player.writes).toEqual([])
  }
})

describe.each(["pico-oled", "pico-tft"])("on %s", (board) => {
  async function finishWith(score) {
    const player = await inPlay({}, board)
    rulesOf(player.handheld, "hoard").score = score
    player.tap("a")
    player.wait(45)
    return player
  }

  it.each([123456, 99999999, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1])(
    "shows and stores all of %d",
    async (score) => {
      const player = await finishWith(score)
      const { handheld } = player
      expect(["SCORE", `${score}`].map((words) => shows(handheld, words, Font.Big))).toEqual([true, true])
      player.tap("b b")
      expect(player.screen()).toBe("scores")
      expect(shows(handheld, `${score}`, Font.Big)).toBe(true)
      player.tap("b")
      expect([shows(handheld, `BEST ${score}`), stored(player).tables[0]]).toEqual([true, [`${score} AAA`]])
    },
  )

  it.each([-1, -123456, -(2 ** 31)])("shows %d with its sign, and gives it no row", async (score) => {
    const player = await finishWith(score)
    expect(["SCORE", `${score}`].map((words) => shows(player.handheld, words, Font.Big))).toEqual([
      true,
      true,
    ])
    expect(player.writes).toEqual([])
  })

  it("leaves nothing behind of a number that ran past its field", async () => {
    const [player, fresh] = [await inPlay({}, board), await inPlay({}, board)]
    for (const value of [12, 1234, -1, 2 ** 32 - 1, -98765, 1000]) {
      call(player, Call.ShowNumber, value)
      expect(shows(player.handheld, `${value}`), `${value}`).toBe(true)
    }
    for (const each of [player, fresh]) call(each, Call.ShowNumber, 7)
    expect(player.picture().equals(fresh.picture())).toBe(true)
  })
})

it("rounds a score down, and stops at one that no table can hold", async () => {
  const finish = async (score) => {
    const player = await inPlay()
    rulesOf(player.handheld, "hoard").score = score
    player.tap("a")
    return stored(player).tables[0]
  }
  expect([await finish(12.9), await finish(0.5)]).toEqual([["12 ---"], []])
  await expect(finish(2 ** 32)).rejects.toThrow("a score is a number up to 4294967295")
})
