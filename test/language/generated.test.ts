import { expect, test } from "vitest"
import { randomProgram } from "./random-program"
import { inNode, onDevice } from "./support"

// To search further, set SEEDS to a list such as 4,5,6.
const SEEDS = (process.env.SEEDS ?? "1,2,3").split(",").map(Number)

test.each(SEEDS)("random program %i logs on the VM what it does in Node", async (seed) => {
  const files = { "main.ts": randomProgram(seed, 40) }
  const expected = await inNode(files)
  expect(expected.filter((line) => line.includes("threw"))).toEqual([])
  expect(await onDevice(files)).toEqual(expected)
})
