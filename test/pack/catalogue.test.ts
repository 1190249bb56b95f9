import { expect, it } from "vitest"
import { packCatalogue } from "../../src/pack/catalogue"
import { listRecords, recordKey } from "../../src/shell/data/record-keys"
import { packRecords } from "../../src/shell/data/records"
import { itemAt } from "../../src/shell/items"

it("keeps the keys that saves already have", () => {
  const names = ["haystack", "haystack/solo", "brickfall/easy", "brickfall/hard"]
  expect(names.map(recordKey)).toEqual(["haystack", "haystack/solo", "brickfalla2f5", "brickfallffde"])
  const keys = listRecords([{ name: "a-very-long-name", modes: ["x"] }]).map(({ key }) => key)
  expect(keys).toEqual([
    "/settings",
    "/music",
    "a-very-lo7c3a",
    "+a-very-l107c",
    "a-very-loc651",
    "A-very-loc651",
  ])
})

it("takes a title that is too long, or has letters that the font lacks", () => {
  const game = { name: "größe-des-spiels", title: "Größe_".repeat(9), modes: ["one", "two"] }
  const [, headings] = packCatalogue([game])
  for (const { key } of listRecords([game])) expect(key).toMatch(/^[ -~]{1,13}$/)
  expect(itemAt(headings, 0)).not.toEqual(itemAt(headings, 1))
})

it("refuses two tables with one key", () => {
  expect(() => packRecords([{ name: "a", modes: ["b", "b"] }])).toThrow(/share a save/)
})

it("heads a table with the mode's title, and keys it by the mode's name", () => {
  const titled = { name: "hay", title: "Hay", modes: ["solo", "coop"], modeTitles: { coop: "Co-op" } }
  expect(packCatalogue([titled])).toEqual(
    packCatalogue([{ name: "hay", title: "Hay", modes: ["solo", "co-op"] }]),
  )
  expect(listRecords([titled]).map(({ key }) => key)).toContain("hay/coop")
})
