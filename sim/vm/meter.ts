// The cost meter: counts of the VM's work, weighted to give the time that a Pico would take over it.
import { COUNTERS_AT } from "./layout"

/** Counted inside the VM; tools/build/simulator-vm.ts says where. */
export const VM_COUNTERS = [
  "opcodes",
  "helpers",
  "natives",
  "calls",
  "doubles",
  "searchSteps",
  "pixelSteps",
  "collectorSteps",
  "bytesFilled",
  "bytesCopied",
] as const

/** Counted by the host, for work that the firmware does and the desktop's VM does not. */
const HOST_COUNTERS = [
  "busMicros",
  "spiTransfers",
  "imagePixels",
  "i2cTransfers",
  "pinReads",
  "pinWrites",
  "packets",
] as const

export const COUNTERS = [...VM_COUNTERS, ...HOST_COUNTERS]
export type Counter = (typeof COUNTERS)[number]

/** Microseconds for one of each, as `npm run calibrate` fits them to the emulated Pico. */
export const WEIGHTS: Record<Counter, number> = {
  opcodes: 0.905,
  helpers: 0.539,
  natives: 12.3,
  calls: 12.4,
  doubles: 1.87,
  searchSteps: 0.0612,
  pixelSteps: 0.17,
  collectorSteps: 0.365,
  bytesFilled: 0.00317,
  bytesCopied: 0.0129,
  busMicros: 1,
  spiTransfers: 76.4,
  imagePixels: 0.0861,
  i2cTransfers: 60.6,
  pinReads: 0.0757,
  pinWrites: 19.5,
  packets: 208,
}

/** An RP2040 idles between SPI bytes: for longer in modes 0 and 2, whose clock phase is 0, than in 1 and 3. */
export const spiClocksPerByte = (clockPhase: boolean): number => (clockPhase ? 8.5 : 9.5)

export class Meter {
  /** All the work since power-on. */
  totals = Object.fromEntries(COUNTERS.map((counter) => [counter, 0])) as Record<Counter, number>
  private elapsed = 0
  private counts: Uint32Array

  constructor(memory: ArrayBuffer) {
    this.counts = new Uint32Array(memory, COUNTERS_AT, VM_COUNTERS.length)
  }

  /** The device's clock: its work so far, and its waits. */
  get micros(): number {
    for (let index = 0; index < VM_COUNTERS.length; index++) this.add(VM_COUNTERS[index], this.counts[index])
    this.counts.fill(0)
    return this.elapsed
  }

  set micros(time: number) {
    this.counts.fill(0)
    this.elapsed = time
  }

  add(counter: Counter, amount: number): void {
    this.totals[counter] += amount
    this.elapsed += amount * WEIGHTS[counter]
  }

  /** Drops the VM's work since the clock was last read. */
  forgetUnread(): void {
    this.counts.fill(0)
  }

  /** Runs VM code for the host's own ends, which a board would not. */
  unmetered<T>(action: () => T): T {
    const before = this.counts.slice()
    const result = action()
    this.counts.set(before)
    return result
  }
}
