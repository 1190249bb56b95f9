// Measures the scenes that the command line chose.
import { Crash } from "../../sim/errors/crash"
import type { Program } from "../../sim/program/program"
import { measureScene, type Result } from "./measure"
import { measureMenus, type MenuFigures } from "./menus"
import { profileScene } from "./profile"
import { lengthsUpTo, type Scene, sceneLabel, type Selection, selectScenes, ticksOf } from "./scenes"
import { readStretches, recordStretches, type Stretches } from "./stretch-file"
import { ratiosOf } from "./styles"
import { searchRun } from "./worst-stretch"

export interface BenchOptions extends Selection {
  ticks?: number
  profile?: boolean
  /** Searches every whole run, whatever is recorded, and records what it finds. */
  search?: boolean
}

export interface Bench {
  results: Result[]
  /** A message for each scene that did not play to its end. The others are still measured. */
  crashes: string[]
}

/** `notify` is told of each search, as it can take a while. */
export async function runBench(options: BenchOptions, notify: (line: string) => void): Promise<Bench> {
  const lengths = lengthsUpTo(options.ticks)
  const recorded = readStretches()
  const found: Stretches = {}
  const menus = new Map<Program, MenuFigures>()

  async function measure(scene: Scene): Promise<Result | undefined> {
    if (!menus.has(scene.shipped)) menus.set(scene.shipped, await measureMenus(scene.shipped))
    const result = await measureScene(scene, lengths, menus.get(scene.shipped)!)
    if (result && options.profile) result.profile = await profileScene(scene, ticksOf(scene, lengths))
    return result
  }

  async function measureStretch(scene: Scene): Promise<Result | undefined> {
    const key = `${scene.id.board} ${scene.id.game} ${scene.id.mode}`
    const stretch = options.search ? undefined : recorded[key]
    const result = stretch && (await measure({ ...scene, stretch }))
    if (result) return result
    notify(`Playing a whole run of ${key}${stretch ? ", which has changed since bench --search" : ""}`)
    found[key] = await searchRun(scene.program(1))
    const searched = await measure({ ...scene, stretch: found[key] })
    if (!searched)
      throw new Crash("its run went another way with frames skipped; a bot must not read what draw sets")
    return searched
  }

  const results: Result[] = []
  const crashes: string[] = []
  for await (const scene of selectScenes({ ...options, wholeRuns: options.ticks === undefined })) {
    try {
      results.push((await (scene.id.kind === "worst-stretch" ? measureStretch(scene) : measure(scene)))!)
    } catch (error) {
      if (!(error instanceof Crash)) throw error
      crashes.push(`${sceneLabel(scene.id)}: ${error.message}`)
    }
  }
  if (options.search) recordStretches(found)
  return { results: results.map((result) => ({ ...result, ...ratiosOf(result, results) })), crashes }
}
