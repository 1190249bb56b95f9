import * as ds from "@devicescript/core"
import { Image } from "@devicescript/graphics"

/**
 * The VM's own bus functions, which DeviceScript's libraries wrap in one to four calls each. Hot paths
 * keep one in a variable, since finding it by name takes longer than calling it.
 */
export type Native = typeof ds & {
  spiConfigure(miso: number, mosi: number, sck: number, mode: number, hz: number): void
  spiXfer(bytes: Buffer): Promise<void>
  spiSendImage(image: Image, palette: Buffer, flags: number): Promise<void>
  /** Gives 0 when the device acknowledged. */
  _i2cTransaction(address: number, bytes: Buffer): Promise<number>
}

/** Waits without the firmware's timer, which a Pico can miss and then wait on for ever. */
export async function spin(ms: number): Promise<void> {
  await ds.sleep(0)
  const end = ds.millis() + ms
  while (ds.millis() < end) await ds.sleep(0)
}

/** An empty loop takes 21 µs a turn on a Pico, so this is over a millisecond. */
const BUSY_TURNS = 60

/**
 * Without a transfer the firmware gets a turn only in a sleep, and its timer cannot be trusted to end one. A
 * sleep counts from the last wake-up, so after the loop it is already over; and a pending log line makes the
 * firmware go round once more, and wake us, instead of waiting.
 */
export async function yieldToFirmware(): Promise<void> {
  for (let turn = 0; turn < BUSY_TURNS; turn++);
  console.log("")
  await ds.sleep(1)
}
