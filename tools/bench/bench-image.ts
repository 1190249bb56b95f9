// The benchmark's own image: it can hold a game in a worst case, or draw it the stock way.
import type { Board } from "../../sim/board"
import type { Program } from "../../sim/program"
import { ENTRY_FILE } from "../build/entry"
import { buildProgram } from "../build/program"
import type { Sources } from "../build/sources"

/** Added to a launch's stage, it asks for the stock way of drawing. */
export const STOCK_STAGE_BIT = 0x80

/** It has all of `games`, since the others take heap too. */
export function buildBenchImage(board: Board, games: string[]): Promise<Program> {
  const edit = (sources: Sources): void => {
    const imports = games.map((game, index) => {
      const stage = sources.has(`src/games/${game}/stage.ts`)
        ? `import { stage as stage${index} } from "./games/${game}/stage"`
        : `function stage${index}(which: number): void {}`
      return `import { game as game${index} } from "./games/${game}/game"\n${stage}`
    })
    sources.set("src/bench.ts", { text: benchSource(board, imports) })
    const entry = sources.get(ENTRY_FILE)!.text.replace("await runConsole(", "prepareBench()\n$&")
    sources.set(ENTRY_FILE, { text: `import { prepareBench } from "./bench"\n${entry}` })
  }
  return buildProgram({ board, games, edit })
}

function stockDriver({ display }: Board): { name: string; making: string } {
  if (display.controller !== "st7735") {
    const name = display.controller === "sh1106" ? "SH110XDriver" : "SSD1306Driver"
    const making = `driver = new ${name}({ width: 128, height: 64, devAddr: 0x3c })
      driver.image = frame`
    return { name, making }
  }
  const making = `driver = new ST7735Driver(frame, { cs: gpio(${display.pins.cs}), dc: gpio(${display.pins.dc}) })
      driver.palette.buffer.set(PALETTE)`
  return { name: "ST7735Driver", making }
}

function benchSource(board: Board, gameImports: string[]): string {
  const launched = (name: string): string =>
    `[${gameImports.map((_, index) => name + index).join(", ")}][LAUNCH[LaunchAt.Game] - 1]`
  const { name, making } = stockDriver(board)
  return `import { gpio } from "@devicescript/core"
import { ${name} } from "@devicescript/drivers"
import { PALETTE } from "./engine/data/tables"
import { devices } from "./engine/devices"
import { frame } from "./engine/graphics/buffers"
${gameImports.join("\n")}
import { LAUNCH } from "./shell/data/launch"
import { LaunchAt } from "./shell/launch"

const game = ${launched("game")}
const stage = ${launched("stage")}
const { bot, draw } = game
const which = LAUNCH[LaunchAt.Stage] & ${STOCK_STAGE_BIT - 1}
let driver: ${name}

export function prepareBench(): void {
  if (which) game.bot = stagedBot
  if (LAUNCH[LaunchAt.Stage] & ${STOCK_STAGE_BIT}) game.draw = drawTheStockWay
}

function stagedBot(): number {
  stage(which)
  return bot()
}

function drawTheStockWay(): void {
  devices.panel.send = sendTheStockWay
  game.drawAll()
  draw()
}

async function sendTheStockWay(): Promise<void> {
  if (!driver) {
    ${making}
    await driver.init()
  }
  await driver.show()
}
`
}
