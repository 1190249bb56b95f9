import { type Meter, spiClocksPerByte } from "../vm/meter"
import type { Firmware } from "./firmware"

const PERIPHERAL_HZ = 125e6
const SLEEP_STEP_MICROS = 250

/** It has no watchdog, and its log costs nothing. Its timer's faults show only on the emulated Pico. */
export class PicoFirmware implements Firmware {
  constructor(private readonly meter: Meter) {}

  configureSpi(wantedHz: number, mode: number): number {
    // It divides its clock by an even number, to the fastest rate that is not too fast.
    const hz = PERIPHERAL_HZ / (2 * Math.ceil(PERIPHERAL_HZ / (2 * wantedHz)))
    return (1e6 * spiClocksPerByte(mode % 2 === 1)) / hz
  }

  sleep(): void {
    this.meter.micros += SLEEP_STEP_MICROS
  }

  spiSent(): void {}
  logged(): void {}
  save(): void {}
  restore(): void {}
}
