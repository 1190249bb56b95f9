import { execFile } from "node:child_process"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"
import { join, resolve } from "node:path"
import { pathToFileURL } from "node:url"
import { expect, test } from "vitest"
import { loadBoard } from "../../../tools/boards/load"
import { buildProgram } from "../../../tools/build/program"
import { flashFromUf2 } from "../../../tools/pico/firmware"
import { firmwareFor, scratchFolder, serveFirmware } from "../flash/support"

// Not bin/pocket-arcade.js, which may reinstall node_modules under the running tests.
const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href
const COMMAND_LINE = ["--import", TSX, resolve("tools/cli/main.ts")]

function run(cwd, ...args) {
  return new Promise((done) => {
    execFile(process.execPath, [...COMMAND_LINE, ...args], { cwd }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    )
  })
}

test("a Sprig with a Pico W is bundled and flashed from one download, and is said to be silent", async () => {
  const { requests } = await serveFirmware((response) => response.end(firmwareFor("pico_w")))
  const drive = scratchFolder()
  writeFileSync(join(drive, "INFO_UF2.TXT"), "Board-ID: RPI-RP2")
  const home = scratchFolder()

  expect(await run(home, "bundle", "sprig", "--pico-w")).toMatchObject({ status: 0, stderr: "" })
  const bundle = readFileSync(join(home, "dist/bundles/sprig-w.uf2"))
  const { image } = await buildProgram({ board: loadBoard("sprig") })
  expect(Buffer.from(flashFromUf2(bundle)).includes(Buffer.from(image))).toBe(true)

  const flash = ["flash", "--board", "sprig", "--pico-w", "--drive", drive]
  expect(await run(home, ...flash)).toMatchObject({ status: 1, stderr: expect.stringContaining("add --yes") })
  expect(existsSync(join(drive, "ARCADE.UF2"))).toBe(false)
  const silent = expect.stringContaining("A Sprig is silent without an added buzzer")
  expect(await run(home, ...flash, "--yes")).toMatchObject({ status: 0, stdout: silent })
  expect(readFileSync(join(drive, "ARCADE.UF2")).equals(bundle)).toBe(true)
  expect(requests).toEqual(["/devicescript-rp2040w-pico_w.uf2"])
})

test("a mistake on the command line is named before anything is fetched or written", async () => {
  const { requests } = await serveFirmware((response) => response.end())
  const home = scratchFolder()
  writeFileSync(join(home, "own.bin"), firmwareFor("esp32_devkit_c"))
  for (const [args, message] of [
    [["bundle"], "name a board"],
    [["bundle", "esp32-tft", "--out", "mine.json"], "is a .bin file"],
    [["bundle", "esp32-tft", "--out", "own.bin", "--firmware", "own.bin"], "both name own.bin"],
    [["bundle", "esp32-tft", "--pico-w"], "--pico-w is for boards built on a Pico"],
    [["flash", "sprig", "--drive", home, "--baud", "115200"], "--baud is not for the RP2040"],
  ]) {
    expect(await run(home, ...args)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(message),
    })
  }
  expect(requests).toEqual([])
})
