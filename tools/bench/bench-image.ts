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
    for (const [file, addition] of Object.entries(ENGINE_ADDITIONS)) {
      const source = sources.get(file)!
      sources.set(file, { ...source, text: `${source.text}\n${addition}` })
    }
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

function benchSource(board: Board, gameImports: string[]): string {
  const launched = (name: string): string =>
    `[${gameImports.map((_, index) => name + index).join(", ")}][LAUNCH[LaunchAt.Game] - 1]`
  const { name, making } = stockDriver(board)
  return `import { gpio } from "@devicescript/core"
import { ${name} } from "@devicescript/drivers"
import { background } from "./engine/canvas"
import { PALETTE } from "./engine/data/tables"
import { markSending } from "./engine/loop"
import { forgetRegions } from "./engine/regions"
import { drawSpritesOnBackground } from "./engine/sprites"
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
