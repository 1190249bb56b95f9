// `flash` with Espressif's own esptool: the one on PATH, or the one that POCKET_ARCADE_ESPTOOL names.
import { readdirSync } from "node:fs"
import { afterEach, beforeEach, expect, test, vi } from "vitest"
import { findEsptool } from "../../tools/flash/esptool"
import { readFirmware } from "../../tools/flash/firmware-image"
import { flashEsp32 } from "../../tools/flash/flash-esp32"
import { storeImage } from "../../tools/flash/store-image"
import { StandInBoard } from "../tools/flash/stand-in-board"
import {
  SCORE_READER,
  SCORE_WRITER,
  compileProgram,
  firmwareFor,
  jobFor,
  scratchFolder,
  terminalAnswering,
} from "../tools/flash/support"
import { StandInChip } from "./stand-in-chip"

const [STORE_ADDRESS, STORE_BYTES] = [0x1c0000, 256 << 10]
const esptool = process.env.POCKET_ARCADE_ESPTOOL
// One that was named has to work.
const missing = !esptool && !(await findEsptool(undefined).catch(() => undefined))
const reader = compileProgram(SCORE_READER)
const playedStore = new StandInBoard(await storeImage(compileProgram(SCORE_WRITER), STORE_BYTES)).run().store

function playedChip(name = "esp32") {
  const chip = new StandInChip(name)
  chip.flash.set(playedStore, STORE_ADDRESS)
  return chip
}

async function flash(chip, options = {}, module = "esp32_devkit_c") {
  const terminal = terminalAnswering()
  await flashEsp32(jobFor(module, reader, { esptool, port: await chip.plugIn(), ...options }, terminal))
  return terminal.shown
}

const boot = (chip) =>
  new StandInBoard(chip.flash.subarray(STORE_ADDRESS, STORE_ADDRESS + STORE_BYTES)).run().log
const backups = () => readdirSync(process.env.POCKET_ARCADE_BACKUPS)

beforeEach(({ skip }) => {
  skip(process.platform !== "linux", "this needs Linux's pseudo-terminals")
  skip(missing, "esptool is not installed: `pip install esptool`, or set POCKET_ARCADE_ESPTOOL")
  vi.stubEnv("POCKET_ARCADE_BACKUPS", scratchFolder())
})
afterEach(() => void vi.unstubAllEnvs())

test("a blank ESP32 gets the firmware and the program", async () => {
  const chip = new StandInChip("esp32")
  await flash(chip, { yes: true })
  expect(chip.flash.indexOf(firmwareFor("esp32_devkit_c"))).toBe(0x1000)
  expect(boot(chip)).toContain("score is undefined")
})

test("an update of an ESP32-C3 keeps its scores, and connects the second time without a reset", async () => {
  const chip = playedChip("esp32c3")
  const shown = await flash(chip, {}, "esp32c3_supermini")
  expect(shown).toContain("were kept")
  expect(shown).not.toContain("BOOT")
  expect(chip.flash.indexOf(firmwareFor("esp32c3_supermini"))).toBe(0)
  expect(boot(chip)).toContain("score is 1234")
  expect(backups()).toEqual([])
})

test.each([0, 2])(
  "the cable comes out at %i%% of the store, and a retry brings the scores back",
  async (percent) => {
    const chip = playedChip()
    chip.unplugAt = STORE_ADDRESS + Math.floor((percent / 100) * STORE_BYTES)
    await expect(flash(chip)).rejects.toThrow(/Plug the board in again[^]*are safe in .*0000c4000001\.bin/)
    expect(boot(chip)).not.toContain("score is 1234")
    chip.unplugAt = -1
    expect(await flash(chip)).toContain("were restored")
    expect(boot(chip)).toContain("score is 1234")
    expect(backups()).toEqual([])
  },
)

test("a write that fails its check is an error, and the backup stays", async () => {
  const chip = playedChip()
  chip.stuckAt = STORE_ADDRESS + STORE_BYTES - 1
  await expect(flash(chip)).rejects.toThrow(/does not match[^]*are safe in/)
  expect(backups()).toHaveLength(1)
})

test("an ESP32-C3 of revision v1.1 is refused a firmware for older ones, even with --erase", async () => {
  const chip = playedChip("esp32c3")
  // The eFuses of the minor and the major revision.
  chip.registers = { 0x60008850: 1 << 18, 0x60008858: 1 << 24 }
  const before = Buffer.from(chip.flash)
  const job = jobFor("esp32c3_supermini", reader, {
    esptool,
    port: await chip.plugIn(),
    erase: true,
    yes: true,
  })
  const firmware = async () =>
    readFirmware(firmwareFor("esp32c3_supermini", { revisions: [3, 99] }), job.target)
  await expect(flashEsp32({ ...job, firmware })).rejects.toThrow(/revision v1\.1, .* v0\.3 to v0\.99/)
  expect(chip.flash.equals(before)).toBe(true)
})

test("the wrong chip is named", async () => {
  await expect(flash(playedChip("esp32c3"))).rejects.toThrow(
    "is an ESP32-C3, but this board is built on an ESP32",
  )
})
