import { expect, test } from "vitest"
import { consoleState, screenName } from "../../sim/program/inspect"
import { programFor } from "../support/console"
import { BOARDS, length, PANELS, soakRig, TIME_LIMIT_MS } from "./rig"

const MINUTES_A_MODE = length(0.5, 30)
const HOUR_MS = 3_600_000

const { games } = await programFor(PANELS[0])
const runs = games.flatMap(({ name, modes }) =>
  modes.map((mode, index) => [name, mode, BOARDS[index % BOARDS.length]]),
)

const leaves = (value) =>
  value instanceof Object ? Object.values(value).flatMap(leaves) : [Number(value ?? 0)]

// The state must keep to 32-bit integers, and the rig throws on a value too long for its field. One that
// wraps shows as a score or a level that falls, or as a run that stands still.
test.each(runs)(
  `${MINUTES_A_MODE} minutes of the bot at %s %s on %s overflow nothing`,
  async (game, mode, board) => {
    const { handheld, hold, tapUntil } = await soakRig(board, { game, mode, bot: true })
    let [best, secondsPlayed] = [0, 0]
    while (handheld.tick < MINUTES_A_MODE * 3600) {
      const before = consoleState(handheld)
      await hold(0, 60)
      const { score, level, lives, hash } = consoleState(handheld)
      expect(score).toBeGreaterThanOrEqual(before.score)
      expect(level).toBeGreaterThanOrEqual(before.level)
      expect(lives).toBeGreaterThanOrEqual(0)
      expect(hash).not.toBe(before.hash)
      const state = handheld.program.states[game].variables.map(
        ({ slot, constant }) => constant ?? handheld.globals.read(slot),
      )
      expect(leaves(state).filter((value) => value !== (value | 0))).toEqual([])
      best = Math.max(best, score)
      if (screenName(handheld) === "play") secondsPlayed++
      else await tapUntil("a", "play")
    }
    expect(secondsPlayed).toBeGreaterThan(0.8 * 60 * MINUTES_A_MODE)
    expect(best).toBeGreaterThan(0)
  },
  TIME_LIMIT_MS,
)

test.each(PANELS)("millis() passing 2³¹ does no harm on %s", async (board) => {
  const launch = { game: games[0].name, bot: true }
  const old = await soakRig(board, launch)
  const { meter } = old.handheld.vm
  // The firmware counts in 32 bits of microseconds, so it must see the clock at least every 71 minutes.
  while (old.handheld.ms < 2 ** 31 - 6000) {
    meter.micros += 1000 * Math.min(HOUR_MS, 2 ** 31 - 5000 - old.handheld.ms)
    await old.run(1)
  }
  await old.run(5)
  const start = old.handheld.ms
  await old.run(600)
  expect(old.handheld.device.startedAt).toBeGreaterThan(2 ** 31)
  expect(Math.abs(old.handheld.ms - start - 10_000)).toBeLessThan(200)

  const young = await soakRig(board, launch)
  await young.run(old.handheld.tick)
  expect(consoleState(old.handheld)).toEqual(consoleState(young.handheld))
})
