import { readFileSync, writeFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { afterEach, describe, expect, test, vi } from "vitest"
import { flashEsp32 } from "../../../tools/flash/flash-esp32"
import { storeImage } from "../../../tools/flash/store-image"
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
  writeFileSync(`${port}.json`, JSON.stringify({ chip: "ESP32", ...behaviour }))
  return {
    port,
    isUntouched: () => readFileSync(port).equals(before),
    boot: () => new StandInBoard(readFileSync(port).subarray(STORE_ADDRESS)).run().log,
  }
}

const flash = (options, terminal?, ports = []) =>
  flashEsp32(jobFor("esp32_devkit_c", reader, { esptool, ...options }, terminal), async () => ports)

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

  test("an update keeps the scores and asks nothing", async () => {
    const { port, boot } = chipWith(playedStore)
    await flash({ port })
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
      /does not answer\. Hold its BOOT button/,
    ],
    [{ failure: "Could not open it.\n([Errno 13] Permission denied)" }, /no permission .* dialout/],
    [{ failure: "Could not open it.\n([Errno 16] Device or resource busy)" }, /is in use\. Close/],
    [{ failure: "Something new." }, /esptool failed[^]*occurred: Something new\.$/],
  ])("%j has its own message, and loses nothing", async (behaviour, message) => {
    const { port, isUntouched } = chipWith(playedStore, behaviour)
    await expect(flash({ port, yes: true })).rejects.toThrow(message)
    expect(isUntouched()).toBe(true)
  })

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
