import { Button, Outcome } from "pocket-arcade/rules"
import { Run } from "pocket-arcade/tools/testing/run"
import { expect, test } from "vitest"
import * as rules from "../src/games/sunspot/rules/run"

test("the bot beats the Eye", () => {
  expect(new Run(rules).playBot(10_000)).toBe(Outcome.Victory)
  expect(rules.score).toBeGreaterThan(1000)
})

test("a ship that only sits and fires loses", () => {
  const run = new Run(rules)
  expect(run.hold(Button.A, 10_000)).toBe(Outcome.GameOver)
  expect(run.events.filter(({ kind }) => kind === rules.Event.Hurt)).toHaveLength(3)
})

test("a foe that gets past ends the streak", () => {
  const run = new Run(rules)
  while (rules.streak < 3 && !run.outcome) run.playBot(1)
  expect(rules.streak).toBe(3)
  run.hold(Button.Up | Button.Left, 400)
  expect([rules.streak, rules.lives]).toEqual([1, 3])
})
