// Gives the firmware its turn, in which it plays notes, answers USB and feeds an ESP32's watchdog. It gets one
// only while every fiber waits. A timed sleep can freeze a Pico, and an ESP32 looks at sleepers only every
// 10 ms, but both wake a fiber as soon as its SPI transfer ends. So the SPI controller serves as the timer.
import * as ds from "@devicescript/core"
import { FIRMWARE_TURN, QUEUED_BYTES, TIMER_BYTES_PER_MS } from "./data/firmware"
import { Native } from "./native"
import { HAS_IDLE_BUS, IDLE_BUS_PIN, IS_ESP32 } from "./wiring"

/** Just under a rate that a Pico can make, which is 122,070. */
export const TIMER_HZ = 122000
/** An empty loop takes 21 µs a turn on a Pico, so this is over a millisecond. */
const BUSY_TURNS = 60

const transfer = (ds as Native).spiXfer

// With no clock or data pin, nothing leaves the chip.
if (HAS_IDLE_BUS) (ds as Native).spiConfigure(IDLE_BUS_PIN, -1, -1, 0, TIMER_HZ)

/**
 * Lets the firmware run, without using the panel's bus. An SPI panel's driver has a quicker way: it sends
 * `FIRMWARE_TURN` itself.
 */
export async function yieldToFirmware(): Promise<void> {
  if (HAS_IDLE_BUS) await transfer(FIRMWARE_TURN)
  else {
    // A sleep counts from the last wake-up, so after the loop it is already over. A pending log line makes
    // a Pico's firmware go round once more, and wake us, without its timer. On an ESP32 it would block.
    if (!IS_ESP32) {
      for (let turn = 0; turn < BUSY_TURNS; turn++);
      console.log("")
    }
    await ds.sleep(1)
  }
}

/** Lets the core sleep for about this long. The bus must be running at `TIMER_HZ`, with no panel listening. */
export async function idleOnBus(ms: number): Promise<void> {
  await transfer(Buffer.alloc(ms * TIMER_BYTES_PER_MS + QUEUED_BYTES))
}
