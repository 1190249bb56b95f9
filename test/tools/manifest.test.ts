import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { expect, test } from "vitest"
import { projectRoots, readManifest } from "../../tools/manifest"
import { PACKAGE_ROOT } from "../../tools/paths"
import { enterUserFolder } from "../support/command-line"

const OURS = readManifest()
const DEFAULTS = { ...OURS, shortfalls: {} }

function manifestOf(content) {
  writeFileSync(join(enterUserFolder(), "devs.json"), content)
  return readManifest()
}

test("a sub-folder belongs to the nearest project above it", () => {
  const folder = enterUserFolder("mine/src/games")
  expect(projectRoots()).toEqual([PACKAGE_ROOT])
  writeFileSync(join(folder, "devs.json"), '{ "games": ["outer"] }')
  writeFileSync(join(folder, "mine/devs.json"), '{ "games": ["inner"] }')
  expect(projectRoots()).toEqual([PACKAGE_ROOT, join(folder, "mine/")])
  expect(readManifest()).toEqual({ ...DEFAULTS, games: ["inner"] })
})

test.each([
  ["comments and trailing commas", '// mine\r\n{ "games": [/* one */ "acorns",], }'],
  ["a byte-order mark", '\uFEFF{ "games": ["acorns"] }'],
  ["UTF-16", Buffer.from('\uFEFF{ "games": ["acorns"] }', "utf16le")],
  ["Windows-1252 in a comment", Buffer.from('// José\x92s\n{ "games": ["acorns"] }', "latin1")],
  ["a number in quotes", '{ "version": "1", "games": ["acorns"] }'],
  ["a key given twice, of which the last counts", '{ "games": ["x"], "games": ["acorns"] }'],
])("it reads with %s", (_, content) =>
  expect(manifestOf(content)).toEqual({ ...DEFAULTS, games: ["acorns"] }),
)

test("a project is held to the budgets, less only its own shortfalls", () => {
  expect(manifestOf('{ "shortfalls": { "longestGapMs": 60 } }').shortfalls).toEqual({ longestGapMs: 60 })
})

test("a board may be named in digits", () => {
  expect(manifestOf('{ "boards": ["2040"] }').boards).toEqual(["2040"])
})

test.each([
  ["an empty file", "", /devs\.json: the file is empty/],
  ["a list", "[]", /devs\.json:1: top level: expected object/],
  ["a missing comma", '{\n"version": 1\n"games": [] }', /devs\.json:3: a comma is missing/],
  [
    "a misspelt key",
    '{\n\n"game": [] }',
    /devs\.json:3: game: there is no such key\. Did you mean "games"\?/,
  ],
  ["a bad name", '{ "games": [\n"a",\n"My Game"] }', /devs\.json:3: games\.1: must be the name of a folder/],
  [
    "a name for a list",
    '{\n"games": "a" }',
    /devs\.json:2: games: expected array.*Write it like \["brickfall"/,
  ],
  ...['{\n"defaultBoard": "café" }', '{\n"café": 1 }', '{\n\u00a0"version": 1 }'].map((text) => [
    `Windows-1252 in ${JSON.stringify(text)}`,
    Buffer.from(text, "latin1"),
    /devs\.json:2: .*Save the file as UTF-8/,
  ]),
  ["deep nesting", `{"games":${"[".repeat(50_000)}`, /devs\.json:1: this is nested more than 16 deep/],
  ["a huge file", " ".repeat(200_000), /devs\.json is too large; the limit is 128 KB/],
])("%s is refused with its cause", (_, content, message) =>
  expect(() => manifestOf(content)).toThrow(message),
)
