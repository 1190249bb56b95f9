// The games in ./styles, which show what a way of writing code costs. Each is built alone, as an author's would be.

export const STYLES_FOLDER = "tools/bench/styles"
export const STYLE_GAMES = ["natural-shooter", "pooled-shooter", "swarm"]
/** The board that their budgets are set for. Another plays them only when asked. */
export const STYLES_BOARD = "pico-tft"

/** Swarm's work with methods and array callbacks, as a multiple of its work with one flat loop. */
export interface Ratios {
  tickRatio?: number
  rulesRatio?: number
}

interface Work {
  board: string
  game: string
  mode: string
  meanMs: number
  rulesMeanMs: number
}

export function ratiosOf({ board, game, mode, meanMs, rulesMeanMs }: Work, results: Work[]): Ratios {
  const flat = results.find((other) => other.board === board && other.game === game && other.mode === "flat")
  if (game !== "swarm" || mode !== "methods" || !flat) return {}
  return { tickRatio: meanMs / flat.meanMs, rulesRatio: rulesMeanMs / flat.rulesMeanMs }
}
