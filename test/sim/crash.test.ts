import { expect, test } from "vitest"
import { crashFrom } from "../../sim/errors/crash"

test("running out of heap gives the figures, and blames no line of the console", () => {
  const log = [
    " Exception: OutOfMemory",
    "  at send (src/hardware/st7735.ts:9)",
    "  at draw (src/games/x/game.ts:6)",
  ]
  const holders = [{ name: "rocks", place: "src/games/x/game.ts:2", contents: "9 objects", bytes: 2048 }]
  const { message } = crashFrom(log, () => ({
    sizeBytes: 40960,
    freeBlocks: [20, 30],
    wantedBytes: 64,
    holders,
  }))
  expect(message.split("\n").slice(0, 4)).toEqual([
    "the program ran out of heap: it needs 64 bytes more, and only 50 of 40,960 are free",
    "  at draw (src/games/x/game.ts:6)",
    "The heap holds:",
    "   2.0 KB  rocks: 9 objects (src/games/x/game.ts:2)",
  ])
  expect(message).not.toContain("st7735")
})

test("passing the limit on opcodes gives the game's line, the limit and what to do", () => {
  const log = [
    " Exception: InfiniteLoop",
    "  at step (src/games/x/game.ts:6)",
    "  at play (src/shell/play.ts:9)",
  ]
  expect(crashFrom(log, undefined).message).toMatch(
    /^the program ran 131,072 opcodes.*\n {2}at step \(src\/games\/x\/game.ts:6\)\nIf .*spread it over ticks/,
  )
})
