// test/install runs the project that this command makes.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { createProject } from "../../../tools/new/project"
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
