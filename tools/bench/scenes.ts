import type { Board } from "../../sim/board"
import { type Launch, findGame, withLaunch } from "../../sim/launch"
import type { BenchScene, GameInfo, Program } from "../../sim/program"
import { UserError } from "../../sim/user-error"
import { loadBoard } from "../boards/load"
import { buildProgram } from "../build/program"
import { readManifest } from "../manifest"
import { buildBenchImage, STOCK_STAGE_BIT } from "./bench-image"

/** Narrows a benchmark. */
export interface Selection {
  game?: string
  board?: string
  /** Part of a scene's label, such as `coop: play`. */
  scene?: string
}

/** Decides which budgets a scene is held to. */
export type SceneKind = "play" | "two-players" | "worst-case" | "few-sprites" | "full-screen"

export interface SceneId {
  board: string
  game: string
  mode: string
  scene: string
  kind: SceneKind
}

export const sceneLabel = ({ board, game, mode, scene }: SceneId): string =>
  `${board} ${game} ${mode}: ${scene}`

export const isOrdinary = ({ kind }: SceneId): boolean => kind === "play" || kind === "two-players"

export interface Scene {
  id: SceneId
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

export const LENGTHS: Lengths = { ordinary: 3600, worstCase: 900, stock: 60 }

/** The usual lengths, cut to `ticks`. */
export function lengthsUpTo(ticks = Infinity): Lengths {
  const { ordinary, worstCase, stock } = LENGTHS
  return {
    ordinary: Math.min(ordinary, ticks),
    worstCase: Math.min(worstCase, ticks),
    stock: Math.min(stock, ticks),
  }
}

export const ticksOf = ({ id }: Scene, lengths: Lengths): number =>
  isOrdinary(id) ? lengths.ordinary : lengths.worstCase

/** The scenes that a game lists, and ordinary play for any mode that it leaves out. */
export function scenesOf({ modes, scenes }: GameInfo): BenchScene[] {
  const left = modes.filter((mode) => !scenes.some((scene) => scene.mode === mode && !scene.stage))
  return [...left.map((mode) => ({ name: "play", mode })), ...scenes]
}

/** Throws if the selection leaves no scene. */
export async function* selectScenes(selection: Selection): AsyncGenerator<Scene> {
  let found = false
  for (const board of selection.board ? [selection.board] : readManifest().benchBoards) {
    for (const scene of await gameScenes(loadBoard(board), selection.game)) {
      if (!sceneLabel(scene.id).includes(selection.scene ?? "")) continue
      found = true
      yield scene
    }
  }
  if (!found) throw new UserError(`no scene has "${selection.scene}" in its label`)
}

/** Ordinary play runs on the shipped image, and only what needs it on the benchmark's own. */
async function gameScenes(board: Board, only?: string): Promise<Scene[]> {
  const listed = readManifest().games
  const inImage = !only || listed.includes(only) ? listed : [only]
  const shipped = await buildProgram({ board, games: inImage })
  const benchImage = await buildBenchImage(board, inImage)
  return (only ? [only] : listed).flatMap((game) =>
    scenesOf(findGame(shipped, game)).map(({ name, mode, level, stage = 0, players = 1 }): Scene => {
      const launch: Launch = { game, mode, level, stage, bot: true }
      const kind = stage ? "worst-case" : players > 1 ? "two-players" : "play"
      return {
        id: { board: board.name, game, mode, scene: name, kind },
        shipped,
        program: (seed) => withLaunch(stage ? benchImage : shipped, { ...launch, seed }),
        stockProgram: (seed) => withLaunch(benchImage, { ...launch, seed, stage: stage | STOCK_STAGE_BIT }),
      }
    }),
  )
}
