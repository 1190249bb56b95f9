// An ESP32's serial bootloader and flasher stub, as far as esptool needs them, on a pseudo-terminal.
import { spawn } from "node:child_process"
import { createHash } from "node:crypto"
import { once } from "node:events"
import { constants, inflateSync } from "node:zlib"
import { onTestFinished } from "vitest"

/** Node cannot open a pseudo-terminal. This prints its name, and joins it to standard input and output. */
const TERMINAL = `
import os, select, sys, tty
ours, theirs = os.openpty()
tty.setraw(theirs)
print(os.ttyname(theirs), file=sys.stderr, flush=True)
while True:
    for source in select.select([ours, 0], [], [])[0]:
        data = os.read(source, 4096)
        if not data: sys.exit()
        while data: data = data[os.write(1 if source == ours else ours, data):]
`

enum Command {
  FlashEnd = 0x04,
  MemoryEnd = 0x06,
  Sync = 0x08,
  ReadRegister = 0x0a,
  DeflateBegin = 0x10,
  DeflateData = 0x11,
  Md5 = 0x13,
  SecurityInfo = 0x14,
  ReadFlash = 0xd2,
}

const [END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE] = [0xc0, 0xdb, 0xdc, 0xdd]
const UNKNOWN_COMMAND = [1, 5]
const ERASE_BYTES = 64 << 10
const FLASH_ID_4_MB = 0x1640ef
/** The registers that do not read 0: the chip's magic number, its MAC, its UART's divider and its flash's ID. */
const REGISTERS = {
  esp32: { 0x40001000: 0x00f01d83, 0x3ff5a004: 0xc4000001, 0x3ff40014: 347, 0x3ff42080: FLASH_ID_4_MB },
  esp32c3: { 0x60008844: 0xc4000002, 0x60000014: 347, 0x60002058: FLASH_ID_4_MB },
}
const ESP32C3_ID = 5

export class StandInChip {
  flash = Buffer.alloc(4 << 20, 0xff)
  /** The cable comes out when a write reaches this address, after the block that holds it was erased. */
  unplugAt = -1
  /** A cell that a write cannot change. */
  stuckAt = -1
  /** Registers that differ from the usual chip's. */
  registers = {}
  private inStub = false
  private write

  constructor(private readonly chip) {}

  /** Returns the port's name. */
  async plugIn() {
    const terminal = (this.terminal = spawn("python3", ["-c", TERMINAL]))
    onTestFinished(() => void terminal.kill())
    this.inStub = false
    let frame = []
    let escaped = false
    terminal.stdin.on("error", () => {})
    terminal.stdout.on("data", (bytes) => {
      for (const byte of bytes) {
        if (byte === END) {
          // Shorter frames acknowledge blocks that were read.
          if (frame.length >= 8 && !terminal.killed) this.obey(frame[1], Buffer.from(frame.slice(8)))
          frame = []
        } else if (byte !== ESCAPE) frame.push(escaped ? (byte === ESCAPED_END ? END : ESCAPE) : byte)
        escaped = byte === ESCAPE
      }
    })
    return String(await once(terminal.stderr, "data")).trim()
  }

  private obey(command, data) {
    const word = (index) => data.readUInt32LE(4 * index)
    const region = () => this.flash.subarray(word(0), word(0) + word(1))
    const digest = () => createHash("md5").update(region()).digest()
    const reply = ({ value = 0, body = [], status = [0, 0] } = {}) => {
      const rest = [...body, ...status, ...(this.inStub ? [] : [0, 0])]
      const header = Buffer.from([1, command, rest.length, 0, 0, 0, 0, 0])
      header.writeUInt32LE(value, 4)
      this.send([...header, ...rest])
    }
    switch (command) {
      case Command.Sync:
        for (let i = 0; i < 8; i++) reply({ value: this.inStub ? 0 : 0x20120707 })
        return
      case Command.ReadRegister:
        return reply({ value: this.registers[word(0)] ?? REGISTERS[this.chip][word(0)] })
      case Command.SecurityInfo:
        if (this.chip === "esp32") return reply({ status: UNKNOWN_COMMAND })
        return reply({ body: Buffer.alloc(20).fill(ESP32C3_ID, 12, 13) })
      case Command.MemoryEnd:
        reply()
        this.inStub = true
        return this.send(Buffer.from("OHAI"))
      case Command.FlashEnd:
        reply()
        this.inStub &&= word(0) !== 0
        return
      case Command.ReadFlash:
        reply()
        for (let at = 0; at < word(1); at += word(2)) this.send(region().subarray(at, at + word(2)))
        return this.send(digest())
      case Command.DeflateBegin:
        this.write = { start: word(3), end: word(3) + word(0), blocks: [] }
        return reply()
      case Command.DeflateData:
        return this.program(data.subarray(16)) ? reply() : this.terminal.kill()
      case Command.Md5:
        return reply({ body: digest() })
      default:
        return reply()
    }
  }

  /** False if the cable came out. */
  private program(block) {
    const { start, end, blocks } = this.write
    blocks.push(block)
    const bytes = inflateSync(Buffer.concat(blocks), { finishFlush: constants.Z_SYNC_FLUSH })
    const unplugged = this.unplugAt >= start && this.unplugAt < start + bytes.length
    const reached = unplugged ? this.unplugAt : start + bytes.length
    this.flash.fill(0xff, start, Math.min(end, (reached | (ERASE_BYTES - 1)) + 1))
    this.flash.set(bytes.subarray(0, reached - start), start)
    if (this.stuckAt >= 0) this.flash[this.stuckAt] = 0
    return !unplugged
  }

  private send(bytes) {
    const escape = (byte) =>
      byte === END ? [ESCAPE, ESCAPED_END] : byte === ESCAPE ? [ESCAPE, ESCAPED_ESCAPE] : byte
    this.terminal.stdin.write(Buffer.from([END, ...[...bytes].flatMap(escape), END]))
  }
}
