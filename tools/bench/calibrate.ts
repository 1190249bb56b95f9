// `npm run calibrate`: plays the benchmark on the emulated Pico too, holds that to the budgets, checks the cost
// meter against it, and fits new weights.
import { Command } from "commander"
import { UserError } from "../../sim/errors/user-error"
import { COUNTERS, WEIGHTS } from "../../sim/vm/meter"
import { wholeNumber } from "../cli/options"
import { readManifest } from "../manifest"
import { judgePace, type Limits } from "./budgets"
import { type Both, emulateBench, type Row } from "./emulate"
import { estimate, fitWeights, type Weights } from "./fit"
import { percent, table, tenths } from "./markdown"
import { budgetTable, describeBreach } from "./report"
import { lengthsUpTo, type Selection } from "./scenes"
import { percentile, sum } from "./statistics"

const TOLERANCE = 0.15

/** Misses that only the emulated Pico shows. They are not in devs.json, where `bench` would accept them too. */
const EMULATED_SHORTFALLS: Limits["shortfalls"] = {
  worstCaseFramesPerSecond: 24.1,
  worstCaseGapMs: 70.4,
}

const errorOf = ({ estimated, emulated }: Both<number>): number => estimated / emulated - 1

const timeAt = ({ timesMs }: Row, rank: number): Both<number> => ({
  estimated: percentile(timesMs.estimated, rank),
  emulated: percentile(timesMs.emulated, rank),
})

const paceBy = ({ pace }: Row, figure: "framesPerSecond" | "longestGapMs"): Both<number> | undefined =>
  pace && { estimated: pace.estimated[figure], emulated: pace.emulated[figure] }

const workBy = ({ samples }: Row, weights: Weights): Both<number> => ({
  estimated: sum(samples.map(({ counts }) => estimate(counts, weights))),
  emulated: sum(samples.map(({ micros }) => micros)),
})

/** The figures that have to agree. The longest frame and gap need not: each is one event. */
const checked = (row: Row): Both<number>[] =>
  [paceBy(row, "framesPerSecond") ?? [], timeAt(row, 50), timeAt(row, 99), workBy(row, WEIGHTS)].flat()

const signed = (error: number): string => `${Math.round(100 * error) > 0 ? "+" : ""}${percent(error)}`

const pair = (both?: Both<number>): string =>
  both ? `${tenths(both.estimated)} / ${tenths(both.emulated)}` : ""

const COLUMNS: Record<string, (row: Row) => string> = {
  "Estimated / emulated": (row) => row.label,
  "Frames/s": (row) => pair(paceBy(row, "framesPerSecond")),
  "Gap ms": (row) => pair(paceBy(row, "longestGapMs")),
  "p50 ms": (row) => pair(timeAt(row, 50)),
  "p99 ms": (row) => pair(timeAt(row, 99)),
  "Max ms": (row) => pair(timeAt(row, 100)),
  "Same work": (row) => signed(errorOf(workBy(row, WEIGHTS))),
}

const cellsOf = (row: Row): string[] => Object.values(COLUMNS).map((cell) => cell(row))

function fitTables(rows: Row[]): string[] {
  const samples = rows.flatMap((row) => row.samples)
  const fitted = fitWeights(samples, WEIGHTS)
  const cells = rows.map((row) => [...cellsOf(row), signed(errorOf(workBy(row, fitted)))])
  const weights = COUNTERS.map((counter) => [counter, `${WEIGHTS[counter]}`, `${fitted[counter]}`])
  return [
    table([...Object.keys(COLUMNS), "Refitted"], cells, 1),
    table(["Counter", "µs now", "µs refitted"], weights, 1),
  ]
}

async function calibrate(options: Selection & { ticks?: number }): Promise<void> {
  const rows: Row[] = []
  for await (const row of emulateBench(options, lengthsUpTo(options.ticks))) {
    console.error(cellsOf(row).join(" | "))
    rows.push(row)
  }
  const emulated = rows.flatMap(({ scene, pace }) => (scene && pace ? { ...scene, ...pace.emulated } : []))
  const { budgets, shortfalls } = readManifest()
  const verdicts = judgePace(emulated, { budgets, shortfalls: { ...shortfalls, ...EMULATED_SHORTFALLS } })
  console.log([...fitTables(rows), "### Budgets, emulated", budgetTable(verdicts)].join("\n\n"))

  const off = rows.filter((row) => !checked(row).every((both) => Math.abs(errorOf(both)) <= TOLERANCE))
  const faults = [
    ...off.map(({ label }) => `the meter is more than ${percent(TOLERANCE)} out on ${label}`),
    ...verdicts.filter(({ passes }) => !passes).map(describeBreach),
  ]
  if (faults.length > 0) throw new UserError(`failed\n  ${faults.join("\n  ")}`)
}

try {
  await new Command("calibrate")
    .option("--game <game>", "only this game")
    .option("--board <board>", "only this board")
    .option("--scene <text>", "only the scenes with this in their label, without the menus or the stock way")
    .option("--ticks <count>", "play no scene for longer than this", wholeNumber(2))
    .action(calibrate)
    .parseAsync()
} catch (error) {
  if (!(error instanceof UserError)) throw error
  console.error(`calibrate: ${error.message}`)
  process.exitCode = 1
}
