import { expect, it } from "vitest"
import { Saves, STORE_KEY } from "../../sim/page/saves"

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

it.each(['{"version": 1, "rec', '{"version": 99}'])("never writes over %s", (text) => {
  const { tab, items, warnings } = browserWith(text)
  expect(tab().read().size).toBe(0)
  tab().write({ key: "one", value: Uint8Array.of(1) })
  expect(items[STORE_KEY]).toBe(text)
  expect(warnings[0]).toContain("left as it is")
})

it("says so when storage is full, and stores what it could not once there is room", () => {
  const { tab, storage, warnings } = browserWith(null)
  const { setItem } = storage
  storage.setItem = () => {
    throw new Error("quota")
  }
  const saves = tab()
  saves.write({ key: "one", value: Uint8Array.of(1) })
  expect(warnings).toEqual([expect.stringContaining("not being saved")])
  expect([...saves.read().keys()]).toEqual(["one"])
  storage.setItem = setItem
  saves.write({ key: "two", value: Uint8Array.of(2) })
  expect([...tab().read().keys()]).toEqual(["one", "two"])
})
