import { Button, Outcome } from "pocket-arcade/rules"
import { Run } from "pocket-arcade/tools/testing/run"
import { expect, test } from "vitest"
import { bot } from "../src/games/lamplight/bot"
import { SICKLE, TILE } from "../src/games/lamplight/data/island"
import * as rules from "../src/games/lamplight/rules"

const game = { start: rules.start, step: rules.step, bot }

test("the bot lights the lamp, and the next run starts afresh", () => {
  const run = new Run(game)
  expect(run.playBot(6000)).toBe(Outcome.Victory)
  expect(run.events.filter(({ kind }) => kind === rules.Event.Found)).toHaveLength(6)
  expect(run.saved[0]).toBe(0)
})

test("a find is saved", () => {
  const run = new Run(game)
  while (!rules.finds && run.ticks < 1000) run.playBot(1)
  expect(run.saved[0]).toBe(SICKLE)
})

test.each([
  [0, 8],
  [SICKLE, 2],
])("with the finds %i saved, walking into the brambles ends in row %i", (finds, row) => {
  const run = new Run(game, { saved: [finds] })
  while (rules.talk.isOpen && run.ticks < 100) run.press(Button.A)
  run.hold(Button.Down, 2 * TILE)
  run.hold(Button.Left, 9 * TILE)
  run.hold(Button.Up, 20 * TILE)
  expect(rules.y / TILE).toBe(row)
})
