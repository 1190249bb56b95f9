import { expect, it } from "vitest"
import { packCatalogue, recordKey } from "../../src/pack/catalogue"

it("keeps the keys that saves already have", () => {
  const names = ["haystack", "haystack/solo", "brickfall/easy", "brickfall/hard"]
  expect(names.map(recordKey)).toEqual(["haystack", "haystack/solo", "brickfalla2f5", "brickfallffde"])
})

it("takes a title that is too long, or has letters that the font lacks", () => {
  const game = { name: "größe-des-spiels", title: "Größe_".repeat(9), modes: ["one", "two"] }
  const [progressKeys, , tableKeys, headings] = packCatalogue([game])
  for (const key of [...progressKeys, ...tableKeys]) expect(key.toString()).toMatch(/^[ -~]{1,13}$/)
  expect(headings[0]).not.toEqual(headings[1])
})

it("refuses two tables with one key", () => {
  expect(() => packCatalogue([{ name: "a", title: "A", modes: ["b", "b"] }])).toThrow(/share a save/)
})
