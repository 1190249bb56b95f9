import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs"
import { PNG } from "pngjs"
import { expect, test } from "vitest"
import { MAX_FILE_BYTES } from "../../../sim/text/typed-text"
import { run } from "../../../tools/run/run"
import { enterUserFolder } from "../../support/command-line"
import { powerOn } from "../../support/console"

const BOT = { game: "brickfall", seed: 4, bot: true }

async function states(options) {
  const lines = []
  await run({ json: true, ...options }, (line) => lines.push(JSON.parse(line)))
  return lines
}

test("the state is printed every N ticks and once at the end, the same each time", async () => {
  const lines = await states({ launch: BOT, ticks: 250, every: 100 })
  expect(lines.map(({ tick }) => tick)).toEqual([100, 200, 250])
  expect(await states({ launch: BOT, ticks: 200, every: 100 })).toEqual(lines.slice(0, 2))
})

test("the PNG is the panel at its own size, or enlarged", async () => {
  enterUserFolder()
  await states({ board: "pico-oled", launch: BOT, ticks: 50, png: "new/plain.png" })
  await states({ board: "pico-oled", launch: BOT, ticks: 50, png: "big.png", gif: "big.gif", scale: 3 })
  const handheld = await powerOn("pico-oled", BOT)
  handheld.run(50)
  const [plain, big] = ["new/plain.png", "big.png"].map((file) => PNG.sync.read(readFileSync(file)))
  expect([plain.width, plain.height, big.width, big.height]).toEqual([128, 64, 384, 192])
  expect(plain.data.equals(Buffer.from(handheld.panel.picture()))).toBe(true)
  expect(readFileSync("big.gif").readUInt16LE(6)).toBe(384)
})

test("a run through the menus replays to the same hash on another board", async () => {
  enterUserFolder()
  const taps = [10, 30, 50, 70, 90].map((tick) => `${tick} a\n${tick + 5}`)
  writeFileSync("in.txt", taps.join("\n"))
  const [recorded] = await states({ input: "in.txt", ticks: 400, record: "my.replay" })
  expect(recorded.screen).toBe("play")
  const [played] = await states({ board: "pico-oled", replay: "my.replay", record: "again.replay" })
  expect(played).toEqual({ ...recorded, tick: played.tick })
  expect(readFileSync("again.replay", "utf8")).toBe(readFileSync("my.replay", "utf8"))
  expect(await states({ replay: "my.replay", ticks: 20 })).toMatchObject([{ tick: 20 }])
  expect(await states({ replay: "my.replay", ticks: 400 })).toEqual([played])
})

test("a replay that diverges still leaves its picture", async () => {
  enterUserFolder()
  await states({ launch: BOT, ticks: 100, record: "my.replay" })
  writeFileSync("my.replay", readFileSync("my.replay", "utf8").replace("seed 4", "seed 5"))
  await expect(states({ replay: "my.replay", png: "there.png" })).rejects.toThrow("diverged at tick 1:")
  expect(existsSync("there.png")).toBe(true)
})

test("with no game played, an older recording is kept", async () => {
  enterUserFolder()
  writeFileSync("my.replay", "precious")
  await expect(states({ ticks: 10, record: "my.replay" })).rejects.toThrow("no game was played")
  expect(readFileSync("my.replay", "utf8")).toBe("precious")
})

test.each([
  [{ board: "gameboy" }, /unknown board "gameboy"; choose one of: sprig, /],
  [{ launch: { game: "pong" } }, /unknown game "pong"; choose one of: brickfall/],
  [{ launch: { game: "brickfall", mode: "x" } }, /unknown brickfall mode "x"; choose one of: easy, hard/],
  [{ launch: { game: "brickfall", level: 5 } }, /no level 5; it starts from 1 to 4/],
  [{ input: "absent.txt" }, /cannot read the input file absent.txt: no such file/],
  [{ replay: "folder" }, /cannot read the replay folder: /],
  [{ input: "huge.txt" }, /huge.txt is too large; the limit is 8 MB/],
  [{ replay: "in.txt" }, /in.txt, line 1: this is not a replay/],
  [{ png: "folder" }, /cannot write folder: it is a folder/],
  [{ png: "absent/" }, /cannot write absent\/: it is a folder/],
  [{ gif: "in.txt/a.gif" }, /in.txt is not a folder/],
  [{ png: "" }, /--png needs a file's name/],
  [{ input: "in.txt", record: "./in.txt" }, /--input and --record both name/],
  [{ png: "a", gif: "a" }, /--png and --gif both name a/],
])("%j is refused, and nothing is written", async (options, message) => {
  enterUserFolder()
  mkdirSync("folder")
  writeFileSync("in.txt", "1 a")
  writeFileSync("huge.txt", "")
  truncateSync("huge.txt", MAX_FILE_BYTES + 1)
  await expect(states({ ticks: 1, ...options })).rejects.toThrow(message)
  expect(readdirSync(".", { recursive: true }).sort()).toEqual(["folder", "huge.txt", "in.txt"])
  expect(readFileSync("in.txt", "utf8")).toBe("1 a")
})

const records = (file) => JSON.parse(readFileSync(file, "utf8")).records

test("a save file is created, and carries a setting into the next run", async () => {
  enterUserFolder()
  writeFileSync("look.txt", "10 b\n15")
  writeFileSync("mute.txt", "10 b\n15\n30 a\n35\n50 b\n55")
  const settingsPage = async () => {
    expect(await states({ input: "look.txt", ticks: 25, save: "my.json", png: "a.png" })).toMatchObject([
      { screen: "settings" },
    ])
    return readFileSync("a.png", "hex")
  }
  const before = await settingsPage()
  expect(records("my.json")).toEqual({})
  await states({ input: "mute.txt", ticks: 80, save: "my.json" })
  expect(await settingsPage()).not.toBe(before)
})

test.each([
  ["{ not JSON", "my.json is not a save file"],
  ['{ "version": 2, "records": {} }', "my.json is a save file of version 2"],
])("the save file %s is refused and left alone", async (text, message) => {
  enterUserFolder()
  writeFileSync("my.json", text)
  await expect(states({ ticks: 5, save: "my.json" })).rejects.toThrow(message)
  expect(readFileSync("my.json", "utf8")).toBe(text)
})
