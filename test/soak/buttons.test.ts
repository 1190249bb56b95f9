import { expect, test } from "vitest"
import { BUTTON_BITS, buttonNames } from "../../sim/handheld/board"
import { consoleState, screenName } from "../../sim/program/inspect"
import { Light } from "../../src/engine/platform/devices"
import { stalePixels } from "../support/probed"
import { seeded } from "../support/seeded"
import { BOARDS, length, soakRig, TIME_LIMIT_MS } from "./rig"

const TICKS = length(20_000, 1_000_000)
const TICKS_BETWEEN_LOOKS = 1000
/** Long enough for the demo to start, or a paused game to dim. */
const IDLE_TICKS = 2500
/** Long enough to pause any game, and to leave the hardware check. */
const LONG_HOLD_TICKS = 100
const { up, down, left, right, a, b } = BUTTON_BITS

test.each(BOARDS)(
  `${TICKS} ticks of random buttons on %s: no exception, no hang, no stale pixel`,
  async (board) => {
    const { handheld, hold } = await soakRig(board)
    const random = seeded(board.length)
    const buttons = buttonNames(handheld.program.board).map((name) => BUTTON_BITS[name])
    const any = () => buttons[random(buttons.length)]
    // B mostly leaves, so it is rarer than the rest or little would be played.
    const eager = () => [a, a, any() & ~b, any() & ~b, any()][random(5)]
    let stuck = 0
    async function tapAll(taps) {
      stuck = 0
      for (const button of taps) {
        await hold(0, 3)
        await hold(button, 1)
      }
    }
    const moves = [
      () => hold(stuck | eager(), 1 + random(4)),
      () => hold(stuck | eager(), 1 + random(4)),
      () => hold(stuck, 2 + random(6)),
      () => hold(stuck | ((any() | any()) & ~b), 1 + random(50)),
      () => hold(stuck | [left | right, up | down][random(2)], 1 + random(20)),
      async () => {
        const bouncing = eager()
        for (let i = 0; i < 6; i++) await hold(stuck | (random(2) * bouncing), 1)
      },
      async () => {
        if (!random(8)) stuck = random(3) ? 0 : any()
        if (!random(12)) await hold([a | b, random(256)][random(2)], LONG_HOLD_TICKS)
        if (!random(300)) await hold(0, IDLE_TICKS)
      },
      // By chance alone a game is seldom left, and a menu's middle choices are seldom made.
      async () => {
        if (screenName(handheld) === "pause" && !random(3)) await tapAll([up, a, b, b, any(), any()])
      },
      async () => {
        // The hardware check is hard to leave by chance, and the next A would open it again.
        if (screenName(handheld) === "hardware-check") {
          await hold(0, 3)
          await hold(a, LONG_HOLD_TICKS)
          await tapAll([b, b])
        } else if (screenName(handheld) !== "play") await tapAll([...Array(random(4)).fill(down), a])
      },
      async () => {
        if (screenName(handheld) === "launcher" && !random(12)) await hold(0, IDLE_TICKS + random(6000))
      },
    ]

    const seen = new Set()
    let playedTicks = 0
    for (let nextLook = 0; handheld.tick < TICKS;) {
      const before = handheld.tick
      await moves[random(moves.length)]()
      const { screen, game, mode, tick } = consoleState(handheld)
      seen.add(screen).add(game).add(`${game} ${mode}`)
      if (screen === "play") playedTicks += tick - before
      // A console that is falling asleep may show no more frames, so the look waits until it is woken.
      if (tick < nextLook || handheld.device.light <= Light.Dimmed) continue
      nextLook = tick + TICKS_BETWEEN_LOOKS
      expect(stalePixels(handheld), `${game} ${screen} at tick ${tick}`).toEqual([])
    }
    expect(playedTicks / TICKS, "the share spent in play").toBeGreaterThan(1 / 3)
    const everyMode = handheld.program.games.flatMap(({ name, modes }) =>
      modes.map((mode) => `${name} ${mode}`),
    )
    const expected = length(["play", "pause", "launcher"], ["game-over", "settings", "demo", ...everyMode])
    expect(
      expected.filter((place) => !seen.has(place)),
      "never reached",
    ).toEqual([])
  },
  TIME_LIMIT_MS,
)
