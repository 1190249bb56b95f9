import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest"
import { readFirmware } from "../../../tools/flash/firmware-image"
import { flashEsp32 } from "../../../tools/flash/flash-esp32"
import { storeImage, updatedStore } from "../../../tools/flash/store-image"
import { StandInBoard } from "./stand-in-board"
import {
  SCORE_READER,
  SCORE_WRITER,
  compileProgram,
  firmwareFor,
  jobFor,
  scratchFolder,
  terminalAnswering,
} from "./support"

const STORE_ADDRESS = 0x1c0000
const esptool = resolve("test/tools/flash/stand-in-esptool.js")
const reader = compileProgram(SCORE_READER)
const playedStore = new StandInBoard(await storeImage(compileProgram(SCORE_WRITER), 256 << 10)).run().store

function chipWith(store, behaviour = {}) {
  const port = join(scratchFolder(), "port")
  const before = Buffer.alloc(2 << 20, 0xff)
  before.set(store, STORE_ADDRESS)
  writeFileSync(port, before)
  const behave = (how) => writeFileSync(`${port}.json`, JSON.stringify({ chip: "ESP32", ...how }))
  behave(behaviour)
  return {
    port,
    behave,
    /** Powers on, and keeps what the firmware and the program write. */
    run(board = new StandInBoard(readFileSync(port).subarray(STORE_ADDRESS))) {
      writeFileSync(port, Buffer.concat([before.subarray(0, STORE_ADDRESS), board.run().store]))
    },
    isUntouched: () => readFileSync(port).equals(before),
    boot: () => new StandInBoard(readFileSync(port).subarray(STORE_ADDRESS)).run().log,
  }
}

const flash = (options, terminal?, ports = []) =>
  flashEsp32(jobFor("esp32_devkit_c", reader, { esptool, ...options }, terminal), async () => ports)

const backups = () => readdirSync(process.env.POCKET_ARCADE_BACKUPS)

async function report(options) {
  const terminal = terminalAnswering()
  await flash(options, terminal)
  return terminal.shown
}

/** A played board whose update died after this much of the store's write, with its link mended. */
async function halfUpdated(diesAfterBytes) {
  const chip = chipWith(playedStore, { diesAfterBytes })
  await expect(flash({ port: chip.port })).rejects.toThrow(/stopped responding[^]*are safe in/)
  chip.behave({})
  return chip
}

beforeEach(() => void vi.stubEnv("POCKET_ARCADE_BACKUPS", scratchFolder()))
afterEach(() => void vi.unstubAllEnvs())

// The stand-in is started by its #! line.
describe.skipIf(process.platform === "win32")("flashing an ESP32", () => {
  test("a blank chip gets the firmware and the program, once the user agrees", async () => {
    const { port, boot } = chipWith([])
    const terminal = terminalAnswering("Yes")
    await flash({}, terminal, [
      { path: "modem", vendorId: "1234" },
      { path: port, vendorId: "10C4" },
    ])
    expect(terminal.questions).toBe(1)
    expect(readFileSync(port).indexOf(firmwareFor("esp32_devkit_c"))).toBe(0x1000)
    expect(boot()).toContain("score is undefined")
  })

  test.each(["4.5", "5.1.0"])(
    "an update by esptool %s keeps the scores and asks nothing",
    async (version) => {
      vi.stubEnv("STAND_IN_VERSION", version)
      const { port, boot } = chipWith(playedStore)
      expect(await report({ port })).toContain("were kept")
      expect(boot()).toContain("score is 1234")
      expect(backups()).toEqual([])
    },
  )

  test("a board that has saved nothing is updated without a message about kept scores", async () => {
    const { port } = chipWith(await storeImage(reader, 256 << 10))
    expect(await report({ port })).not.toMatch(/kept|restored|damaged/)
  })

  test.each([
    [0, false],
    [0, true],
    [2, false],
    [2, true],
    [7, true],
    [12, false],
  ])(
    "a retry brings the scores back after a link died at %i%% (restarted: %s)",
    async (percent, restarted) => {
      const { port, boot, run } = await halfUpdated(Math.floor((percent / 100) * (256 << 10)))
      if (restarted) run()
      expect(await report({ port })).toContain("were restored")
      expect(boot()).toContain("score is 1234")
      expect(backups()).toEqual([])
    },
  )

  test("a second failure leaves the backup as it was", async () => {
    const { port, boot, behave } = await halfUpdated(5000)
    behave({ diesAfterBytes: 0 })
    await expect(flash({ port })).rejects.toThrow("are safe in")
    behave({})
    await flash({ port })
    expect(boot()).toContain("score is 1234")
  })

  test("scores that were set since the failure win over the backup", async () => {
    const { port, boot, run } = await halfUpdated(256 << 10)
    const later = compileProgram(SCORE_WRITER.replace("1234", "5678"))
    run(new StandInBoard(await updatedStore(later, readFileSync(port).subarray(STORE_ADDRESS))))
    expect(await report({ port })).toContain("were kept")
    expect(boot()).toContain("score is 5678")
  })

  test("another board does not get the backup, and --erase drops it", async () => {
    const { port } = await halfUpdated(0)
    const other = chipWith([], { mac: "24:0a:c4:00:00:02" })
    await flash({ port: other.port, yes: true })
    expect(other.boot()).toContain("score is undefined")
    expect(backups()).toHaveLength(1)
    await flash({ port, erase: true, yes: true })
    expect(backups()).toEqual([])
  })

  test.each([
    [5000, "no Pocket Arcade settings to keep"],
    [20_000, "may be old or missing"],
  ])("without its backup, a store cut off after %i bytes is not called kept", async (bytes, message) => {
    const { port } = await halfUpdated(bytes)
    vi.stubEnv("POCKET_ARCADE_BACKUPS", scratchFolder())
    const shown = await report({ port, yes: true })
    expect(shown).toContain(message)
    expect(shown).not.toMatch(/kept|restored/)
  })

  test("nothing is written if the backup cannot be", async () => {
    const { port, isUntouched } = chipWith(playedStore)
    vi.stubEnv("POCKET_ARCADE_BACKUPS", join(port, "folder"))
    await expect(flash({ port })).rejects.toThrow("cannot write")
    expect(isUntouched()).toBe(true)
  })

  test("BOOT is needed once, unless the chip leaves its bootloader, and then the user is told", async () => {
    expect(await report({ port: chipWith(playedStore, { bootLetGo: true }).port })).not.toContain("BOOT")
    const { port, boot } = chipWith(playedStore, { leavesBootloader: true })
    expect(await report({ port })).toContain("hold it again")
    expect(boot()).toContain("score is 1234")
  })

  test("--erase warns, and erases only with a yes", async () => {
    const { port, boot, isUntouched } = chipWith(playedStore)
    const terminal = terminalAnswering("")
    await expect(flash({ port, erase: true }, terminal)).rejects.toThrow("nothing was written")
    await expect(flash({ port, erase: true })).rejects.toThrow("add --yes")
    expect(terminal.shown).toContain("erases the program, settings and high scores")
    expect(isUntouched()).toBe(true)
    await flash({ port, erase: true, yes: true })
    expect(boot()).toContain("score is undefined")
  })

  test.each([
    [{ topBaud: 115200 }, /broke at 460800 baud\. Retry with --baud 115200/],
    [{ chip: "ESP32-C3" }, /is an ESP32-C3, but this board is built on an ESP32\. Choose/],
    [
      { failure: "Failed to connect to ESP32: No serial data received." },
      /does not answer\. Hold its BOOT button.*still held/,
    ],
    [{ failure: "Could not open it.\n([Errno 13] Permission denied)" }, /no permission .* dialout/],
    [{ failure: "Could not open it.\n([Errno 16] Device or resource busy)" }, /is in use\. Close/],
    [{ failure: "Something new." }, /esptool failed[^]*occurred: Something new\.$/],
  ])("%j has its own message, and loses nothing", async (behaviour, message) => {
    const { port, isUntouched } = chipWith(playedStore, behaviour)
    await expect(flash({ port, yes: true })).rejects.toThrow(message)
    expect(isUntouched()).toBe(true)
  })

  test.each([{}, { erase: true }])(
    "a C3 v1.1 is refused with %j before any question, until a firmware suits it",
    async (options) => {
      const { port, boot, isUntouched } = chipWith(playedStore, { chip: "ESP32-C3", revision: "v1.1" })
      const terminal = terminalAnswering("y")
      const job = jobFor("esp32c3_supermini", reader, { esptool, port, ...options }, terminal)
      const flashWith = (revisions) =>
        flashEsp32({
          ...job,
          firmware: async () => readFirmware(firmwareFor("esp32c3_supermini", { revisions }), job.target),
        })
      await expect(flashWith([3, 99])).rejects.toThrow(
        /revision v1\.1, .* v0\.3 to v0\.99, so nothing .*5\.0\.5.*--firmware FILE/,
      )
      expect([isUntouched(), terminal.questions, backups()]).toEqual([true, 0, []])
      await flashWith([3, 199])
      expect(boot()).toContain("score is")
    },
  )

  test("the lower baud rate that it suggests is used", async () => {
    const { port, boot } = chipWith(playedStore, { topBaud: 115200 })
    await flash({ port, baud: 115200 })
    expect(boot()).toContain("score is 1234")
  })

  test("no board, a wrong port and two boards are told apart", async () => {
    await expect(flash({})).rejects.toThrow(/no ESP32 found[^]*BOOT[^]*--port/)
    await expect(flash({ port: join(scratchFolder(), "gone") })).rejects.toThrow("there is no port")
    const two = ["a", "b"].map((path) => ({ path, vendorId: "303a" }))
    await expect(flash({}, undefined, two)).rejects.toThrow("Choose one: --port a, or --port b")
  })

  test("a missing or an old flasher says how to get one", async () => {
    vi.stubEnv("STAND_IN_VERSION", "3.9")
    await expect(flash({})).rejects.toThrow(/esptool 3\.9 is too old.*pip install/)
    vi.stubEnv("PATH", scratchFolder())
    await expect(flash({ esptool: undefined })).rejects.toThrow(/not installed.*pip install/)
  })
})
