// The cost meter: counts of the VM's work, weighted to give the time that a Pico would take over it.
import { COUNTERS_AT } from "./layout"

/** Counted inside the VM; tools/build/toolchain/simulator-vm.ts says where. */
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
  opcodes: 1.09,
  helpers: 0.458,
  natives: 7.14,
  calls: 13.1,
  doubles: 2.07,
  searchSteps: 0.0864,
  pixelSteps: 0.236,
  collectorSteps: 0.357,
  bytesFilled: 0.00312,
  bytesCopied: 0.0133,
  busMicros: 1,
  spiTransfers: 36.6,
  imagePixels: 0.079,
  i2cTransfers: 36.2,
  pinReads: 0.0739,
  pinWrites: 23.8,
  packets: 226,
}

/** An RP2040 idles between SPI bytes: for longer in modes 0 and 2, whose clock phase is 0, than in 1 and 3. */
export const spiClocksPerByte = (clockPhase: boolean): number => (clockPhase ? 8.5 : 9.5)

const INDEX_OF = new Map(COUNTERS.map((counter, index) => [counter, index]))
const WEIGHT_AT = Float64Array.from(COUNTERS, (counter) => WEIGHTS[counter])

export class Meter {
  private elapsed = 0
  /** By index in `COUNTERS`. Typed arrays, because the VM looks at the clock many times in a tick. */
  private readonly sums = new Float64Array(COUNTERS.length)
  /** What the VM has counted since the clock was last read. */
  private readonly unread: Uint32Array

  constructor(memory: ArrayBuffer) {
    this.unread = new Uint32Array(memory, COUNTERS_AT, VM_COUNTERS.length)
  }

  /** All the work from power-on until the clock was last read. */
  get totals(): Record<Counter, number> {
    return Object.fromEntries(COUNTERS.map((counter, index) => [counter, this.sums[index]])) as typeof WEIGHTS
  }

  /** The device's clock: its work so far, and its waits. */
  get micros(): number {
    this.read()
    return this.elapsed
  }

  set micros(time: number) {
    this.forgetUnread()
    this.elapsed = time
  }

  add(counter: Counter, amount: number): void {
    this.addAt(INDEX_OF.get(counter)!, amount)
  }

  /** Drops the VM's work since the clock was last read. */
  forgetUnread(): void {
    this.unread.fill(0)
  }

  /** Runs VM code that only the host needs, without advancing the device's clock. */
  unmetered<T>(action: () => T): T {
    this.read()
    const result = action()
    this.forgetUnread()
    return result
  }

  private read(): void {
    const { unread } = this
    for (let index = 0; index < unread.length; index++) {
      this.addAt(index, unread[index])
      unread[index] = 0
    }
  }

  private addAt(index: number, amount: number): void {
    this.sums[index] += amount
    this.elapsed += amount * WEIGHT_AT[index]
  }
}
