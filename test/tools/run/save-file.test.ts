import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs"
import { setTimeout } from "node:timers/promises"
import { lock } from "proper-lockfile"
import { expect, test } from "vitest"
import { seal } from "../../../sim/saves/record"
import { parseStore } from "../../../sim/saves/store"
import { SaveFile } from "../../../tools/run/save-file"
import { enterUserFolder } from "../../support/command-line"

const table = (...scores) => seal([1, ...[0, 1, 2].flatMap((row) => [scores[row] ?? 0, 0, 0, 0, 45, 45, 45])])
const stored = () => Object.fromEntries(parseStore(readFileSync("my.json", "utf8"), "my.json").records)

/** A run that has opened the file, and whose console has then written these records. */
function runThatSaved(file, records) {
  const saveFile = new SaveFile(file)
  const handheld = { putRecord() {} }
  saveFile.attach(handheld)
  for (const [key, value] of Object.entries(records)) handheld.onRecord(key, value)
  return saveFile
}

test("runs at once keep each other's records, through a symlink too", async () => {
  enterUserFolder()
  symlinkSync("my.json", "link.json")
  const runs = [
    runThatSaved("link.json", { "a/b": table(40), a: seal([1, 7]) }),
    runThatSaved("my.json", { "a/b": table(90), a: seal([1, 3]), "c/d": table(5) }),
    runThatSaved("my.json", {}),
  ]
  await Promise.all(runs.map((run) => run.write()))
  expect(stored()).toEqual({ "a/b": table(90, 40), a: seal([1, 7]), "c/d": table(5) })
  expect(readlinkSync("link.json")).toBe("my.json")
  expect(readdirSync(".").sort()).toEqual(["link.json", "my.json"])
})

test("a run waits for the lock before it reads what to merge with", async () => {
  enterUserFolder()
  const unlock = await lock("my.json", { realpath: false })
  const writing = runThatSaved("my.json", { a: seal([1, 7]) }).write()
  await setTimeout(200)
  writeFileSync("my.json", '{ "version": 1, "records": { "b": "01" } }')
  await unlock()
  await writing
  expect(Object.keys(stored())).toEqual(["a", "b"])
})

test("a lock that a killed run left is taken over", async () => {
  enterUserFolder()
  mkdirSync("my.json.lock")
  utimesSync("my.json.lock", 0, 0)
  await runThatSaved("my.json", { a: seal([1, 7]) }).write()
  expect(readdirSync(".")).toEqual(["my.json"])
})

test("a file that was spoilt during the run is left alone", async () => {
  enterUserFolder()
  const run = runThatSaved("my.json", { a: seal([1, 7]) })
  writeFileSync("my.json", "my notes")
  await expect(run.write()).rejects.toThrow("my.json is not a save file")
  expect(readFileSync("my.json", "utf8")).toBe("my notes")
  expect(readdirSync(".")).toEqual(["my.json"])
})
