import fc from "fast-check"
import { describe, expect, test } from "vitest"
import { loadCompiler } from "../../../tools/build/toolchain/upstream"
import { BadImage } from "../../../tools/flash/bad-image"
import { bundleImage, readFirmware } from "../../../tools/flash/firmware-image"
import { loaderCrc } from "../../../tools/flash/rp2040-image"
import { VM_MARK_AT, firmwareFor, targetFor } from "./support"

const changed = (file, at) => Buffer.from(file).fill(file[at] ^ 1, at, at + 1)

test.each([
  // devicescript-pico's src/jd_user_config.h
  ["pico", 0x10000000, 0x100dc000, 0x100e0000, 128 << 10],
  ["pico_w", 0x10000000, 0x100dc000, 0x100e0000, 128 << 10],
  // devicescript-esp32's boards/partitions.csv and boards/*/arch.json
  ["esp32_devkit_c", 0x1000, 0x9000, 0x1c0000, 256 << 10],
  ["esp32c3_supermini", 0, 0x9000, 0x1c0000, 256 << 10],
])(
  "%s is laid out as its firmware's source says",
  (module, firmwareAddress, configAddress, storeAddress, storeBytes) => {
    expect(targetFor(module)).toMatchObject({ firmwareAddress, configAddress, storeAddress, storeBytes })
  },
)

test("the boot loader's checksum is CRC-32/MPEG-2", () => {
  expect(loaderCrc(Buffer.from("123456789"))).toBe(0x0376e6e7)
})

/** A UF2 with one block sent to another address. */
function moved(file, block, address) {
  const copy = Buffer.from(file)
  copy.writeUInt32LE(address, 512 * block + 12)
  return copy
}
const picoWith = (edit) => firmwareFor("pico", { edit })

describe("a firmware is refused, with the reason", () => {
  const pico = firmwareFor("pico")
  const c3 = firmwareFor("esp32c3_supermini")

  test.each([
    ["pico", "is empty", Buffer.alloc(0)],
    ["pico", "is not a UF2 file", Buffer.from("<html>Sign in to the Wi-Fi</html>")],
    ["pico", "is cut off: it has 1024 of its", pico.subarray(0, 1024)],
    ["pico", "is damaged at block 3", changed(pico, 3 * 512 + 20)],
    ["pico", "its boot loader fails its checksum", changed(pico, 32 + 100)],
    ["pico", "its boot loader fails its checksum", picoWith((code) => code.fill(0))],
    ["pico", "its vector table points outside it", picoWith((code) => code.fill(0xff, 256, 260))],
    ["pico", "its vector table points outside it", picoWith((code) => code.writeUInt32LE(0x10080001, 260))],
    ["pico", "it has no VM", picoWith((code) => code.fill(0, 512))],
    ["pico", "is DeviceScript 2.15, and the program needs 2.16", picoWith((code) => code[VM_MARK_AT + 10]--)],
    ["pico", "block 3 cannot go to 0x10000200", moved(pico, 3, 0x10000200)],
    ["pico", "block 3 cannot go to 0x10000301", moved(pico, 3, 0x10000301)],
    ["pico", "block 3 cannot go to 0x20000300", moved(pico, 3, 0x20000300)],
    ["pico", "it has nothing for 0x10000300", moved(pico, 3, 0x10080300)],
    ["pico", "goes on after its last block", Buffer.concat([pico, pico])],
    ["pico", "another chip than the RP2040", changed(pico, 28)],
    ["pico", "is for an ESP32, not an RP2040", c3],
    ["pico", "no pin table", firmwareFor("pico", { pinTable: false })],
    ["pico", "a Pico W runs that one too", firmwareFor("pico_w")],
    ["esp32c3_supermini", "is a UF2 file", pico],
    ["esp32c3_supermini", "is for ESP32, not ESP32-C3", firmwareFor("esp32_devkit_c")],
    ["esp32c3_supermini", "not the ESP32-C3 SuperMini", firmwareFor("esp32c3_bare")],
    ["esp32c3_supermini", "is cut off in its application", c3.subarray(0, -1)],
    ["esp32c3_supermini", "its application fails its checksum", changed(c3, 0x10100)],
    ["esp32c3_supermini", "its application fails its checksum", changed(c3, c3.length - 1)],
    ["esp32c3_supermini", "its bootloader fails its checksum", changed(c3, 100)],
    ["esp32c3_supermini", "has no partition table", changed(c3, 0x8000)],
    [
      "esp32c3_supermini",
      "no settings store at 0x1c0000",
      firmwareFor("esp32c3_supermini", { storeAddress: 0x200000 }),
    ],
  ])("%s: %s", (module, reason, file) => expect(() => readFirmware(file, targetFor(module))).toThrow(reason))

  test.each(["pico", "esp32_devkit_c"])("%s, cut off anywhere", (module) => {
    const file = firmwareFor(module)
    const property = fc.property(fc.nat(file.length - 1), (length) => {
      expect(() => readFirmware(file.subarray(0, length), targetFor(module))).toThrow(BadImage)
    })
    fc.assert(property, { seed: 1 })
  })
})

describe("a bundle", () => {
  const bundleOf = (module, file) => {
    const target = targetFor(module)
    const store = Buffer.alloc(target.storeBytes, 0xff).fill(7, 0, 100)
    return { store, bundle: Buffer.from(bundleImage(readFirmware(file, target), store, target)) }
  }

  test("for a Pico has numbered blocks of whole sectors, with the firmware and all of the store", () => {
    const { parseUF2File, readBytesFromUF2 } = loadCompiler()
    const { store, bundle } = bundleOf("pico", firmwareFor("pico"))
    const blocks = parseUF2File(bundle)
    blocks.forEach((block, i) => {
      expect(block).toMatchObject({ blockNo: i, numBlocks: blocks.length, familyId: 0xe48bff56 })
      expect(block.targetAddr % 4096).toBe((i % 16) * 256)
    })
    for (const { targetAddr, data } of parseUF2File(firmwareFor("pico"))) {
      expect(data.equals(readBytesFromUF2(blocks, targetAddr, 256))).toBe(true)
    }
    expect(store.equals(readBytesFromUF2(blocks, 0x100e0000, store.length))).toBe(true)
  })

  test.each([
    ["esp32_devkit_c", 0x1000],
    ["esp32c3_supermini", 0],
  ])("for %s, written at %i, puts the store at 0x1c0000", (module, start) => {
    const file = firmwareFor(module)
    const { store, bundle } = bundleOf(module, file)
    expect(bundle.subarray(0, file.length).equals(file)).toBe(true)
    expect(bundle.subarray(0x1c0000 - start).equals(store)).toBe(true)
  })

  test.each(["pico", "esp32_devkit_c"])("for %s can itself serve as the firmware", (module) => {
    const { bundle } = bundleOf(module, firmwareFor(module))
    expect(bundleOf(module, bundle).bundle.equals(bundle)).toBe(true)
  })
})
