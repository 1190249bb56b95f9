import { BasePeripheral, RP2040, Simulator } from "rp2040js"
import { FastCore } from "./fast-core"
import { FlashCache } from "./flash-cache"
import { attachFlashChip } from "./flash-chip"
import { FLASH_ADDRESS, joinMemories } from "./memory"

export const CYCLE_NS = 8
export const RAM_ADDRESS = 0x20000000

/** After the second-stage loader, which only sets the flash chip up. */
const VECTOR_TABLE = FLASH_ADDRESS + 0x100
const RING_OSCILLATOR = 0x40060
const RANDOM_BIT = 0x1c
/** The firmware tells a Pico from a Pico W by finding a third of the supply on this input. */
const SUPPLY_ADC_CHANNEL = 3
const SUPPLY_ADC_READING = 2000
/** Keeps a cycle budget a small integer. */
const LONGEST_RUN_NS = 1_000_000

/** An RP2040 at 125 MHz with a Pico's flash, from reset. */
export class Chip {
  readonly rp2040: RP2040
  readonly clock: Simulator["clock"]
  /** How long the core has slept since reset. */
  asleepNs = 0
  private readonly cache = new FlashCache()
  private readonly fastCore: FastCore
  private readonly watches: { offset: number; value: number; onChange: (value: number) => void }[] = []
  private stopping = false
  private haltEndNs = 0

  /** `noiseSeed` decides the ring oscillator's random bits. */
  constructor(bootRom: Uint8Array, flash: Uint8Array, noiseSeed: number) {
    const { rp2040, clock } = new Simulator()
    this.rp2040 = rp2040
    this.clock = clock
    const memory = joinMemories(rp2040)
    new Uint8Array(memory).set(bootRom)
    rp2040.flash.set(flash)
    this.fastCore = new FastCore(rp2040.core, memory, this.cache)

    // rp2040js warns of every register that it does not model, and the firmware touches dozens.
    const ignore = (): void => {}
    const fail = (what: string): never => {
      throw new Error(`the emulated Pico crashed at 0x${rp2040.core.PC.toString(16)}: ${what}`)
    }
    rp2040.logger = { debug: ignore, info: ignore, warn: ignore, error: (_, message) => fail(message) }
    rp2040.onBreak = (code) => fail(`breakpoint ${code}`)
    rp2040.adc.channelValues[SUPPLY_ADC_CHANNEL] = SUPPLY_ADC_READING
    rp2040.peripherals[RING_OSCILLATOR] = new RingOscillator(rp2040, noiseSeed)
    attachFlashChip(rp2040, this.cache)
    rp2040.core.VTOR = VECTOR_TABLE
    rp2040.core.reset()
  }

  /** Reports each change of the word at this offset in RAM, at the cycle at which it happens. */
  watch(offset: number, onChange: (value: number) => void): void {
    this.watches.push({ offset, value: this.rp2040.sramView.getInt32(offset, true), onChange })
    const offsets = this.watches.map((watch) => watch.offset)
    this.fastCore.watchedFrom = RAM_ADDRESS + Math.min(...offsets)
    this.fastCore.watchedTo = RAM_ADDRESS + Math.max(...offsets) + 4
  }

  /** Until this time, the processor runs only interrupt handlers. */
  haltUntil(endNs: number): void {
    this.haltEndNs = endNs
  }

  /** Makes the `runUntil` in progress return. */
  stop(): void {
    this.stopping = true
  }

  runUntil(endNs: number): void {
    const { clock, fastCore } = this
    const { core } = this.rp2040
    this.stopping = false
    clock.tick(0)
    while (clock.nanos < endNs && !this.stopping) {
      const quietNs = Math.min(clock.nanosToNextAlarm || Infinity, endNs - clock.nanos, LONGEST_RUN_NS)
      if (core.waiting) {
        this.asleepNs += quietNs
        clock.tick(quietNs)
      } else if (core.interruptsUpdated) core.checkForInterrupts()
      else if (clock.nanos < this.haltEndNs && core.IPSR === 0)
        clock.tick(Math.min(quietNs, Math.ceil(this.haltEndNs - clock.nanos)))
      else {
        const budget = Math.ceil(quietNs / CYCLE_NS)
        const cycles = fastCore.run(budget)
        clock.tick(cycles * CYCLE_NS)
        if (cycles < budget) this.stepSlowly()
      }
    }
  }

  private stepSlowly(): void {
    const { core, sramView } = this.rp2040
    this.clock.tick(core.executeInstruction() * CYCLE_NS)
    for (const watch of this.watches) {
      const value = sramView.getInt32(watch.offset, true)
      if (value !== watch.value) watch.onChange((watch.value = value))
    }
  }
}

class RingOscillator extends BasePeripheral {
  constructor(
    chip: RP2040,
    private state: number,
  ) {
    super(chip, "ROSC")
  }

  override readUint32(offset: number): number {
    if (offset !== RANDOM_BIT) return super.readUint32(offset)
    this.state = Math.imul(this.state, 1664525) + 1013904223
    return this.state >>> 31
  }
}
