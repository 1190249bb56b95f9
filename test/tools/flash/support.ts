import { createHash } from "node:crypto"
import { mkdtempSync, rmSync } from "node:fs"
import { createServer } from "node:http"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished, vi } from "vitest"
import { compilePlain } from "../../support/plain-script"
import { loadCompiler } from "../../../tools/build/toolchain/upstream"
import { readFirmware } from "../../../tools/flash/firmware-image"
import { loaderCrc } from "../../../tools/flash/rp2040-image"
import { targetOf } from "../../../tools/flash/target"

export const targetFor = (module) => targetOf({ module, name: module })

/** Its name would run a command, or split in two, if it ever met a shell. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "flash $(exit 1); 'a' "))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

/** Someone who gives `answer` to every question. With no answer, a script. */
export function terminalAnswering(answer?) {
  const terminal = {
    attended: answer !== undefined,
    shown: "",
    questions: 0,
    say: (line) => void (terminal.shown += `${line}\n`),
    progress() {},
    ask: async () => (terminal.questions++, answer),
  }
  return terminal
}

export function jobFor(module, image, options, terminal = terminalAnswering()) {
  const target = targetFor(module)
  return { target, image, options, terminal, firmware: async () => readFirmware(firmwareFor(module), target) }
}

export const compileProgram = (text) => compilePlain(text).image

const SETTINGS = 'import { readSetting, writeSetting } from "@devicescript/settings"\n'
export const SCORE_WRITER = `${SETTINGS}await writeSetting("score", 1234); console.log("saved")`
export const SCORE_READER = `${SETTINGS}console.log("score is " + await readSetting("score"))`

/** Points downloads at a server of this test's own, with an empty cache. Returns the paths asked for. */
export async function serveFirmware(respond) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push(request.url)
    respond(response, request)
  })
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve))
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
  vi.stubEnv("POCKET_ARCADE_FIRMWARE_URL", `http://127.0.0.1:${server.address().port}/`)
  for (const name of ["http_proxy", "https_proxy", "no_proxy"].flatMap((name) => [name, name.toUpperCase()]))
    vi.stubEnv(name, undefined)
  vi.stubEnv("POCKET_ARCADE_CACHE", scratchFolder())
  onTestFinished(async () => {
    vi.unstubAllEnvs()
    await stop()
  })
  return { requests, stop }
}

/** A file laid out as the module's firmware is, with filler where the code would be. */
export function firmwareFor(
  module,
  { pinTable = true, storeAddress = 0x1c0000, revisions = [0, 0], edit = () => {} } = {},
) {
  const { stock, chip } = targetFor(module)
  const compiler = loadCompiler()
  const config = compiler.serializeDcfg(compiler.jsonToDcfg({ productId: Number(stock.productId) }))
  if (chip.id.startsWith("rp2040")) {
    const uf2 = new compiler.UF2File(0xe48bff56)
    const code = picoProgram()
    edit(code)
    uf2.writeBytes(0x10000000, code)
    if (pinTable) uf2.writeBytes(0x100dc000, config)
    return Buffer.from(uf2.serialize())
  }
  const chipId = { esp32: 0, esp32c3: 5 }[chip.id]
  const start = chip.id === "esp32" ? 0x1000 : 0
  const application = espProgram(chipId, 3000, revisions)
  const flash = Buffer.alloc(0x10000 + application.length, 0xff)
  flash.set(espProgram(chipId, 400, revisions), start)
  flash.set([...partition(0, 0, 0x10000, 1728 << 10), ...partition(0x8a, 1, storeAddress, 256 << 10)], 0x8000)
  if (pinTable) flash.set(config, 0x9000)
  flash.set(application, 0x10000)
  return flash.subarray(start)
}

const filler = (length) => Buffer.from(Array.from({ length }, (_, i) => (i * 7) % 251))

/** Where `picoProgram` has the header of the VM's empty program, which gives its version. */
export const VM_MARK_AT = 4000

function picoProgram() {
  const code = filler(5000)
  code.writeUInt32LE(loaderCrc(code.subarray(0, 252)), 252)
  code.set(new Uint8Array(Uint32Array.of(0x20042000, 0x100001f7, 0x100001c3, 0x100001c5).buffer), 256)
  code.write(`446576530a6e29f100001002${"00".repeat(20)}7000000020000000`, VM_MARK_AT, "hex")
  return code
}

function espProgram(chipId, dataBytes, [oldest, newest]) {
  const data = filler(dataBytes)
  const body = Buffer.alloc((32 + dataBytes + 16) & ~15)
  body.set([0xe9, 1])
  body[12] = chipId
  body.writeUInt16LE(oldest, 15)
  body.writeUInt16LE(newest, 17)
  body[23] = 1
  body.writeUInt32LE(dataBytes, 28)
  body.set(data, 32)
  body[body.length - 1] = data.reduce((sum, byte) => sum ^ byte, 0xef)
  return Buffer.concat([body, createHash("sha256").update(body).digest()])
}

function partition(type, subtype, address, size) {
  const entry = Buffer.alloc(32)
  entry.set([0xaa, 0x50, type, subtype])
  entry.writeUInt32LE(address, 4)
  entry.writeUInt32LE(size, 8)
  return entry
}
