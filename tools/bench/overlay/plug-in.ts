// Holds the launched game in a worst case, or draws it with DeviceScript's stock driver. This folder is laid over src.
import { devices } from "./engine/platform/devices"
import { Game } from "./engine/game"
import { LAUNCH } from "./shell/data/launch"
import { LaunchAt, STOCK_STAGE_BIT } from "./shell/launch"
import { STAGES } from "./stages"
import { startStockDriver, StockDriver } from "./stock-driver"

const which = LAUNCH[LaunchAt.Stage] & ~STOCK_STAGE_BIT
const stage = STAGES[LAUNCH[LaunchAt.Game] - 1]
let game: Game
let bot: () => number
let draw: () => void
let driver: StockDriver

export function plugIn(games: Game[]): Game[] {
  game = games[LAUNCH[LaunchAt.Game] - 1]
  bot = game.bot
  draw = game.draw
  if (which) game.bot = stagedBot
  if (LAUNCH[LaunchAt.Stage] & STOCK_STAGE_BIT) game.draw = drawTheStockWay
  return games
}

function stagedBot(): number {
  stage(which)
  return bot()
}

function drawTheStockWay(): void {
  devices.panel.send = sendTheStockWay
  devices.panel.refresh = undefined
  game.drawAll()
  draw()
}

async function sendTheStockWay(): Promise<void> {
  if (!driver) driver = await startStockDriver()
  await driver.show()
}
