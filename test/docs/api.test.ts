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

test("it opens with a screenful of calls, and ends with menus and pages", () => {
  const page = readFileSync(REFERENCE_FILE, "utf8")
  const firstScreen = page.split("\n").slice(0, 34).join("\n")
  for (const name of ["drawSprite", "tileMap", "soundBank", "writeSaved"])
    expect(firstScreen).toContain(`\`${name}(`)
  expect(page.match(/^## .*/gm).at(-1)).toBe("## Menus and pages")
})
