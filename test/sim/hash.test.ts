import { expect, test } from "vitest"
import { hashState } from "../../sim/hash"

const variables = [{ name: "things", file: "src/games/x/rules/things.ts", exported: true }]
const hash = (value) => hashState([value], variables)

test("the hash follows values, and not the order of an object's fields", () => {
  expect(hash({ x: 1, y: [2, true] })).toBe(hash({ y: [2, true], x: 1 }))
  expect(hash({ x: 1, y: 2 })).not.toBe(hash({ x: 2, y: 1 }))
})

test("a fraction in the rules' state is refused by its variable's name", () => {
  expect(() => hash([{ x: 0.5 }])).toThrow("src/games/x/rules/things.ts: things holds 0.5")
})
