import { expect, it } from "vitest"
import { Saves, STORE_KEY } from "../../sim/page/saves"
import { seal } from "../../sim/saves/record"

function browserWith(text: string | null) {
  const warnings: string[] = []
  const items = { [STORE_KEY]: text }
  const storage = { getItem: (key) => items[key], setItem: (key, value) => void (items[key] = value) }
  return { items, storage, warnings, tab: () => new Saves(storage, (warning) => warnings.push(warning)) }
}

it("keeps what each of two tabs saves", () => {
  const { tab, warnings } = browserWith(null)
  const tabs = [tab(), tab()]
  for (const each of tabs) expect(each.read().size).toBe(0)
  tabs[0].write({ key: "one", value: Uint8Array.of(1) })
  tabs[1].write({ key: "two", value: Uint8Array.of(2) })
  expect(Object.fromEntries(tab().read())).toEqual({ one: Uint8Array.of(1), two: Uint8Array.of(2) })
  expect(warnings).toEqual([])
})

it("lets a run that is finished again sign its own row, and not a later tie", () => {
  const key = "maze/easy"
  const table = (...names) =>
    seal([
      1,
      ...[0, 1, 2].flatMap((row) => [names[row] ? 40 : 0, 0, 0, 0, ...Buffer.from(names[row] ?? "---")]),
    ])
  const saves = browserWith(null).tab()
  const [first, second] = ["first", "second"].map((id) => ({ id, score: 40 }))
  saves.write({ key, value: table("ONE"), run: first })
  saves.write({ key, value: table("ONE", "TWO"), base: table("ONE"), run: second })

  const { value, base } = saves.scoreTables(first.id).get(key)
  expect(value).toEqual(table())
  saves.write({ key, value: table("---"), base, run: first })
  saves.write({ key, value: table("NEW"), base: table("---"), run: first })
  expect(saves.read().get(key)).toEqual(table("NEW", "TWO"))
})

it.each(['{"version": 1, "rec', '{"version": 99}'])("never writes over %s", (text) => {
  const { tab, items, warnings } = browserWith(text)
  expect(tab().read().size).toBe(0)
  tab().write({ key: "one", value: Uint8Array.of(1) })
  expect(items[STORE_KEY]).toBe(text)
  expect(warnings[0]).toContain("left as it is")
})

it("says so when storage is full", () => {
  const { tab, storage, warnings } = browserWith(null)
  storage.setItem = () => {
    throw new Error("quota")
  }
  tab().write({ key: "one", value: Uint8Array.of(1) })
  expect(warnings).toEqual([expect.stringContaining("not being saved")])
})
