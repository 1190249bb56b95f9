import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { afterEach, beforeEach, expect, test, vi } from "vitest"
import { openLink } from "../../../tools/flash/serial-link"
import { storeImage } from "../../../tools/flash/store-image"
import { StandInBoard, serialPortTo } from "./stand-in-board"
import { SCORE_READER, SCORE_WRITER, compileProgram, scratchFolder } from "./support"

const reader = compileProgram(SCORE_READER)
const writerStore = await storeImage(compileProgram(SCORE_WRITER), 128 << 10)

// The deployer's time-outs run on a clock of the test's own, so that a busy machine cannot trip them.
beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function settle(work) {
  let finished = false
  work.catch(() => {}).finally(() => (finished = true))
  while (!finished) await vi.advanceTimersByTimeAsync(5)
  return work
}

async function open(SerialPort) {
  const port = join(scratchFolder(), "port")
  writeFileSync(port, "")
  return settle(openLink(port, SerialPort))
}

test("DeviceScript's deployer replaces and starts the program, and the score is still there", async () => {
  const board = new StandInBoard(writerStore).run()
  const link = await open(serialPortTo(board))
  expect([...link.runtimeVersion].slice(2)).toEqual([16, 2])
  await settle(link.deploy(reader))
  await settle(link.close())
  expect(board.run().log).toContain("score is 1234")
})

test("a cable pulled half-way is reported, and a second try still finds the score", async () => {
  const board = new StandInBoard(writerStore).run()
  const broken = await open(serialPortTo(board, { unplugAfterBytes: 2000 }))
  await expect(settle(broken.deploy(reader))).rejects.toThrow(/update over .* failed .* retry/)

  const restarted = new StandInBoard(board.store).run()
  await settle((await open(serialPortTo(restarted))).deploy(reader))
  expect(restarted.run().log).toContain("score is 1234")
})

test("a port where nothing answers gives no link", async () => {
  expect(await open(serialPortTo({ run() {}, receive() {} }))).toBeUndefined()
})

test.each([
  ["Error: Permission denied, cannot open it", /no permission .* dialout/],
  ["Error Resource temporarily unavailable Cannot lock port", /is in use/],
  ["Something new", /cannot open the port .*Something new/],
])("a port that says %j has its own message", async (report, message) => {
  class Refusing {
    constructor(_options, onOpen) {
      setImmediate(onOpen, new Error(report))
    }
  }
  await expect(open(Refusing)).rejects.toThrow(message)
})
