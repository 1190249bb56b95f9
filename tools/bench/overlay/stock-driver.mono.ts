import { SH110XDriver, SSD1306Driver } from "@devicescript/drivers"
import { frame } from "./engine/graphics/buffers"
import { IS_PAGED } from "./hardware/wiring"

export type StockDriver = SSD1306Driver | SH110XDriver

export async function startStockDriver(): Promise<StockDriver> {
  const options = { width: 128, height: 64, devAddr: 0x3c } as const
  const driver = IS_PAGED ? new SH110XDriver(options) : new SSD1306Driver(options)
  driver.image = frame
  await driver.init()
  return driver
}
