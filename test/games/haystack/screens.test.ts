// The compiled game, driven by its buttons.
import { expect, test } from "vitest"
import { BUTTON_BITS } from "../../../sim/handheld/board"
import { consoleState, currentRun, screenName } from "../../../sim/program/inspect"
import { castOption } from "../../../src/games/haystack/rules/run"
import { Action } from "../../../src/games/haystack/rules/constants"
import { readManifest } from "../../../tools/manifest"
import { KIND_SHIFT } from "../../../src/engine/graphics/entry"
import { powerOn } from "../../support/console"
import { menusOf, rulesOf } from "../../support/variables"

function hold(handheld, names, ticks) {
  handheld.buttons = () => names.reduce((bits, name) => bits | BUTTON_BITS[name], 0)
  handheld.run(ticks)
}

/** Taps each button, and returns the screens that they led to. */
function tap(handheld, script) {
  return script.split(" ").map((name) => {
    hold(handheld, [name], 2)
    hold(handheld, [], 4)
    return screenName(handheld)
  })
}

async function enter(board) {
  const handheld = await powerOn(board)
  handheld.run(10)
  for (let index = readManifest().games.indexOf("haystack"); index; index--) tap(handheld, "right")
  expect(tap(handheld, "a")).toEqual(["title"])
  return handheld
}

function runToTheEnd(handheld) {
  while (screenName(handheld) === "play") handheld.run(30)
  handheld.run(45)
}

test("the menus lead to a run with the chosen farmers, and B retraces them", async () => {
  const handheld = await enter("sprig")
  expect(tap(handheld, "down a b up")).toEqual(["title", "settings", "title", "title"])
  expect(tap(handheld, "a a a b b b")).toEqual([
    "players",
    "one-player",
    "character",
    "one-player",
    "players",
    "title",
  ])
  tap(handheld, "a down a down a up a down a")
  expect(currentRun(handheld)).toMatchObject({ mode: "versus", option: castOption(3, 1) })
})

test("Levels can start from the highest one reached", async () => {
  const handheld = await enter("pico-oled")
  tap(handheld, "a a a a")
  // The bot's run on the same seed supplies a player's actions.
  const { seed, option } = currentRun(handheld)
  const model = await powerOn("pico-oled", { game: "haystack", seed, option, bot: true })
  const actions = []
  model.onActions = (held) => (actions.push(held), held)
  while (consoleState(model).level !== 2) model.run(30)
  handheld.onActions = () => actions[handheld.device.runTicks - 1] ?? 0
  runToTheEnd(handheld)
  expect(consoleState(handheld)).toMatchObject({ screen: "game-over", level: 2 })
  while (screenName(handheld) !== "launcher") tap(handheld, "b")
  expect(tap(handheld, "a a a a a a").slice(-2)).toEqual(["level", "play"])
  expect(consoleState(handheld)).toMatchObject({ level: 2, score: 0 })
})

test("on six buttons B and A steer the second player, and only up pauses", async () => {
  const handheld = await powerOn("pico-oled", { game: "haystack", mode: "coop" })
  let last = 0
  handheld.onActions = (actions) => (last = actions)
  hold(handheld, ["b", "down"], 5)
  expect(last).toBe(Action.Left2 | Action.Push2 | Action.Unload)
  hold(handheld, ["a", "b"], 70)
  expect(screenName(handheld)).toBe("play")
  hold(handheld, ["up"], 32)
  expect(screenName(handheld)).toBe("pause")
})

test("a rematch keeps the tally of wins, and entering the game again clears it", async () => {
  const handheld = await powerOn("pico-oled", { game: "haystack", mode: "versus", bot: true })
  const wins = () => [...menusOf(handheld, "haystack").wins]
  // The first player stands still, and the second gives up once ahead.
  const SECOND = Action.Left2 | Action.Right2 | Action.Unload2
  handheld.onActions = (actions) => (rulesOf(handheld, "haystack").score ? 0 : actions & SECOND)
  handheld.run(1)
  runToTheEnd(handheld)
  expect([screenName(handheld), wins()]).toEqual(["victory", [0, 1]])
  tap(handheld, "a")
  runToTheEnd(handheld)
  expect(wins()).toEqual([0, 2])
  expect(tap(handheld, "b a")).toEqual(["launcher", "title"])
  expect(wins()).toEqual([0, 0])
})

test("a level does not open with the last one's points", async () => {
  const handheld = await powerOn("pico-oled", { game: "haystack", bot: true })
  const rules = rulesOf(handheld, "haystack")
  const { device } = handheld
  const shapes = () =>
    device.shownSprites
      .slice(0, device.shownCount)
      .filter((entry) => entry >= device.sheet[0])
      .map((entry) => entry >> KIND_SHIFT)
  handheld.run(8)
  const opening = shapes()
  while (rules.level === 1) handheld.step()
  handheld.run(8)
  expect(rules.farmers[0].cheerTicks).toBeGreaterThan(0)
  expect(shapes()).toEqual(opening)
})
