import { describe, expect, test } from "vitest"
import { BOARDS, length, soakRig, TIME_LIMIT_MS } from "./rig"

/** The allocator hands out a block's last 8 bytes with it, so the same objects can take a little more or less. */
const SLACK_BYTES = 64

describe.each([
  { stressCollector: false, rounds: length(5, 100) },
  { stressCollector: true, rounds: length(2, 100) },
])("$rounds rounds of entering and leaving every game, collector stress $stressCollector", (options) => {
  test.each(BOARDS)(
    "leave the heap where it was on %s",
    async (board) => {
      const { handheld, hold, tap, tapUntil, quit } = await soakRig(board, undefined, options)
      await hold(0, 5)
      const atLauncher = []
      for (let round = 0; round < options.rounds; round++) {
        for (const game of handheld.program.games) {
          await tapUntil("a", "play")
          await hold(0, 20)
          const inPlay = handheld.measureHeap()
          await quit()
          expect(handheld.measureHeap(), `${game.name} gives its memory back`).toBeLessThan(inPlay - 1000)
          await tap("right")
        }
        atLauncher.push(handheld.measureHeap())
      }
      expect(Math.max(...atLauncher) - Math.min(...atLauncher), `${atLauncher}`).toBeLessThanOrEqual(
        SLACK_BYTES,
      )
    },
    TIME_LIMIT_MS,
  )
})
