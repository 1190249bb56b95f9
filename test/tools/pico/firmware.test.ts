import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, describe, expect, it } from "vitest"
import { flashFromUf2, readPicoFiles } from "../../../tools/pico/firmware"

const folder = mkdtempSync(join(tmpdir(), "pico-files-"))
afterAll(() => rmSync(folder, { recursive: true }))

function file(name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

const uf2 = new Uint8Array(512)
new Uint32Array(uf2.buffer).set([0x0a324655, 0x9e5d5157, 0x2000, 0x10000100, 256, 0, 1, 0xe48bff56, 42])
new Uint32Array(uf2.buffer)[127] = 0x0ab16f30
const good = { PICO_FIRMWARE: file("good.uf2", uf2), PICO_BOOTROM: file("rom.bin", Buffer.alloc(16384, 7)) }

describe("the emulated Pico's files", () => {
  it("names each one that is missing", () => {
    expect(() => readPicoFiles({})).toThrow(/set PICO_FIRMWARE[^]*set PICO_BOOTROM/)
    expect(() => readPicoFiles({ ...good, PICO_BOOTROM: join(folder, "none") })).toThrow(
      /PICO_BOOTROM.*ENOENT/,
    )
  })

  it("refuses the wrong file", () => {
    expect(() => readPicoFiles({ ...good, PICO_BOOTROM: good.PICO_FIRMWARE })).toThrow(/512 bytes/)
    expect(() => readPicoFiles({ ...good, PICO_FIRMWARE: good.PICO_BOOTROM })).toThrow(/PICO_FIRMWARE.*UF2/)
  })

  it("takes the boot ROM as a binary or as text", () => {
    const text = file(
      "bootrom.ts",
      `export const bootromB1 = new Uint32Array([${"0x07070707, ".repeat(4096)}])`,
    )
    expect([...readPicoFiles({ ...good, PICO_BOOTROM: text }).bootRom]).toEqual([
      ...readPicoFiles(good).bootRom,
    ])
  })

  it("writes a UF2 into erased flash", () => {
    expect([...flashFromUf2(uf2).subarray(0xff, 0x102)]).toEqual([0xff, 42, 0])
  })
})
