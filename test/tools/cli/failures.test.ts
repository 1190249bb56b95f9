import { spawn, spawnSync } from "node:child_process"
import { once } from "node:events"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { text } from "node:stream/consumers"
import { PNG } from "pngjs"
import { beforeEach, expect, onTestFinished, test } from "vitest"
import { parseReplay } from "../../../sim/replay/format"
import { COMMAND_LINE, enterUserFolder, pocketArcade } from "../../support/command-line"

const REPORTING = "run --game brickfall --bot --json --every 1"
const GIF_TRAILER = 0x3b

beforeEach(() => void enterUserFolder())

/** Starts a run, and once it has printed does `disturb` to it. */
async function disturbed(flags, disturb) {
  const child = spawn(process.execPath, [...COMMAND_LINE, ...`${REPORTING} ${flags}`.split(" ")])
  onTestFinished(() => child.kill("SIGKILL"))
  child.stdout.once("data", () => disturb(child))
  const [[status], stderr] = await Promise.all([once(child, "exit"), text(child.stderr)])
  return { status, stderr }
}

/** In `script`, "$@" is the command. */
function inShell(script) {
  const args = ["-c", script, "sh", process.execPath, ...COMMAND_LINE]
  const { status, stderr } = spawnSync("sh", args, { encoding: "utf8", timeout: 120_000 })
  return { status, stderr }
}

test.each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("a run stopped by %s writes its files as they stand", async (signal, expected) => {
  const flags = "--ticks 99999999 --save a.json --png a.png --gif a.gif --record a.replay"
  const { status, stderr } = await disturbed(flags, (child) => child.kill(signal))
  const { actions } = parseReplay("a.replay", readFileSync("a.replay"))
  expect(stderr).toBe(`pocket-arcade: interrupted at tick ${actions.length}\n`)
  expect(status).toBe(expected)
  expect(readdirSync(".").sort()).toEqual(["a.gif", "a.json", "a.png", "a.replay"])
  expect(PNG.sync.read(readFileSync("a.png")).width).toBe(160)
  expect(readFileSync("a.gif").at(-1)).toBe(GIF_TRAILER)
})

test("a closed pipe ends a run quietly, but not before its files are complete", async () => {
  const close = (child) => child.stdout.destroy()
  expect(await disturbed("--ticks 99999999", close)).toEqual({ status: 0, stderr: "" })
  expect(await disturbed("--ticks 500 --record a.replay", close)).toEqual({ status: 0, stderr: "" })
  expect(parseReplay("a.replay", readFileSync("a.replay")).actions).toHaveLength(500)
})

test.runIf(process.platform === "linux")("a full disk under standard output is an error", () => {
  expect(inShell('"$@" boards > /dev/full')).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^pocket-arcade: cannot write to standard output: .*no space left.*\n$/),
  })
})

test("a write that runs out of room midway keeps the old file, and leaves nothing else", async () => {
  await pocketArcade(".", "build", "--out", "my.devs")
  writeFileSync("my.devs", "precious")
  expect(inShell('ulimit -f 16; exec "$@" build --out my.devs')).toEqual({
    status: 1,
    stderr: "pocket-arcade: cannot write my.devs: file too large\n",
  })
  expect(readdirSync(".")).toEqual(["my.devs"])
  expect(readFileSync("my.devs", "utf8")).toBe("precious")
})

test.each(["build", "play --no-open --port 0"])("%s says at once that it has no cache", (command) => {
  writeFileSync("file", "")
  expect(inShell(`POCKET_ARCADE_CACHE=file exec "$@" ${command}`)).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^pocket-arcade: cannot use the cache file: not a directory.*\n$/),
  })
})

test("boards refuses two boards", async () => {
  expect(await pocketArcade(".", "boards", "sprig", "--board", "pico-oled")).toEqual({
    status: 1,
    stdout: "",
    stderr: "pocket-arcade: name one board, not both sprig and pico-oled\n",
  })
})
