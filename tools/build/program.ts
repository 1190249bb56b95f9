// The build, from a board and its games to a `Program`, through a cache.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { deserialize, serialize } from "node:v8"
import type { Board } from "../../sim/handheld/board"
import { HOST_TABLE, hostSlots } from "../../sim/program/host-table"
import type { GameInfo, Program } from "../../sim/program/program"
import { cached } from "../cache"
import { readManifest } from "../manifest"
import { PACKAGE_ROOT } from "../paths"
import {
  CATALOGUE_FILE,
  catalogueSource,
  ENTRY_FILE,
  entrySource,
  PLUG_IN_FILE,
  WIRING_FILE,
} from "./board/entry"
import { checkHeap, firmwareInfo } from "./board/firmware"
import { wiringSource } from "./board/wiring"
import { readSources, type Sources, sourceFiles } from "./read/sources"
import { loadCompiler, TOOLCHAIN_VERSION } from "./toolchain/upstream"
import { checkLimits, imageLimitOf } from "./verify/size"
import { resolveStates } from "./verify/state"

const TIGHT_NOTE = "the games were built for size, to fit the board, so they run a little slower"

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

  const built = await remembered("programs", sources, [board.module, String(optimised)], () =>
    build(board, games, sources, optimised),
  )
  const { notes, ...rest } = built
  tell(notes)
  const program: Program = { ...rest, board }
  checkLimits(program)
  // Throws if the image lacks a variable that hosts use.
  hostSlots(program.symbols.globals)
  return program
}

/** A command that builds for several boards says each thing once. */
const told = new Set<string>()

function tell(notes: string[]): void {
  for (const note of notes) if (!told.has(note)) console.warn(`note: ${note}`)
  for (const note of notes) told.add(note)
}

async function remembered<T>(
  kind: string,
  sources: Sources,
  settings: string[],
  make: () => Promise<T>,
): Promise<T> {
  const buildTools = join(PACKAGE_ROOT, "tools/build")
  const tools = sourceFiles(buildTools).map((file) => readFileSync(join(buildTools, file)))
  const inputs = [TOOLCHAIN_VERSION, ...settings, JSON.stringify([[...sources], HOST_TABLE]), ...tools]
  return deserialize(await cached(kind, inputs, async () => serialize(await make())))
}

// The stages are imported only when the cache misses, as TypeScript takes a while to load.

async function build(
  board: Board,
  games: string[],
  sources: Sources,
  optimised: boolean,
): Promise<Omit<Program, "board"> & { notes: string[] }> {
  const { readAbout } = await import("./game/about")
  const { compileSources } = await import("./pipeline")
  const { optimise } = await import("./optimise/optimise")
  const infos = await readAbout(sources, games)
  sources.set(CATALOGUE_FILE, { text: catalogueSource(infos) })
  const compiled = await compileSources(sources, ENTRY_FILE, infos)
  const quickest = optimised ? optimise(compiled) : compiled
  const isTight = optimised && quickest.image.length > imageLimitOf(board)
  const { image, symbols } = isTight ? optimise(compiled, true) : quickest
  return {
    image,
    symbols,
    states: resolveStates(infos, symbols.globals, sources, compiled.roles),
    games: infos,
    poolBytes: compiled.poolBytes,
    notes: isTight ? [...compiled.notes, TIGHT_NOTE] : compiled.notes,
    firmware: firmwareInfo(board),
    firmwareConfig: firmwareConfig(board),
  }
}

/** What the manifest's games say about themselves, without the wait for a compile. */
export function describeGames(board: Board): Promise<GameInfo[]> {
  const { games } = readManifest()
  const sources = readSources(board, games)
  return remembered("about", sources, games, async () =>
    (await import("./game/about")).readAbout(sources, games),
  )
}

function firmwareConfig(board: Board): Uint8Array {
  const compiler = loadCompiler()
  const { archId, devName, productId, pins } = compiler.resolveBuildConfig({}).boards[board.module]
  return compiler.serializeDcfg(compiler.jsonToDcfg({ archId, devName, productId: Number(productId), pins }))
}
