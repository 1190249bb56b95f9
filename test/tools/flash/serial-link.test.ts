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

const [GET_HASH, DEPLOY, GET_VERSION] = [0x1182, 0x80, 0x1183]
/** Of a frame's first packet. */
const commandOf = (frame) => frame[14] | (frame[15] << 8)
const isHash = (frame) => commandOf(frame) === GET_HASH

/** Jacdac's CRC-16, so that a changed frame is still taken. */
function withCrc(frame) {
  let crc = 0xffff
  for (const byte of frame.subarray(2)) {
    crc ^= byte << 8
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff
  }
  frame.set([crc & 255, crc >> 8])
  return frame
}
const wrongHash = (frame) => (isHash(frame) ? withCrc(frame.fill(1, 16, 20)) : frame)

async function update(line) {
  const board = new StandInBoard(writerStore).run()
  const link = await open(serialPortTo(board, line))
  const failure = await settle(link.deploy(reader)).catch(({ message }) => message)
  await settle(link.close())
  return { failure, started: board.run(20_000).log.includes("score is 1234") }
}

test("a board that is slow to answer, to hash and to erase is waited for", async () => {
  const delays = { [GET_VERSION]: 800, [GET_HASH]: 600, [DEPLOY]: 32 * 400 }
  const busyMs = (frame) => delays[commandOf(frame)] ?? 0
  expect(await update({ busyMs })).toEqual({ failure: undefined, started: true })
})

test("a hash that is lost, or wrong once, does not fail the update", async () => {
  for (const spoil of [() => undefined, wrongHash]) {
    let hashes = 0
    const tamper = (frame) => (isHash(frame) && ++hashes === 2 ? spoil(frame) : frame)
    expect(await update({ tamper })).toEqual({ failure: undefined, started: true })
    expect(hashes).toBe(3)
  }
})

test("with no hash the program is started, and with a wrong one it is not", async () => {
  expect(await update({ tamper: (frame) => (isHash(frame) ? undefined : frame) })).toEqual({
    failure: expect.stringContaining("did not answer when it was to be checked"),
    started: true,
  })
  expect(await update({ tamper: wrongHash })).toEqual({
    failure: expect.stringContaining("holds another program"),
    started: false,
  })
})

test("a board that does not give its version is left alone", async () => {
  const tamper = (frame) => (commandOf(frame) === GET_VERSION ? undefined : frame)
  await expect(open(serialPortTo(new StandInBoard(writerStore).run(), { tamper }))).rejects.toThrow(
    "does not say which firmware",
  )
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
