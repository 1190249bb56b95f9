// The benchmark's own image of one game: it can hold the game in a worst case, or draw it the stock way.
import type { Board } from "../../sim/board"
import type { Program } from "../../sim/program"
import { ENTRY_FILE } from "../build/entry"
import { buildProgram } from "../build/program"
import type { Sources } from "../build/sources"

/** Added to a launch's stage, it asks for the stock way of drawing. */
export const STOCK_STAGE_BIT = 0x80

export function buildBenchImage(board: Board, game: string): Promise<Program> {
  const edit = (sources: Sources): void => {
    for (const [file, addition] of Object.entries(ENGINE_ADDITIONS)) {
      const source = sources.get(file)!
      sources.set(file, { ...source, text: `${source.text}\n${addition}` })
    }
    const hasStage = sources.has(`src/games/${game}/stage.ts`)
    sources.set("src/bench.ts", { text: benchSource(board, game, hasStage) })
    const entry = sources.get(ENTRY_FILE)!.text.replace("await runConsole(", "prepareBench()\n$&")
    sources.set(ENTRY_FILE, { text: `import { prepareBench } from "./bench"\n${entry}` })
  }
  return buildProgram({ board, games: [game], edit })
}

/** What the stock way needs from inside the engine. */
const ENGINE_ADDITIONS = {
  "src/engine/sprites.ts": `export function drawSpritesOnBackground(): void {
  for (let slot = 1; waitingSlots >> slot; slot++) {
    const key = wanted[slot]
    if (!(key >> SPRITE_SHIFT)) continue
    const x = (key & COORDINATE_MASK) - OFF_SCREEN
    const y = ((key >> Y_SHIFT) & COORDINATE_MASK) - OFF_SCREEN
    const painter = painters[slot]
    if (painter) painter(x, y, slot)
    else drawSprite(key >> SPRITE_SHIFT, x, y)
  }
  waitingSlots = 0
}`,
  "src/engine/regions.ts": "export function forgetRegions(): void { regionBytes = 0 }",
  "src/engine/loop.ts": "export function markSending(): void { phase = Phase.Send }",
}

function stockDriver({ display }: Board): { name: string; making: string } {
  if (display.controller !== "st7735") {
    const name = display.controller === "sh1106" ? "SH110XDriver" : "SSD1306Driver"
    const making = `driver = new ${name}({ width: 128, height: 64, devAddr: 0x3c })
      driver.image = background`
    return { name, making }
  }
  const making = `driver = new ST7735Driver(background, { cs: gpio(${display.pins.cs}), dc: gpio(${display.pins.dc}) })
      driver.palette.buffer.set(PALETTE)`
  return { name: "ST7735Driver", making }
}

function benchSource(board: Board, game: string, hasStage: boolean): string {
  const { name, making } = stockDriver(board)
  return `import { gpio } from "@devicescript/core"
import { ${name} } from "@devicescript/drivers"
import { background } from "./engine/canvas"
import { PALETTE } from "./engine/data/tables"
import { markSending } from "./engine/loop"
import { forgetRegions } from "./engine/regions"
import { drawSpritesOnBackground } from "./engine/sprites"
import { game } from "./games/${game}/game"
${hasStage ? `import { stage } from "./games/${game}/stage"` : "function stage(which: number): void {}"}
import { LAUNCH } from "./shell/data/launch"
import { LaunchAt } from "./shell/launch"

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

async function drawTheStockWay(): Promise<void> {
  if (!driver) {
    ${making}
    await driver.init()
  }
  game.drawAll()
  draw()
  drawSpritesOnBackground()
  forgetRegions()
  markSending()
  await driver.show()
}
`
}
