import { Button, Outcome } from "pocket-arcade/rules"
import { Run } from "pocket-arcade/tools/testing/run"
import { expect, test } from "vitest"
import * as rules from "../src/games/acorns/rules"

test("the hero stops at the edge", () => {
  new Run(rules).hold(Button.Left, 200)
  expect(rules.x).toBe(0)
})

test("each star is a point, until time runs out", () => {
  const run = new Run(rules, { seed: 7 })
  expect(run.playBot(Infinity)).toBe(Outcome.GameOver)
  expect(run.ticks).toBe(rules.RUN_TICKS)
  expect(rules.score).toBeGreaterThan(10)
  expect(run.events).toHaveLength(rules.score)
})
