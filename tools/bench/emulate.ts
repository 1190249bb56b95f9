// The benchmark's scenes, played in the simulator and on the emulated Pico side by side.
import type { Frame } from "../../sim/pictures/frame"
import { screenName } from "../../sim/program/inspect"
import { type PicoFiles, readPicoFiles } from "../pico/firmware"
import type { Twins } from "../pico/twins"
import { compare, type Comparison } from "./compare"
import type { Sample } from "./fit"
import { type Pace, paceOf } from "./pacing"
import {
  type Lengths,
  type Scene,
  type SceneId,
  sceneLabel,
  type Selection,
  picoBenchBoards,
  selectScenes,
  ticksOf,
} from "./scenes"
import { tourConsole } from "./tour"

const STOCK_TICKS = 20
const MAX_CATCH_UP_TICKS = 10
const TOUR_PLAY_TICKS = 30

export type Both<T> = Record<"estimated" | "emulated", T>

export interface Row {
  label: string
  /** For each frame that the row is about. */
  timesMs: Both<number[]>
  samples: Sample[]
  /** These two only for a scene. */
  scene?: SceneId
  pace?: Both<Pace>
}

const both = <T>(of: (machine: keyof Both<T>) => T): Both<T> => ({
  estimated: of("estimated"),
  emulated: of("emulated"),
})

/** Like `playFrames`, it plays on while the Pico is catching up. */
const play = (ticks: number) =>
  function* ({ simulated, emulated }: Twins): Generator<number> {
    const goesOn = (tick: number): boolean => tick < ticks + (emulated.device.late ? MAX_CATCH_UP_TICKS : 0)
    for (let tick = 0; goesOn(tick) && screenName(simulated) === "play"; tick++) yield 0
  }

function rowOf(
  label: string,
  runs: Comparison[],
  counts: (frame: Frame, changedLevel: boolean) => boolean,
): Row {
  const ticks = runs.flatMap((run) => run.ticks)
  const timesMs = both((machine) =>
    ticks.filter((tick) => counts(tick[machine], tick.changedLevel)).map((tick) => tick[machine].totalMs),
  )
  return { label, timesMs, samples: runs.flatMap((run) => run.samples) }
}

/** The very ticks that the benchmark plays: when a run ends early, the next seed's follows. */
async function sceneRow(files: PicoFiles, scene: Scene, ticks: number): Promise<Row> {
  const runs: Comparison[] = []
  for (let seed = 1, left = ticks; left > 0; seed++) {
    const run = await compare(files, scene.program(seed), play(left))
    run.ticks = run.ticks.filter(({ isPlaying }) => isPlaying)
    if (run.ticks.length === 0) throw new Error(`the run with seed ${seed} ended in its first tick`)
    left -= run.ticks.length
    runs.push(run)
  }
  const pace = both((machine) =>
    paceOf(
      runs.map((run) => run.ticks.map((tick) => ({ frame: tick[machine], changedLevel: tick.changedLevel }))),
    ),
  )
  const row = rowOf(sceneLabel(scene.id), runs, (frame, changedLevel) => frame.complete && !changedLevel)
  return { ...row, scene: scene.id, pace }
}

export async function* emulateBench(selection: Selection, lengths: Lengths): AsyncGenerator<Row> {
  const files = readPicoFiles()
  const done = new Set<string>()
  const isDue = (label: string): boolean => !selection.scene && !done.has(label) && !!done.add(label)
  for await (const scene of selectScenes(selection, picoBenchBoards())) {
    const menus = `${scene.id.board} changes of screen`
    if (isDue(menus)) {
      const tour = await compare(files, scene.shipped, ({ simulated }) =>
        tourConsole(simulated, TOUR_PLAY_TICKS),
      )
      yield rowOf(menus, [tour], (frame) => frame.changedScreen)
    }
    const stock = `${scene.id.board} ${scene.id.game}, stock`
    if (scene.stockProgram && isDue(stock))
      yield rowOf(
        stock,
        [await compare(files, scene.stockProgram(1), play(STOCK_TICKS))],
        (frame) => frame.complete,
      )
    yield await sceneRow(files, scene, ticksOf(scene, lengths))
  }
}
