// The build, from source files to a `Program`: link, pack the assets, compile, optimise and cache.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { deserialize, serialize } from "node:v8"
import type { Board } from "../../sim/handheld/board"
import { hostSlots } from "../../sim/program/host-table"
import type { GameInfo, Program } from "../../sim/program/program"
import { cached } from "../cache"
import { readManifest } from "../manifest"
import { PACKAGE_ROOT } from "../paths"
import { readAbout } from "./assets/about"
import { compile } from "./compile/compile"
import { completeGame } from "./link/complete-game"
import { packData } from "./assets/data"
import {
  CATALOGUE_FILE,
  catalogueSource,
  ENTRY_FILE,
  entrySource,
  PLUG_IN_FILE,
  WIRING_FILE,
} from "./board/entry"
import { checkHeap, firmwareInfo } from "./board/firmware"
import { splitAssets } from "./assets/inline-assets"
import { link } from "./link/link"
import { lower } from "./lower/lower"
import { optimise } from "./optimise/optimise"
import { isData, isGameCode } from "./read/resolve"
import { checkLimits } from "./verify/size"
import { readSources, type Sources, sourceFiles } from "./read/sources"
import { resolveStates } from "./verify/state"
import { loadCompiler, TOOLCHAIN_VERSION } from "./toolchain/upstream"
import { wiringSource } from "./board/wiring"

export interface BuildOptions {
  board: Board
  /** The games to include, in place of the manifest's. */
  games?: string[]
  /**
   * A folder of the package whose files join those of `src`, for an image that only a tool or a test needs. If it
   * has a `plug-in.ts`, the console runs the games that `plugIn(games)` there returns.
   */
  overlay?: string
  /** Changes the source before it is compiled, such as to add a generated file. */
  edit?: (sources: Sources) => void
  /** False leaves the bytecode as DeviceScript compiled it, to measure or check the optimiser. */
  optimised?: boolean
}

/** Compiles the console for a board, or takes it from the cache if nothing has changed. */
export async function buildProgram({
  board,
  games = readManifest().games,
  overlay,
  edit,
  optimised = true,
}: BuildOptions): Promise<Program> {
  checkHeap(board)
  const sources = readSources(board, games, overlay)
  sources.set(ENTRY_FILE, { text: entrySource(board, games, sources.has(PLUG_IN_FILE)) })
  sources.set(WIRING_FILE, { text: wiringSource(board) })
  edit?.(sources)

  const buildTools = join(PACKAGE_ROOT, "tools/build")
  const inputs = [
    TOOLCHAIN_VERSION,
    board.module,
    String(optimised),
    JSON.stringify([...sources]),
    ...sourceFiles(buildTools).map((file) => readFileSync(join(buildTools, file))),
  ]
  const bytes = await cached("programs", inputs, async () =>
    serialize(await build(board, games, sources, optimised)),
  )
  const program: Program = { ...deserialize(bytes), board }
  checkLimits(program)
  // Throws if the image lacks a variable that hosts use.
  hostSlots(program.symbols.globals)
  return program
}

async function build(
  board: Board,
  games: string[],
  sources: Sources,
  optimised: boolean,
): Promise<Omit<Program, "board">> {
  const infos = await readAbout(sources, games)
  sources.set(CATALOGUE_FILE, { text: catalogueSource(infos) })
  const bytecode = compile(ENTRY_FILE, await deviceSources(sources, infos))
  const { image, symbols } = optimised ? optimise(bytecode) : bytecode
  return {
    image,
    symbols,
    states: resolveStates(infos, symbols.globals, sources),
    games: infos,
    firmware: firmwareInfo(board),
    firmwareConfig: firmwareConfig(board),
  }
}

/** What the compiler gets: the files in use, in the syntax that it takes, with data files as their results. */
export async function deviceSources(
  written: Sources,
  games: GameInfo[],
  entry = ENTRY_FILE,
): Promise<Sources> {
  const sources = new Map(written)
  for (const file of written.keys()) {
    if (file.endsWith(".ts") && isGameCode(sources, file) && !isData(file)) splitAssets(sources, file)
  }
  for (const game of games) completeGame(sources, game)
  const linked = link(entry, sources)
  const code = [...linked.sources].map(([file, source]) => [file, lower(file, source)] as const)
  return new Map([...code, ...(await packData(sources, linked.dataImports))])
}

/** What the manifest's games say about themselves, without the wait for a compile. */
export function describeGames(board: Board): Promise<GameInfo[]> {
  const { games } = readManifest()
  return readAbout(readSources(board, games), games)
}

function firmwareConfig(board: Board): Uint8Array {
  const compiler = loadCompiler()
  const { archId, devName, productId, pins } = compiler.resolveBuildConfig({}).boards[board.module]
  return compiler.serializeDcfg(compiler.jsonToDcfg({ archId, devName, productId: Number(productId), pins }))
}
