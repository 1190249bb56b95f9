// test/install runs the project that this command makes.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { createProject, exampleNames } from "../../../tools/new/project"
import { readManifest } from "../../../tools/manifest"
import { PACKAGE_ROOT } from "../../../tools/paths"
import { enterUserFolder } from "../../support/command-line"

test.each([
  ["My Game!", '"My Game!" cannot name a game: use small letters, digits and dashes, like my-game'],
  ["brickfall", "the name brickfall is taken"],
  ["pocket-arcade", "the name pocket-arcade is taken"],
  ["mine", "mine already exists and is not an empty folder"],
  ["mine/notes.txt/game", /cannot write .*game: /],
])("new %s is refused, and changes nothing", (name, message) => {
  const folder = enterUserFolder()
  mkdirSync("mine")
  writeFileSync("mine/notes.txt", "")
  expect(() => createProject(name)).toThrow(message)
  expect(readdirSync(folder, { recursive: true })).toEqual(["mine", join("mine", "notes.txt")])
})

test("an unknown example is refused with the names of the others", () => {
  const folder = enterUserFolder()
  expect(() => createProject("mine", "../src")).toThrow(/unknown example.*: lamplight, moonhop, sunspot$/)
  expect(readdirSync(folder)).toEqual([])
})

test("each example is copied whole under the new name, into a project with saves of its own", () => {
  const folder = enterUserFolder()
  const filesIn = (root: string) =>
    readdirSync(root, { recursive: true })
      .filter((name) => name.includes("."))
      .map((name) => [name, readFileSync(join(root, name), "base64")])
  const ids = exampleNames().map((example) => {
    const root = join(folder, example, "mine")
    createProject(root, example)
    const original = join(PACKAGE_ROOT, "examples", example, "src/games", example)
    expect(filesIn(join(root, "src/games/mine"))).toEqual(filesIn(original))
    const imported = readFileSync(join(root, "test/rules.test.ts"), "utf8").match(/games\/\w+/g)
    expect(new Set(imported)).toEqual(new Set(["games/mine"]))
    process.chdir(root)
    expect(readManifest().games).toEqual(["mine"])
    return readManifest().saveId
  })
  expect(new Set(ids).size).toBe(3)
})
