import { gpio } from "@devicescript/core"
import { ST7735Driver } from "@devicescript/drivers"
import { PALETTE } from "./engine/data/tables"
import { frame } from "./engine/graphics/buffers"
import { CS_PIN, DC_PIN } from "./hardware/wiring"

export type StockDriver = ST7735Driver

export async function startStockDriver(): Promise<StockDriver> {
  const driver = new ST7735Driver(frame, { cs: gpio(CS_PIN), dc: gpio(DC_PIN) })
  driver.palette.buffer.set(PALETTE)
  await driver.init()
  return driver
}
