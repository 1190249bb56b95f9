import { type Launch, findGame, withLaunch } from "../../sim/launch"
import type { BenchScene, GameInfo, Program } from "../../sim/program"
import { loadBoard } from "../boards/load"
import { buildProgram } from "../build/program"
import { readManifest } from "../manifest"
import { buildBenchImage, STOCK_STAGE_BIT } from "./bench-image"

/** Narrows a benchmark to one game or board. */
export interface Selection {
  game?: string
  board?: string
}

export interface Scene {
  board: string
  game: string
  mode: string
  name: string
  worstCase: boolean
  /** The console as it is shipped for this board. */
  shipped: Program
  /** Starts straight in the scene, with the bot playing. */
  program(seed: number): Program
  /** The same, redrawn whole on every tick and sent with the stock driver's `show()`. */
  stockProgram(seed: number): Program
}

/** How many ticks each kind of scene is played for. */
export interface Lengths {
  ordinary: number
  worstCase: number
  stock: number
}

export const LENGTHS: Lengths = { ordinary: 3600, worstCase: 900, stock: 180 }

export const ticksOf = (scene: Scene, lengths: Lengths): number =>
  scene.worstCase ? lengths.worstCase : lengths.ordinary

/** The scenes that a game lists, and ordinary play for any mode that it leaves out. */
export function scenesOf({ modes, scenes }: GameInfo): BenchScene[] {
  const left = modes.filter((mode) => !scenes.some((scene) => scene.mode === mode && !scene.stage))
  return [...left.map((mode) => ({ name: "play", mode })), ...scenes]
}

/** Ordinary play runs on the shipped image, and only what needs it on the benchmark's own. */
export async function* selectScenes(selection: Selection): AsyncGenerator<Scene> {
  const manifest = readManifest()
  for (const boardName of selection.board ? [selection.board] : manifest.benchBoards) {
    const board = loadBoard(boardName)
    const games = selection.game ? [selection.game] : manifest.games
    const isListed = games.every((game) => manifest.games.includes(game))
    const shipped = await buildProgram({ board, games: isListed ? manifest.games : games })
    const benchImage = await buildBenchImage(
      board,
      shipped.games.map(({ name }) => name),
    )
    for (const game of games) {
      for (const { name, mode, level, stage = 0 } of scenesOf(findGame(shipped, game))) {
        const launch: Launch = { game, mode, level, stage, bot: true }
        yield {
          board: board.name,
          game,
          mode,
          name,
          worstCase: stage > 0,
          shipped,
          program: (seed) => withLaunch(stage ? benchImage : shipped, { ...launch, seed }),
          stockProgram: (seed) => withLaunch(benchImage, { ...launch, seed, stage: stage | STOCK_STAGE_BIT }),
        }
      }
    }
  }
}
