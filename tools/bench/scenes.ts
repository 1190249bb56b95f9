// Chooses the scenes that the benchmark plays, and builds their images.
import type { Board } from "../../sim/handheld/board"
import { type Launch, findGame, withLaunch } from "../../sim/program/launch"
import type { BenchScene, GameInfo, Program, SceneKind } from "../../sim/program/program"
import { UserError } from "../../sim/errors/user-error"
import { loadBoard } from "../boards/load"
import { buildProgram } from "../build/program"
import { findModule, isRp2040 } from "../build/board/stock-boards"
import { projectRoots, readManifest } from "../manifest"
import { buildBenchImage, hasStockDriver, SYNTHETIC_GAME } from "./bench-image"

/** Narrows a benchmark. */
export interface Selection {
  game?: string
  board?: string
  /** Part of a scene's label, such as `coop: play`. */
  scene?: string
}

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
  /** The same, redrawn whole on every tick and sent with the stock driver's `show()`, if the panel has one. */
  stockProgram?(seed: number): Program
}

/** How many ticks each kind of scene is played for, and how many frames are drawn the stock way. */
export interface Lengths {
  ordinary: number
  worstCase: number
  stock: number
}

export const LENGTHS: Lengths = { ordinary: 3600, worstCase: 900, stock: 20 }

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
export async function* selectScenes(
  selection: Selection,
  benchBoards = readManifest().benchBoards,
): AsyncGenerator<Scene> {
  const listed = readManifest().games
  // The synthetic scenes test the engine, so a user's project plays them only when asked.
  const isOurs = projectRoots().length === 1
  const games = selection.game ? [selection.game] : [...listed, ...(isOurs ? [SYNTHETIC_GAME] : [])]
  let found = false
  for (const board of (selection.board ? [selection.board] : benchBoards).map((name) => loadBoard(name))) {
    const images = new Images(board)
    for (const game of games) {
      for (const scene of await gameScenes(images, game, listed)) {
        if (!sceneLabel(scene.id).includes(selection.scene ?? "")) continue
        found = true
        yield scene
      }
    }
  }
  if (!found) throw new UserError(`no scene has "${selection.scene}" in its label`)
}

/** Those of the `benchBoards` that the emulator can run. */
export function picoBenchBoards(): string[] {
  return readManifest().benchBoards.filter((name) => isRp2040(findModule(loadBoard(name).module)))
}

/** A board's images, each built once. */
class Images {
  private readonly built = new Map<string, Promise<Program>>()

  constructor(readonly board: Board) {}

  get(kind: "shipped" | "bench" | "stock", games: string[]): Promise<Program> {
    const { board, built } = this
    const key = `${kind} ${games}`
    if (!built.has(key))
      built.set(
        key,
        kind === "shipped" ? buildProgram({ board, games }) : buildBenchImage(board, games, kind === "stock"),
      )
    return built.get(key)!
  }
}

/** Ordinary play runs on the shipped image. It and the staged one have all the listed games, since the others take heap too. */
async function gameScenes(images: Images, game: string, listed: string[]): Promise<Scene[]> {
  const { board } = images
  const isListed = listed.includes(game)
  const isSynthetic = game === SYNTHETIC_GAME && !isListed
  const shipped = await images.get("shipped", isListed || isSynthetic ? listed : [game])
  const benchImage = await images.get("bench", isListed ? listed : [game])
  const stockImage = hasStockDriver(board) ? await images.get("stock", [game]) : undefined
  return scenesOf(findGame(benchImage, game)).map(({ name, mode, level, stage = 0, kind }) => {
    const launch: Launch = { game, mode, level, stage, bot: true }
    return {
      id: { board: board.name, game, mode, scene: name, kind: kind ?? (stage ? "worst-case" : "play") },
      shipped,
      program: (seed) => withLaunch(stage || isSynthetic ? benchImage : shipped, { ...launch, seed }),
      stockProgram: stockImage && ((seed) => withLaunch(stockImage, { ...launch, seed })),
    }
  })
}
