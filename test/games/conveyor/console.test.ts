// Conveyor's screens and buttons, on the compiled program.
import { describe, expect, test } from "vitest"
import { BUTTON_BITS } from "../../../sim/handheld/board"
import { consoleState, screenName } from "../../../sim/program/inspect"
import { withLaunch } from "../../../sim/program/launch"
import { topBelt } from "../../../src/games/conveyor/rules/belts"
import { Break } from "../../../src/games/conveyor/rules/run"
import { wrapping } from "../../../src/games/conveyor/view/line"
import { boot } from "../../../tools/boot"
import { probedProgram, stalePixels } from "../../support/probed"
import { begin, MODES } from "./shift"
import { rulesOf } from "../../support/variables"

test.each(MODES)("on $name a package goes through the five stages of wrapping in order", ({ mode }) => {
  begin(mode)
  const stages = Array.from({ length: topBelt + 1 }, (_, belt) => wrapping(belt))
  expect(stages.join("")).toMatch(/^01+2+3+4+$/)
})

describe.each([
  { board: "sprig", rightUp: BUTTON_BITS.up2 },
  { board: "pico-oled", rightUp: BUTTON_BITS.a },
])("$board", async ({ board, rightUp }) => {
  const program = await probedProgram(board)
  const { a, b, up, down } = BUTTON_BITS

  async function play(launch = {}) {
    const handheld = await boot(withLaunch(program, { game: "conveyor", ...launch }))
    const hold = (buttons, ticks = 3) => {
      handheld.buttons = () => buttons
      handheld.run(ticks)
      handheld.buttons = () => 0
      handheld.run(3)
    }
    const runUntil = (done) => {
      for (let ticks = 0; !done(); ticks++) {
        expect(ticks).toBeLessThan(3600)
        handheld.step()
      }
    }
    hold(0)
    return { handheld, hold, runUntil, rules: rulesOf(handheld, "conveyor") }
  }

  test("each worker has his own buttons, and a long A and B pauses", async () => {
    const { handheld, hold, rules } = await play()
    const floors = [up, rightUp, down, b].map((button) => {
      hold(button)
      return rules.workers.map(({ belt }) => belt >> 1)
    })
    expect(floors.join(" ")).toBe("0,1 1,1 1,0 0,0")
    hold(a | b, 25)
    expect(screenName(handheld)).toBe("play")
    hold(a | b, 65)
    expect(screenName(handheld)).toBe("pause")
  })

  test("an idle shift is drawn correctly through each break, and ends with the offer of another try", async () => {
    const { handheld, hold, rules, runUntil } = await play({ mode: "medium" })
    for (const reason of [Break.Call, Break.Fall, Break.Scolding, Break.None]) {
      runUntil(() => rules.stoppedFor === reason)
      handheld.run(25)
      expect(stalePixels(handheld), Break[reason]).toEqual([])
    }
    runUntil(() => screenName(handheld) === "game-over")
    // A high score's initials and table come first.
    for (let presses = 0; presses < 10 && screenName(handheld) !== "play"; presses++) {
      hold(0, 60)
      hold(a)
    }
    expect(consoleState(handheld)).toMatchObject({ screen: "play", mode: "medium", lives: 3 })
  })

  test("the score passing 9,999, a jam and the 999th truck all fit and are drawn correctly", async () => {
    const { handheld, rules, runUntil } = await play({ mode: "extreme", bot: true })
    rules.score = 9998
    rules.level = 1000
    rules.nextJamAt = 0
    runUntil(() => rules.jammedBelt >= 0)
    expect(stalePixels(handheld)).toEqual([])
    rules.load = 7
    runUntil(() => rules.stoppedFor === Break.Delivery)
    for (let look = 0; look < 4; look++) {
      handheld.run(61)
      expect(stalePixels(handheld)).toEqual([])
    }
    expect(consoleState(handheld).score).toBeGreaterThan(10000)
  })
})
