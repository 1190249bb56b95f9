import { expect, test } from "vitest"
import { crashFrom } from "../../sim/errors/crash"

test("running out of heap gives the figures, and blames no line of the console", () => {
  const log = [
    " Exception: OutOfMemory",
    "  at send (src/hardware/st7735.ts:9)",
    "  at draw (src/games/x/game.ts:6)",
  ]
  const { message } = crashFrom(log, 65000)
  expect(message).toMatch(
    /ran out of heap: 65000 of 65536 bytes.*\n {2}at draw \(src\/games\/x\/game.ts:6\)\nLook for/,
  )
  expect(message).not.toContain("st7735")
})

test("passing the limit on opcodes gives the game's line, the limit and what to do", () => {
  const log = [
    " Exception: InfiniteLoop",
    "  at step (src/games/x/game.ts:6)",
    "  at play (src/shell/play.ts:9)",
  ]
  expect(crashFrom(log, 0).message).toMatch(
    /^the program ran 131,072 opcodes.*\n {2}at step \(src\/games\/x\/game.ts:6\)\nIf .*spread it over ticks/,
  )
})
