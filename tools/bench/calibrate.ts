// `npm run calibrate`: checks the cost meter against the emulated Pico, and fits new weights for it.
import { parseArgs } from "node:util"
import { screenName } from "../../sim/inspect"
import { UserError } from "../../sim/user-error"
import { COUNTERS, WEIGHTS } from "../../sim/vm/meter"
import { type PicoFiles, readPicoFiles } from "../pico/firmware"
import type { Twins } from "../pico/twins"
import { compare, type Comparison } from "./compare"
import { estimate, fitWeights, type Sample, type Weights } from "./fit"
import { percent, table, tenths } from "./markdown"
import { LENGTHS, type Scene, sceneLabel, type Selection, selectScenes, ticksOf } from "./scenes"
import { percentile, sum } from "./statistics"
import { tourConsole } from "./tour"

const TOLERANCE = 0.15
const STOCK_TICKS = 8
const TOUR_PLAY_TICKS = 30

interface Row {
  label: string
  /** Estimated and emulated, for each frame that the row is about. */
  times: [number[], number[]]
  samples: Sample[]
}

const play = (ticks: number) =>
  function* ({ simulated }: Twins): Generator<number> {
    for (let tick = 0; tick < ticks && screenName(simulated) === "play"; tick++) yield 0
  }

/** The very ticks that the benchmark plays: when a run ends early, the next seed's follows. */
async function compareScene(files: PicoFiles, scene: Scene): Promise<Comparison> {
  const whole: Comparison = { frames: [], samples: [] }
  const ticks = ticksOf(scene, LENGTHS)
  for (let seed = 1; whole.frames.length < ticks; seed++) {
    const { frames, samples } = await compare(files, scene.program(seed), play(ticks - whole.frames.length))
    whole.frames.push(...frames)
    whole.samples.push(...samples)
  }
  return whole
}

function rowOf(label: string, { frames, samples }: Comparison, changedScreen: boolean): Row {
  const pairs = frames.filter(({ estimated }) => estimated.changedScreen === changedScreen)
  const times: Row["times"] = [
    pairs.map(({ estimated }) => estimated.totalMs),
    pairs.map(({ emulated }) => emulated.totalMs),
  ]
  return { label, times, samples }
}

async function measure(selection: Selection): Promise<Row[]> {
  const files = readPicoFiles()
  const rows: Row[] = []
  const isNew = (label: string): boolean => !rows.some((row) => row.label === label)
  for await (const scene of selectScenes(selection)) {
    const menus = `${scene.id.board} changes of screen`
    if (isNew(menus)) {
      const tour = ({ simulated }: Twins): Iterable<number> => tourConsole(simulated, TOUR_PLAY_TICKS)
      rows.push(rowOf(menus, await compare(files, scene.shipped, tour), true))
    }
    const stock = `${scene.id.board} ${scene.id.game}, stock`
    if (isNew(stock))
      rows.push(rowOf(stock, await compare(files, scene.stockProgram(1), play(STOCK_TICKS)), true))
    const label = sceneLabel(scene.id)
    const row = rowOf(label, await compareScene(files, scene), false)
    console.error(`${label}: off by ${errorsOf(row).map(signed).join(", ")}`)
    rows.push(row)
  }
  return rows
}

const workError = ({ samples }: Row, weights: Weights): number =>
  sum(samples.map(({ counts }) => estimate(counts, weights))) / sum(samples.map(({ micros }) => micros)) - 1

function errorsOf(row: Row): number[] {
  const [estimated, emulated] = row.times
  const errorAt = (rank: number): number => percentile(estimated, rank) / percentile(emulated, rank) - 1
  return [errorAt(50), errorAt(99), workError(row, WEIGHTS)]
}

const signed = (error: number): string => `${Math.round(100 * error) > 0 ? "+" : ""}${percent(error)}`

function printTables(rows: Row[]): void {
  const fitted = fitWeights(
    rows.flatMap((row) => row.samples),
    WEIGHTS,
  )
  const heads = [
    "Estimated / emulated",
    "p50 ms",
    "p99 ms",
    "Max ms",
    "p50 off by",
    "p99",
    "Same work",
    "Refitted",
  ]
  const cells = rows.map((row) => [
    row.label,
    ...[50, 99, 100].map((rank) => row.times.map((times) => tenths(percentile(times, rank))).join(" / ")),
    ...[...errorsOf(row), workError(row, fitted)].map(signed),
  ])
  const weights = COUNTERS.map((counter) => [counter, `${WEIGHTS[counter]}`, `${fitted[counter]}`])
  console.log(`${table(heads, cells, 1)}\n\n${table(["Counter", "µs now", "µs refitted"], weights, 1)}`)
}

try {
  const { values } = parseArgs({ options: { game: { type: "string" }, board: { type: "string" } } })
  const rows = await measure(values)
  printTables(rows)
  const off = rows.filter((row) => !errorsOf(row).every((error) => Math.abs(error) <= TOLERANCE))
  if (off.length > 0) {
    const labels = off.map((row) => row.label).join("\n  ")
    throw new UserError(`the meter is more than ${percent(TOLERANCE)} out on\n  ${labels}`)
  }
} catch (error) {
  const isUsage = (error as NodeJS.ErrnoException).code?.startsWith("ERR_PARSE_ARGS")
  if (!(error instanceof UserError) && !isUsage) throw error
  console.error(`calibrate: ${(error as Error).message}`)
  process.exitCode = 1
}
