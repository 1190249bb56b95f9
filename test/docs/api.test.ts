import { readFileSync } from "node:fs"
import * as game from "pocket-arcade"
import * as assets from "pocket-arcade/assets"
import { expect, test } from "vitest"
import { REFERENCE_FILE, referencePage } from "../../tools/reference/page"

test("the API reference is current: `npm run reference` writes it", () => {
  expect(readFileSync(REFERENCE_FILE, "utf8")).toBe(referencePage())
})

test("it has every name that a game can import", () => {
  const page = readFileSync(REFERENCE_FILE, "utf8")
  const names = Object.keys({ ...game, ...assets })
  expect(names.length).toBeGreaterThan(10)
  expect(names.filter((name) => !new RegExp(`(^\\| |, )\`(await )?${name}\\b`, "m").test(page))).toEqual([])
})
