// The benchmark's own images, which have ./overlay laid over src: its plug-in, and the synthetic game.
import { type Board, isSpi } from "../../sim/handheld/board"
import type { Program } from "../../sim/program/program"
import { buildProgram } from "../build/program"
import type { Sources } from "../build/read/sources"

export const SYNTHETIC_GAME = "synthetic"

/** DeviceScript's own drivers are for a 160×128 ST7735, and for an OLED on I2C. */
export const hasStockDriver = (board: Board): boolean =>
  board.display.controller === "st7735" || !isSpi(board.display)

/** With the stock driver there is room for one game only. */
export function buildBenchImage(board: Board, games: string[], isStock = false): Promise<Program> {
  const prepare = isStock
    ? 'export { prepare } from "./stock-way"'
    : "export function prepare(game: unknown): void {}"
  const edit = (sources: Sources): void =>
    void sources.set("src/stages.ts", { text: `${prepare}\n${stageList(sources, games)}` })
  return buildProgram({ board, games, overlay: "tools/bench/overlay", edit })
}

/** Each game's `stage`, for the plug-in. A game need not have one. */
function stageList(sources: Sources, games: string[]): string {
  const lines = games.map((game, index) =>
    sources.has(`src/games/${game}/stage.ts`)
      ? `import { stage as stage${index} } from "./games/${game}/stage"`
      : `function stage${index}(which: number): void {}`,
  )
  return `${lines.join("\n")}\nexport const STAGES = [${games.map((_, index) => `stage${index}`)}]`
}
