// Modelled on the source of devicescript-esp32 (main/main.c, spi.c and dmesg.c). docs/esp32.md lists what is
// assumed. The firmware's loop runs the VM until every fiber waits, and only then gets a turn of its own.
import type { Meter } from "../vm/meter"
import type { Firmware, FirmwareInfo } from "./firmware"

const WATCHDOG_MICROS = 5e6
/** The period of the loop's timer, and of the scheduler. */
const WAKE_MICROS = 10_000
/** Up to this many are polled, and are done before the VM looks for a fiber to run. */
const POLLED_BYTES = 4
/** Assumed: a DMA transfer that is shorter may be done by then too. */
const SHORTEST_WAIT_MICROS = 100
const LOG_CHUNK_BYTES = 64
const LOG_BUFFER_BYTES = 4096
const PERIPHERAL_HZ = 80e6
/** The first ESP32's driver refuses more on pins that are not the bus's own. */
const FASTEST_ESP32_HZ = PERIPHERAL_HZ / 3

export class Esp32Firmware implements Firmware {
  private state = { loopBeganMicros: 0, unsentLogBytes: 0, starved: false }

  constructor(
    private readonly info: FirmwareInfo,
    private readonly meter: Meter,
  ) {}

  get fault(): string | undefined {
    return this.isStarved()
      ? "the ESP32's watchdog restarted it: the firmware had no turn for 5 s"
      : undefined
  }

  configureSpi(wantedHz: number): number | undefined {
    this.logged(`SPI init: miso=-1 mosi=00 sck=00 hz=${wantedHz}`)
    // It takes the nearest rate, even one that is too fast.
    const divider = PERIPHERAL_HZ / wantedHz
    const [slower, faster] = [Math.ceil(divider), Math.floor(divider)].map((by) => PERIPHERAL_HZ / by)
    const hz = faster - wantedHz < wantedHz - slower ? faster : slower
    return this.info.chip === "esp32" && hz > FASTEST_ESP32_HZ ? undefined : 8e6 / hz
  }

  spiSent(bytes: number, micros: number): void {
    if (bytes <= POLLED_BYTES || micros < SHORTEST_WAIT_MICROS) return
    // The loop ended as the transfer began, and the transfer's end starts it again.
    const endMicros = this.meter.micros
    this.beginLoop(Math.max(endMicros, this.afterLog(endMicros - micros)))
  }

  logged(line: string): void {
    if (!this.info.hasLogPin) return
    this.state.unsentLogBytes = Math.min(this.state.unsentLogBytes + line.length + 1, LOG_BUFFER_BYTES)
  }

  sleep(): void {
    // If the timer fired while the loop ran, the next turn is already queued.
    this.beginLoop(Math.max(this.afterLog(this.meter.micros), nextWake(this.state.loopBeganMicros)))
  }

  save(): unknown {
    return { ...this.state }
  }

  restore(saved: unknown): void {
    this.state = { ...(saved as Esp32Firmware["state"]) }
  }

  /** Sends the log. Each chunk of it blocks until the scheduler's next tick. */
  private afterLog(startMicros: number): number {
    const chunks = Math.ceil(this.state.unsentLogBytes / LOG_CHUNK_BYTES)
    this.state.unsentLogBytes = 0
    return chunks ? nextWake(startMicros) + (chunks - 1) * WAKE_MICROS : startMicros
  }

  /** This is the one place where the watchdog is fed. */
  private beginLoop(micros: number): void {
    this.meter.micros = micros
    this.state.starved = this.isStarved()
    this.state.loopBeganMicros = micros
  }

  private isStarved(): boolean {
    return this.state.starved || this.meter.micros - this.state.loopBeganMicros > WATCHDOG_MICROS
  }
}

function nextWake(micros: number): number {
  return (Math.floor(micros / WAKE_MICROS) + 1) * WAKE_MICROS
}
