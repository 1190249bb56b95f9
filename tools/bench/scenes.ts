// Chooses the scenes that the benchmark plays, and builds their images.
import { type Board, isColour } from "../../sim/handheld/board"
import { type Launch, findGame, withLaunch } from "../../sim/program/launch"
import type { BenchScene, GameInfo, Program, SceneKind } from "../../sim/program/program"
import { UserError } from "../../sim/errors/user-error"
import { loadBoard } from "../boards/load"
import { buildProgram } from "../build/program"
import { findModule, isRp2040 } from "../build/board/stock-boards"
import { projectRoots, readManifest } from "../manifest"
import { buildBenchImage, hasStockDriver, SYNTHETIC_GAME } from "./bench-image"
import { type Played, playFrames, playStretch, type RunOptions } from "./play"
import { STYLE_GAMES, STYLES_BOARD, STYLES_FOLDER } from "./styles"
import { type Stretch, STRETCH_TICKS } from "./worst-stretch"

/** Narrows a benchmark. */
export interface Selection {
  game?: string
  board?: string
  /** Part of a scene's label, such as `coop: play`. */
  scene?: string
  /** Adds each mode's worst ten seconds. */
  wholeRuns?: boolean
}

/** Beside the kinds that a game can give its scenes, a mode's worst ten seconds and a scene of ./styles. */
export type Kind = SceneKind | "worst-stretch" | "style"

export interface SceneId {
  board: string
  game: string
  mode: string
  scene: string
  kind: Kind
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
  /** For a mode's worst ten seconds, once it is known where they are. */
  stretch?: Stretch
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

export function playScene(
  scene: Scene,
  ticks: number,
  onBoot?: RunOptions["onBoot"],
): AsyncGenerator<Played> {
  if (!scene.stretch) return playFrames(scene.program, ticks, onBoot)
  return playStretch(scene.program(1), STRETCH_TICKS, { ...scene.stretch, onBoot })
}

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
  // The synthetic scenes and the styles test the engine, so a user's project plays them only when asked.
  const isOurs = projectRoots().length === 1
  const boards = (selection.board ? [selection.board] : benchBoards).map((name) => loadBoard(name))
  let found = false
  for (const board of boards) {
    const own = [SYNTHETIC_GAME, ...(board.name === STYLES_BOARD ? STYLE_GAMES : [])]
    const images = new Images(board)
    const isFirstOfKind = boards.find((other) => isColour(other) === isColour(board)) === board
    for (const game of selection.game ? [selection.game] : [...listed, ...(isOurs ? own : [])]) {
      for await (const scene of gameScenes(images, game, listed, selection, isFirstOfKind)) {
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

type ImageKind = "shipped" | "style" | "bench" | "stock"

/** A board's images, each built once. */
class Images {
  private readonly built = new Map<string, Promise<Program>>()

  constructor(readonly board: Board) {}

  get(kind: ImageKind, games: string[]): Promise<Program> {
    const key = `${kind} ${games}`
    if (!this.built.has(key)) this.built.set(key, this.build(kind, games))
    return this.built.get(key)!
  }

  private build(kind: ImageKind, games: string[]): Promise<Program> {
    const { board } = this
    if (kind === "bench" || kind === "stock") return buildBenchImage(board, games, kind === "stock")
    return buildProgram({ board, games, overlay: kind === "style" ? STYLES_FOLDER : undefined })
  }
}

/**
 * Ordinary play runs on the shipped image. It and the staged one have all the listed games, since the others take
 * heap too. Whole runs and the stock way take long, and so are for the first board with each kind of panel.
 */
async function* gameScenes(
  images: Images,
  game: string,
  listed: string[],
  selection: Selection,
  isFirstOfKind: boolean,
): AsyncGenerator<Scene> {
  const { board } = images
  const isListed = listed.includes(game)
  const isSynthetic = !isListed && game === SYNTHETIC_GAME
  const isStyle = !isListed && STYLE_GAMES.includes(game)
  const games = isListed ? listed : [game]
  const shipped = await images.get(isStyle ? "style" : "shipped", isSynthetic ? listed : games)
  const unstaged = isSynthetic ? await images.get("bench", games) : shipped
  const info = findGame(unstaged, game)

  const scenes: (Omit<BenchScene, "kind"> & { kind?: Kind })[] = scenesOf(info)
  if (selection.wholeRuns && isFirstOfKind && !isSynthetic && !isStyle)
    scenes.push(
      ...info.modes.map((mode) => ({ name: "worst ten seconds", mode, kind: "worst-stretch" as const })),
    )
  for (const { name, mode, level, stage = 0, kind = stage ? "worst-case" : "play" } of scenes) {
    const id: SceneId = { board: board.name, game, mode, scene: name, kind: isStyle ? "style" : kind }
    if (!sceneLabel(id).includes(selection.scene ?? "")) continue
    const launch: Launch = { game, mode, level, stage, bot: true }
    const image = stage ? await images.get("bench", games) : unstaged
    const hasStock = isFirstOfKind && hasStockDriver(board) && !isStyle && kind !== "worst-stretch"
    const stockImage = hasStock ? await images.get("stock", [game]) : undefined
    yield {
      id,
      shipped,
      program: (seed) => withLaunch(image, { ...launch, seed }),
      stockProgram: stockImage && ((seed) => withLaunch(stockImage, { ...launch, seed })),
    }
  }
}
