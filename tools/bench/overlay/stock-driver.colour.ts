import * as ds from "@devicescript/core"
import { ST7735Driver } from "@devicescript/drivers"
import { PALETTE } from "./hardware/data/palette"
import { frame } from "./engine/graphics/buffers"
import { Native, spin } from "./hardware/native"
import { CS_PIN, DC_PIN } from "./hardware/wiring"

export type StockDriver = ST7735Driver

export async function startStockDriver(): Promise<StockDriver> {
  // Its pauses are timed sleeps, which can freeze a Pico.
  ;(ds as Native).delay = spin
  // The driver requires a chip select. On a board with none it gets the DC pin, where it does no harm.
  const driver = new ST7735Driver(frame, { cs: ds.gpio(CS_PIN < 0 ? DC_PIN : CS_PIN), dc: ds.gpio(DC_PIN) })
  driver.palette.buffer.set(PALETTE)
  await driver.init()
  return driver
}
