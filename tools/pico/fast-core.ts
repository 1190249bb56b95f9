import type { RP2040 } from "rp2040js"
import type { FlashCache } from "./flash-cache"

/**
 * Runs the common Thumb instructions several times faster than rp2040js does, on its registers and with
 * its cycle counts, plus the flash cache's misses. It stops before anything that involves more than
 * registers and plain memory (a peripheral, an exception, a system instruction), which rp2040js then runs.
 */
export class FastCore {
  /** A store to this part of RAM is also left to rp2040js, so that the host can see when it happens. */
  watchedFrom = 0
  watchedTo = 0
  private readonly registers: Int32Array
  private readonly bytes: Uint8Array
  private readonly halves: Uint16Array
  private readonly words: Int32Array

  /** `memory` is the chip's, from `joinMemories`. */
  constructor(
    private readonly core: RP2040["core"],
    memory: ArrayBuffer,
    private readonly cache: FlashCache,
  ) {
    this.registers = new Int32Array(core.registers.buffer)
    this.bytes = new Uint8Array(memory)
    this.halves = new Uint16Array(memory)
    this.words = new Int32Array(memory)
  }

  /**
   * Returns the cycles spent, which are fewer than `budget` if the next instruction is one for rp2040js.
   * It is one flat function with literal case labels because that is what V8 turns into jump tables.
   */
  run(budget: number): number {
    const { core, cache, bytes, halves, words, registers: r } = this
    const watchedFrom = this.watchedFrom | 0
    const watchedTo = this.watchedTo | 0
    let next = r[15] & ~1
    // `result` stands for the N and Z flags.
    let result = core.Z ? 0 : core.N ? -1 : 1
    let carry = core.C ? 1 : 0
    let overflow = core.V ? 1 : 0
    let cycles = 0
    let fetchedLine = -1
    let lineIndex = 0
    let pc = next

    instructions: for (budget |= 0; cycles < budget; pc = next, cycles = (cycles + 1) | 0) {
      if (pc >> 3 !== fetchedLine) {
        fetchedLine = pc >> 3
        lineIndex = indexOf(pc & ~7)
        if (pc >> 28 === 1) cycles = (cycles + cache.read(pc)) | 0
        if (cycles >= budget) break
      }
      const op = halves[(lineIndex | (pc & 7)) >> 1]
      next = (pc + 2) | 0
      let target = op & 7
      let address = 0
      /** As the register-offset forms number them: STR, STRH, STRB, LDRSB, LDR, LDRH, LDRB, LDRSH. */
      let access = -1
      let a = 0
      let b = 0
      let carryIn = 0

      // A case either finishes (`continue`), or sets up an addition or a memory access for the code below.
      switch (op >> 11) {
        case 0: // LSLS
          a = r[(op >> 3) & 7]
          b = (op >> 6) & 31
          if (b !== 0) carry = (a >> (32 - b)) & 1
          r[target] = result = a << b
          continue
        case 1: // LSRS
          a = (r[(op >> 3) & 7] >>> (((op >> 6) - 1) & 31)) | 0
          carry = a & 1
          r[target] = result = (a >>> 1) | 0
          continue
        case 2: // ASRS
          a = r[(op >> 3) & 7] >> (((op >> 6) - 1) & 31)
          carry = a & 1
          r[target] = result = a >> 1
          continue
        case 3: // ADDS, SUBS with three operands
          a = r[(op >> 3) & 7]
          carryIn = (op >> 9) & 1
          b = (op & 0x400 ? (op >> 6) & 7 : r[(op >> 6) & 7]) ^ (0 - carryIn)
          break
        case 4: // MOVS
          r[(op >> 8) & 7] = result = op & 255
          continue
        case 5: // CMP
          a = r[(op >> 8) & 7]
          b = ~(op & 255)
          carryIn = 1
          target = -1
          break
        case 6: // ADDS
        case 7: // SUBS
          a = r[(target = (op >> 8) & 7)]
          carryIn = (op >> 11) & 1
          b = (op & 255) ^ (0 - carryIn)
          break
        case 8:
          if (op & 0x400) {
            const source = (op >> 3) & 15
            target |= (op >> 4) & 8
            if (source === 15) break instructions
            b = r[source]
            if ((op & 0x300) === 0x300) {
              // BX, BLX. A negative address is a return from an exception.
              if (b < 0 || (op & 7) !== 0) break instructions
              if (op & 0x80) r[14] = next | 1
              next = b & ~1
              cycles = (cycles + 1) | 0
              continue
            }
            if (target === 13 || target === 15) break instructions
            if ((op & 0x100) === 0) {
              r[target] = op & 0x200 ? b : (r[target] + b) | 0 // MOV, ADD
              continue
            }
            a = r[target] // CMP
            b = ~b
            carryIn = 1
            target = -1
            break
          }
          a = r[target]
          b = r[(op >> 3) & 7]
          switch ((op >> 6) & 15) {
            case 0: // ANDS
              r[target] = result = a & b
              continue
            case 1: // EORS
              r[target] = result = a ^ b
              continue
            case 2: // LSLS
              if ((b &= 255) > 31) break instructions
              if (b !== 0) carry = (a >> (32 - b)) & 1
              r[target] = result = a << b
              continue
            case 3: // LSRS
              if ((b &= 255) > 31) break instructions
              if (b !== 0) carry = (a >> (b - 1)) & 1
              r[target] = result = (a >>> b) | 0
              continue
            case 4: // ASRS
              if ((b &= 255) > 31) break instructions
              if (b !== 0) carry = (a >> (b - 1)) & 1
              r[target] = result = a >> b
              continue
            case 5: // ADCS
              carryIn = carry
              break
            case 6: // SBCS
              b = ~b
              carryIn = carry
              break
            case 8: // TST
              result = a & b
              continue
            case 9: // NEGS
              a = 0
              b = ~b
              carryIn = 1
              break
            case 10: // CMP
              b = ~b
              carryIn = 1
              target = -1
              break
            case 11: // CMN
              target = -1
              break
            case 12: // ORRS
              r[target] = result = a | b
              continue
            case 13: // MULS
              r[target] = result = Math.imul(a, b)
              continue
            case 14: // BICS
              r[target] = result = a & ~b
              continue
            case 15: // MVNS
              r[target] = result = ~b
              continue
            default:
              break instructions
          }
          break
        case 9: // LDR from the literal pool
          target = (op >> 8) & 7
          address = (((pc + 4) & ~3) + ((op & 255) << 2)) | 0
          access = 4
          break
        case 10: // Loads and stores with a register offset
        case 11:
          address = (r[(op >> 3) & 7] + r[(op >> 6) & 7]) | 0
          access = (op >> 9) & 7
          break
        case 12: // STR
        case 13: // LDR
          address = (r[(op >> 3) & 7] + ((op >> 4) & 124)) | 0
          access = (op >> 9) & 4
          break
        case 14: // STRB
        case 15: // LDRB
          address = (r[(op >> 3) & 7] + ((op >> 6) & 31)) | 0
          access = ((op >> 9) & 4) | 2
          break
        case 16: // STRH
        case 17: // LDRH
          address = (r[(op >> 3) & 7] + ((op >> 5) & 62)) | 0
          access = ((op >> 9) & 4) | 1
          break
        case 18: // STR on the stack
        case 19: // LDR from the stack
          target = (op >> 8) & 7
          address = (r[13] + ((op & 255) << 2)) | 0
          access = (op >> 9) & 4
          break
        case 20: // ADR
        case 21: // ADD to SP
          r[(op >> 8) & 7] = ((op & 0x800 ? r[13] : (pc + 4) & ~3) + ((op & 255) << 2)) | 0
          continue
        case 22:
          if ((op & 0x600) === 0x400) {
            // PUSH
            a = indexOf(r[13]) >> 2
            b = a
            if (op & 0x100) words[--b] = r[14]
            for (let list = op & 255; list !== 0; list ^= 1 << target)
              words[--b] = r[(target = 31 - Math.clz32(list))]
            r[13] = (r[13] - ((a - b) << 2)) | 0
            cycles = (cycles + BIT_COUNTS[op & 255]) | 0
          } else if ((op & 0x700) === 0) {
            r[13] = (r[13] + (op & 0x80 ? 0 - ((op & 127) << 2) : (op & 127) << 2)) | 0 // ADD SP, SUB SP
          } else if ((op & 0x700) === 0x200) {
            a = r[(op >> 3) & 7] // SXTH, SXTB, UXTH, UXTB
            b = op & 0x40 ? 24 : 16
            r[target] = op & 0x80 ? (a << b) >>> b : (a << b) >> b
          } else break instructions
          continue
        case 23: // POP
          if ((op & 0x600) !== 0x400) break instructions
          a = indexOf(r[13]) >> 2
          b = a
          if (op & 0x100 && words[a + BIT_COUNTS[op & 255]] < 0) break instructions
          for (let list = op & 255; list !== 0; list &= list - 1) r[lowestBit(list)] = words[b++]
          if (op & 0x100) next = words[b++] & ~1
          r[13] = (r[13] + ((b - a) << 2)) | 0
          cycles = (cycles + b - a + ((op >> 8) & 1)) | 0
          continue
        case 24: // STMIA
          address = r[(target = (op >> 8) & 7)]
          a = BIT_COUNTS[op & 255]
          if (!isRam(address) || (address < watchedTo && address + 4 * a > watchedFrom)) break instructions
          b = indexOf(address) >> 2
          for (let list = op & 255; list !== 0; list &= list - 1) words[b++] = r[lowestBit(list)]
          if (((op >> target) & 1) === 0) r[target] = (address + (a << 2)) | 0
          cycles = (cycles + a) | 0
          continue
        case 25: // LDMIA
          address = r[(target = (op >> 8) & 7)]
          if (!isMemory(address)) break instructions
          for (let list = op & 255; list !== 0; list &= list - 1, address = (address + 4) | 0) {
            r[lowestBit(list)] = words[indexOf(address) >> 2]
            cycles = (cycles + 1 + (address >> 28 === 1 ? cache.read(address) : 0)) | 0
          }
          if (((op >> target) & 1) === 0) r[target] = address
          continue
        case 26: // Conditional branches
        case 27:
          switch ((op >> 9) & 7) {
            case 0:
              a = result === 0 ? 1 : 0
              break
            case 1:
              a = carry
              break
            case 2:
              a = (result >> 31) & 1
              break
            case 3:
              a = overflow
              break
            case 4:
              a = result === 0 ? 0 : carry
              break
            case 5:
              a = ((result >> 31) & 1) ^ overflow ^ 1
              break
            case 6:
              a = result === 0 ? 0 : ((result >> 31) & 1) ^ overflow ^ 1
              break
            default:
              break instructions
          }
          if (a === ((op >> 8) & 1)) continue
          next = (pc + 4 + ((op << 24) >> 23)) | 0
          cycles = (cycles + 1) | 0
          continue
        case 28: // B
          next = (pc + 4 + ((op << 21) >> 20)) | 0
          cycles = (cycles + 1) | 0
          continue
        case 30: // BL, within the 4 MB either way that covers all of a Pico's flash
          b = halves[indexOf(next) >> 1]
          if (b >> 11 !== 31) break instructions
          r[14] = (pc + 5) | 0
          cycles = (cycles + 2 + (next >> 28 === 1 ? cache.read(next) : 0)) | 0
          next = (pc + 4 + ((op << 21) >> 9) + ((b & 0x7ff) << 1)) | 0
          continue
        default:
          break instructions
      }

      if (access < 0) {
        result = (a + b + carryIn) | 0
        carry = (((a & b) | ((a | b) & ~result)) >> 31) & 1
        overflow = (((a ^ result) & (b ^ result)) >> 31) & 1
        if (target >= 0) r[target] = result
        continue
      }
      const index = indexOf(address)
      if (access < 3) {
        if (!isRam(address) || (address < watchedTo && address >= watchedFrom)) break
        if (access === 0) words[index >> 2] = r[target]
        else if (access === 1) halves[index >> 1] = r[target]
        else bytes[index] = r[target]
      } else {
        if (!isMemory(address)) break
        if (address >> 28 === 1) cycles = (cycles + cache.read(address)) | 0
        if (access === 4) r[target] = words[index >> 2]
        else if (access === 6) r[target] = bytes[index]
        else if (access === 5) r[target] = halves[index >> 1]
        else r[target] = access === 3 ? (bytes[index] << 24) >> 24 : (halves[index >> 1] << 16) >> 16
      }
      cycles = (cycles + 1) | 0
    }

    r[15] = pc
    core.N = result < 0
    core.Z = result === 0
    core.C = carry === 1
    core.V = overflow === 1
    return cycles
  }
}

const BIT_COUNTS = Uint8Array.from({ length: 256 }, (_, list) => list.toString(2).replaceAll("0", "").length)

const lowestBit = (list: number): number => 31 - Math.clz32(list & (0 - list))
const indexOf = (address: number): number => ((address >> 7) & 0x600000) | (address & 0x1fffff)
const isMemory = (address: number): boolean => (address & ~0x301fffff) === 0
const isRam = (address: number): boolean => address >> 19 === 0x400
