import { Button, Outcome } from "pocket-arcade/rules"
import { Run } from "pocket-arcade/tools/testing/run"
import { expect, test } from "vitest"
import * as rules from "../src/games/moonhop/rules"

test("the bot reaches the rocket, with some crystals", () => {
  const run = new Run(rules)
  expect(run.playBot(2000)).toBe(Outcome.Victory)
  expect(run.events.filter(({ kind }) => kind === rules.Event.Collected).length).toBeGreaterThan(3)
})

test("a wall stops the hero, and a pit beyond it ends the run", () => {
  const run = new Run(rules)
  expect(run.hold(Button.Right, 300)).toBe(Outcome.Playing)
  expect(rules.x >> 8).toBe(17 * 8 - rules.HERO_WIDTH)
  run.press(Button.A | Button.Right)
  expect(run.hold(Button.Right, 300)).toBe(Outcome.GameOver)
})

test("a jump is higher for being held", () => {
  const peak = (held) => {
    const run = new Run(rules)
    run.press(Button.A)
    let highest = rules.y
    while (!rules.onGround) {
      run.hold(held)
      highest = Math.min(highest, rules.y)
    }
    return highest
  }
  expect(peak(Button.A)).toBeLessThan(peak(0) - 16 * 256)
})
