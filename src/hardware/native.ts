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
  /** Returns 0 when the device acknowledged. */
  _i2cTransaction(address: number, bytes: Buffer): Promise<number>
}

/** Waits without the firmware's timer, which a Pico can miss and then wait on forever. */
export async function spin(ms: number): Promise<void> {
  await ds.sleep(0)
  const end = ds.millis() + ms
  while (ds.millis() < end) await ds.sleep(0)
}
