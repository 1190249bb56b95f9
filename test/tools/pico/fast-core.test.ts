import { RP2040 } from "rp2040js"
import { describe, expect, it } from "vitest"
import { FastCore } from "../../../tools/pico/fast-core"
import { FlashCache, MISS_CYCLES } from "../../../tools/pico/flash-cache"
import { joinMemories } from "../../../tools/pico/memory"

const CODE = 0x20000400
const DATA = 0x20000800
/** rp2040js overwrites LR before it reads it. */
const BLX_LR = 0x47f0
const USED_BYTES = 0x1000

function machine() {
  const chip = new RP2040()
  return { chip, fast: new FastCore(chip.core, joinMemories(chip), new FlashCache()) }
}

describe("the fast core", () => {
  it("agrees with rp2040js on registers, flags, memory and cycles for every opcode that it runs", () => {
    let seed = 1
    const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 0
    const pick = (list) => list[(random() >>> 8) % list.length]
    const edges = [0, 1, 4, 31, 32, 0x7fffffff, 0x80000000, 0xffffffff]
    const { chip, fast } = machine()
    const reference = machine().chip
    const pattern = Uint8Array.from({ length: USED_BYTES }, () => random() >>> 24)
    const state = ({ core }) => `${core.registers} ${core.APSR}`
    let compared = 0

    for (let i = 0; i < 3 << 16; i++) {
      const opcode = i & 0xffff
      if (opcode === BLX_LR) continue
      const touchesMemory = (opcode >= 0x5000 && opcode < 0xa000) || opcode >> 12 === 0xc
      const registers = Array.from({ length: 13 }, () =>
        touchesMemory ? pick([DATA, DATA + 64, 4, 8]) : pick([pick(edges), random()]),
      )
      const flags = pick([0, 4, 8]) | (random() >>> 30)
      const second = 0xf800 | (random() >>> 21)
      for (const { core, sram, sramView } of [chip, reference]) {
        core.registers.set([...registers, DATA + 128, CODE + 65, CODE + (i >> 16) * 2])
        core.APSR = flags << 28
        sram.set(pattern)
        sramView.setUint32(core.PC - 0x20000000, opcode | (second << 16), true)
      }
      const cycles = fast.run(1)
      if (cycles === 0) continue
      compared++
      const expected = `${reference.core.executeInstruction()} ${state(reference)}`
      const sameMemory = !Buffer.compare(
        chip.sram.subarray(0, USED_BYTES),
        reference.sram.subarray(0, USED_BYTES),
      )
      if (`${cycles} ${state(chip)}` !== expected || !sameMemory)
        expect.fail(`opcode ${opcode.toString(16)}: ${cycles} ${state(chip)}, not ${expected}`)
    }
    expect(compared).toBeGreaterThan(140_000)
  })

  it("waits for flash the first time round a loop, and not the second", () => {
    const { chip, fast } = machine()
    chip.flash16.set([0x2001, 0xe7fd]) // MOVS r0, #1; B back
    chip.core.PC = 0x10000000
    expect(fast.run(MISS_CYCLES + 3)).toBe(MISS_CYCLES + 3)
    expect(fast.run(3)).toBe(3)
    expect(chip.core.PC).toBe(0x10000000)
  })
})

describe("the flash cache", () => {
  it("keeps the two most recent of the lines that are 8 KB apart", () => {
    const cache = new FlashCache()
    const misses = [0, 7, 8, 0x2000, 0, 0x4000, 0, 0x2000].map((at) => cache.read(0x10000000 + at) > 0)
    expect(misses).toEqual([true, false, true, true, false, true, false, true])
  })
})
