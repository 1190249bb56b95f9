import { expect, test } from "vitest"
import { pocketArcade, userFolder } from "../../support/command-line"

const run = (line) => pocketArcade(userFolder(), "run", ...line.split(" "))

test("JSON stands alone on standard output", async () => {
  const { status, stdout, stderr } = await run(
    "--board sprig --game Brickfall --mode HARD --seed 0 --level 2 --bot --ticks 90 --json --every 60 --png a.png",
  )
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" })
  const fields = { screen: "play", game: "brickfall", mode: "hard", level: 2, lives: 3 }
  const state = { ...fields, score: expect.any(Number), hash: expect.stringMatching(/^[0-9a-f]{8}$/) }
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { tick: 60, ...state },
    { tick: 90, ...state },
  ])
})

test.each([
  ["--json", "say how long to run"],
  ["--ticks 1e3", "Give a whole number from 0 up"],
  ["--ticks 5 --every 2", "--every needs --json"],
  ["--ticks 5 --scale 2", "--scale needs --png or --gif"],
  ["--ticks 5 --png a.png --scale 0", "Give a whole number from 1 to 16"],
  ["--ticks 5 --seed 0", "--seed needs --game"],
  ["--replay a --bot", "cannot be used with option '--bot'"],
  ["--replay absent.replay", "cannot read the replay absent.replay"],
])("run %s fails with its cause and no stack", async (line, message) => {
  const { status, stdout, stderr } = await run(line)
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" })
  expect(stderr).toContain(message)
  expect(stderr).not.toMatch(/^\s+at /m)
})
