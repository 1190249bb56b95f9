// Redraws a game whole in every tick, and sends it with DeviceScript's stock driver.
import { Game } from "./engine/game"
import { devices } from "./engine/platform/devices"
import { startStockDriver, StockDriver } from "./stock-driver"

let driver: StockDriver

export function prepare(game: Game): void {
  const draw = game.draw
  game.draw = () => {
    devices.panel.send = send
    devices.panel.refresh = undefined
    game.drawAll()
    draw()
  }
}

async function send(): Promise<void> {
  if (!driver) driver = await startStockDriver()
  await driver.show()
}
