import { readFileSync } from "node:fs"
import fc from "fast-check"
import { describe, expect, it, onTestFinished } from "vitest"
import { mergeRecord, mergeStores } from "../../../sim/saves/merge"
import { latestBody, seal, unseal } from "../../../sim/saves/record"
import { parseStore } from "../../../sim/saves/store"
import { RECORD_KINDS } from "../../../src/shell/data/record-kinds"
import { Merge } from "../../../src/shell/record-formats"

const ascii = (text) => [...Buffer.from(text)]
/** From rows such as "90 ANN, 40 BOB". */
function table(text) {
  const rows = [...text.split(", ").filter(Boolean), "0 ---", "0 ---", "0 ---"].slice(0, 3)
  const bytesOf = ([score, initials]) => [...new Uint8Array(Uint32Array.of(score).buffer), ...ascii(initials)]
  return seal([1, ...rows.flatMap((row) => bytesOf(row.split(" ")))])
}
const settings = (values, initials) => seal([1, ...values, ...ascii(initials)])

it("has the console's checksum", () => {
  const bodyOf = (record) => [...record.subarray(0, -4)]
  const { records } = parseStore(readFileSync("test/released/d3b9994/save.json", "utf8"), "save.json")
  for (const record of records.values()) expect(unseal(record)).toEqual(bodyOf(record))
})

describe.each(["haystack/solo", "brickfalla2f5"])("the table %s", (key) => {
  it.each([
    ["both sides' rows", "", "40 BOB", "90 ANN", "90 ANN, 40 BOB"],
    [
      "the best three",
      "50 OLD",
      "300 BOB, 50 OLD",
      "70000 ANN, 60 ANN, 50 OLD",
      "70000 ANN, 300 BOB, 60 ANN",
    ],
    ["a shared row once", "50 OLD", "50 OLD, 40 BOB", "50 OLD", "50 OLD, 40 BOB"],
    ["two new rows that look alike", "", "40 AAA", "40 AAA", "40 AAA, 40 AAA"],
    ["a row that I signed, once", "40 AAA", "40 BOB", "90 ANN, 40 AAA", "90 ANN, 40 BOB"],
    ["a row that they signed, once", "90 AAA", "90 AAA, 40 BOB", "90 ANN", "90 ANN, 40 BOB"],
    ["their new row when I sign its equal", "40 AAA", "40 BOB", "40 AAA, 40 AAA", "40 BOB, 40 AAA"],
    ["the later initials of a row that both signed", "40 ---", "40 BOB", "40 ANN", "40 BOB"],
    ["their rows when I sign one too late", "4 AAA", "4 BOB", "9 ANN, 8 ANN, 5 ANN", "9 ANN, 8 ANN, 5 ANN"],
    [
      "every bit of a score",
      "",
      "4294967295 BOB",
      "2147483648 ANN, 123456 ANN",
      "4294967295 BOB, 2147483648 ANN, 123456 ANN",
    ],
    ["rows that my console has lost", "190 ANN, 110 ANN", "110 ANN", "190 ANN, 110 ANN", "190 ANN, 110 ANN"],
    ["rows that the store has lost", "50 OLD", "50 OLD, 40 BOB", "90 ANN", "90 ANN, 50 OLD, 40 BOB"],
  ])("keeps %s", (_, base, mine, theirs, merged) => {
    const before = base ? table(base) : undefined
    expect(mergeRecord(key, before, table(mine), table(theirs))).toEqual(table(merged))
  })
})

it("gives the table that one console would have, had it played both sides' games", () => {
  const games = (name) => fc.array(fc.integer({ min: 1, max: 6 }).map((score) => `${score} ${name}`))
  const after = (...rows) => table(rows.sort((a, b) => parseInt(b) - parseInt(a)).join(", "))
  fc.assert(
    fc.property(games("OLD"), games("BOB"), games("ANN"), (old, mine, theirs) => {
      const merged = mergeRecord("a/b", after(...old), after(...old, ...mine), after(...old, ...theirs))
      expect(merged).toEqual(after(...old, ...theirs, ...mine))
    }),
    { seed: 1, numRuns: 300 },
  )
})

it("merges settings field by field, from the defaults if none were saved", () => {
  const merge = (base, mine, theirs) => mergeRecord("/settings", base, mine, theirs)
  expect(merge(undefined, settings([0, 4, 0, 5], "AAA"), settings([1, 2, 0, 5], "ANN"))).toEqual(
    settings([0, 2, 0, 5], "ANN"),
  )
  expect(
    merge(settings([0, 2, 0, 5], "AAA"), settings([1, 3, 0, 5], "ABA"), settings([0, 1, 1, 5], "AAC")),
  ).toEqual(settings([1, 3, 1, 5], "ABA"))
})

it("migrates an older record by the defaults of the fields that it lacks", () => {
  const kind = { key: "/pet", versions: [[[1]], [[2, 3]]], merge: Merge.Changed }
  expect(latestBody(kind, seal([1, 9]))).toEqual([2, 9, 2, 3])
  expect(latestBody(kind, seal([1, 9, 9]))).toEqual([2, 1, 2, 3])
  expect(latestBody(kind, seal([3, 9]))).toBeUndefined()
  RECORD_KINDS.push(kind)
  onTestFinished(() => void RECORD_KINDS.pop())
  expect(mergeRecord("/pet", undefined, seal([2, 1, 7, 7]), seal([1, 9]))).toEqual(seal([2, 9, 7, 7]))
})

it("takes the highest level", () => {
  expect(mergeRecord("haystack", undefined, seal([1, 3]), seal([1, 7]))).toEqual(seal([1, 7]))
  expect(mergeRecord("haystack", seal([1, 2]), seal([1, 9]), seal([1, 7]))).toEqual(seal([1, 9]))
})

it("never replaces a newer record, nor a sound one with a damaged one", () => {
  const [sound, newer, damaged] = [table("40 BOB"), seal([2, 9, 9]), table("90 ANN").fill(0, 1, 3)]
  expect(mergeRecord("a/b", undefined, sound, newer)).toEqual(newer)
  expect(mergeRecord("a/b", undefined, damaged, sound)).toEqual(sound)
  expect(mergeRecord("a/b", damaged, sound, damaged)).toEqual(sound)
})

it("keeps every record and field that it does not know, and changes none of its arguments", () => {
  const store = (records, others = {}) => parseStore(JSON.stringify({ version: 1, records, ...others }), "it")
  const theirs = () => store({ same: "01", theirs: "02", changed: "04" }, { note: "new" })
  const stored = theirs()
  const base = store({ same: "01", changed: "03" }, { note: "old" })
  const mine = store({ same: "01", changed: "03", mine: "05" }, { note: "old" })
  expect(mergeStores(base, mine, stored)).toEqual(
    store({ same: "01", theirs: "02", changed: "04", mine: "05" }, { note: "new" }),
  )
  expect(stored).toEqual(theirs())
})
