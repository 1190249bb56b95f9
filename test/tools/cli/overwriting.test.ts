import * as fs from "node:fs"
import { dirname, join } from "node:path"
import { expect, test } from "vitest"
import { pocketArcade, userFolder } from "../../support/command-line"

const FILES = {
  "devs.json": '{ "boards": ["pico-oled"], "defaultBoard": "pico-oled" }',
  "package.json": "{}",
  "boards/mine.json": "{}",
  "src/art/hero.png": "\x89PNG",
  "src/empty.ts": "",
  "test/rules.test.ts": "test()",
  "www/index.html": "<title>My page</title>",
  "lib/page.js": "mine()",
  "docs/pico-oled.md": "# My notes",
}

function project() {
  const folder = userFolder()
  for (const [name, text] of Object.entries(FILES)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true })
    fs.writeFileSync(join(folder, name), text)
  }
  fs.symlinkSync("src/art/hero.png", join(folder, "link.png"))
  return folder
}

const listing = (folder) => fs.readdirSync(folder, { recursive: true }).sort()

test.each([
  ["build --out devs.json", "devs.json: it is a project's source"],
  ["build --out boards/mine.json", "boards/mine.json: it is not a compiled image"],
  ["run --ticks 1 --png src/art/hero.png", "src/art/hero.png: it is a project's source"],
  ["run --ticks 1 --png link.png", "link.png: it is a project's source"],
  ["run --ticks 1 --gif package.json", "package.json: it is not a GIF"],
  ["run --ticks 1 --game brickfall --record test/rules.test.ts", "test/rules.test.ts: it is not a replay"],
  ["run --ticks 1 --save src/empty.ts", "src/empty.ts: it is a project's source"],
  ["site --out www", "www/index.html: it is not a file that `site` wrote"],
  ["site --out lib", "lib/page.js: it is not a file that `site` wrote"],
  ["export --out www/index.html", "www/index.html: it is not a file that `export` wrote"],
  ["export --out src/empty.ts", "src/empty.ts: it is a project's source"],
  ["boards --wiring docs", "docs/pico-oled.md: it is not a page or a diagram"],
])("%s names the file, and changes nothing", async (line, message) => {
  const folder = project()
  const before = listing(folder)
  const result = await pocketArcade(folder, ...line.split(" "))
  expect(result).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`refusing to overwrite ${message}`),
  })
  expect(listing(folder)).toEqual(before)
  for (const [name, text] of Object.entries(FILES))
    expect(fs.readFileSync(join(folder, name), "utf8")).toBe(text)
})

test.each([
  "build --out image",
  "run --ticks 1 --game brickfall --png a --gif b --record c --save d",
  "site --out .",
  "boards --wiring wiring",
])("%s replaces what it wrote itself, whatever the names", async (line) => {
  const folder = project()
  for (let time = 0; time < 2; time++)
    expect(await pocketArcade(folder, ...line.split(" "))).toMatchObject({ status: 0, stderr: "" })
})
