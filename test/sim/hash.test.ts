import { expect, test } from "vitest"
import { hashState } from "../../sim/program/hash"

const things = { name: "things", file: "src/games/x/rules/things.ts", slot: 0, since: 1 }
const hash = (value) => hashState({ variables: [things], fieldsSince: {} }, 1, () => value)

test("the hash follows values, and not the order of an object's fields", () => {
  expect(hash({ x: 1, y: [2, true] })).toBe(hash({ y: [2, true], x: 1 }))
  expect(hash({ x: 1, y: 2 })).not.toBe(hash({ x: 2, y: 1 }))
})

test("fractions and wide integers are hashed whole", () => {
  expect(new Set([0, 0.5, 0.25, 2 ** 32, 2 ** 33].map((x) => hash([{ x }]))).size).toBe(5)
})

test("a variable or a field changes no hash of the revisions before its own", () => {
  const state = { variables: [things, { ...things, name: "combo", since: 2 }], fieldsSince: { spin: 2 } }
  const grown = (revision, spin, combo) =>
    hashState(state, revision, ({ name }) => (name === "combo" ? combo : [{ x: 1, spin }]))
  expect(grown(1, 5, 6)).toBe(hash([{ x: 1 }]))
  expect(new Set([grown(2, 5, 6), grown(2, 0, 6), grown(2, 5, 0)]).size).toBe(3)
})
