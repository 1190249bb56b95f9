import { execFileSync } from "node:child_process"
import * as fs from "node:fs"
import { beforeEach, expect, test } from "vitest"
import { checkOutputs } from "../../tools/outputs"
import { writeUserFile } from "../../tools/user-files"
import { enterUserFolder } from "../support/command-line"

beforeEach(() => {
  enterUserFolder()
  fs.mkdirSync("real")
  fs.writeFileSync("real/old", "a longer text")
  fs.symlinkSync("real/old", "to-old")
  fs.symlinkSync("real/new", "to-new")
  fs.symlinkSync("real", "to-folder")
})

test("a write keeps the symlink and the file's mode", () => {
  fs.chmodSync("real/old", 0o660)
  writeUserFile("to-old", "short")
  expect(fs.readlinkSync("to-old")).toBe("real/old")
  expect(fs.readFileSync("real/old", "utf8")).toBe("short")
  expect(fs.statSync("real/old").mode & 0o777).toBe(0o660)
  expect(fs.readdirSync("real")).toEqual(["old"])
})

test("a symlink to a missing file makes that file", () => {
  writeUserFile("to-new", "text")
  expect(fs.readlinkSync("to-new")).toBe("real/new")
  expect(fs.readFileSync("real/new", "utf8")).toBe("text")
})

test("a pipe or a loop of symlinks is not replaced", () => {
  execFileSync("mkfifo", ["pipe"])
  fs.symlinkSync("loop", "loop")
  expect(() => writeUserFile("pipe", "")).toThrow("cannot write pipe: it is not an ordinary file")
  expect(() => writeUserFile("loop", "")).toThrow("cannot write loop: too many symbolic links")
})

test.each([
  ["real/old", "to-old"],
  ["to-old", "real/old"],
  ["to-old", "to-folder/old"],
])("the input %s is not the output %s", (input, output) => {
  expect(() => checkOutputs({ "--png": output }, { "--replay": input })).toThrow(
    "--replay and --png both name",
  )
})

test("two outputs are not one new file", () => {
  expect(() => checkOutputs({ "--png": "to-new", "--gif": "to-folder/new" })).toThrow("--png and --gif both")
})
