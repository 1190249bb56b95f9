// The benchmark's figures as Markdown.
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { judge, type Limits, type Verdict } from "./budgets"
import { kilobytes, table, tenths } from "./markdown"
import type { Result } from "./measure"
import type { Profile } from "./profile"
import { sceneLabel } from "./scenes"
import { MAX_RUN_MINUTES, MAX_RUN_TICKS } from "./worst-stretch"

const MAX_DECIMALS = 12

/** With the fewest decimals that `suffice`, but at least one unless it counts bytes. */
function amount(value: number, unit: string, suffice: (rounded: number) => boolean): string {
  let decimals = { bytes: 0, times: 2 }[unit] ?? 1
  while (decimals < MAX_DECIMALS && !suffice(Number(value.toFixed(decimals)))) decimals++
  return value.toFixed(decimals)
}

/** A figure that misses a limit is never rounded so far that it seems to meet it, nor the reverse. */
function reachedAmount({ reached, unit, limit, accepted = limit, isMinimum }: Verdict): string {
  if (reached === null) return "no answer"
  const meets = (value: number, bound: number): boolean => (isMinimum ? value >= bound : value <= bound)
  return amount(reached, unit, (rounded) =>
    [limit, accepted].every((bound) => meets(rounded, bound) === meets(reached, bound)),
  )
}

function budgetOf({ isMinimum, limit, unit, accepted }: Verdict): string {
  const exact = amount(limit, unit, (rounded) => rounded === limit)
  return `${isMinimum ? "≥" : "≤"} ${exact} ${unit}${accepted === undefined ? "" : ` (${accepted} accepted)`}`
}

const reachedBy = (verdict: Verdict): string =>
  reachedAmount(verdict) + (verdict.reached === null ? "" : ` ${verdict.unit}`)

export function describeBreach(verdict: Verdict): string {
  return `${verdict.target}: ${reachedBy(verdict)} in ${verdict.where}, where the budget is ${budgetOf(verdict)}`
}

export function report(results: Result[], limits: Limits): string {
  const boards = [...new Set(results.map((result) => result.board))]
  const byBoard = boards.map((board) => results.filter((result) => result.board === board))
  return [
    ...byBoard.flatMap((scenes) => [
      `### ${scenes[0].board}, ${scenes[0].basis}`,
      sceneTable(scenes),
      [menuLine(scenes[0]), ...scenes.flatMap(ratioLine)].join(" "),
    ]),
    ...stretchSection(results.filter(({ kind }) => kind === "worst-stretch")),
    "### Code in KB",
    codeTable(byBoard.map(([first]) => first)),
    ...results.flatMap((result) => (result.profile ? profileSection(result, result.profile) : [])),
    "### Budgets, estimated",
    ...(byBoard.length > 1 ? [boardTable(byBoard, limits)] : []),
    budgetTable(judge(results, limits)),
  ].join("\n\n")
}

const SCENE_COLUMNS: Record<string, (result: Result) => string> = {
  Scene: ({ game, mode, scene, kind }) =>
    `${game} ${mode}: ${scene}${kind === "worst-case" ? " (worst case)" : ""}`,
  "Frames/s": (result) => tenths(result.framesPerSecond),
  "Gap ms": (result) => tenths(result.longestGapMs),
  "Ticks/s": (result) => tenths(result.ticksPerSecond),
  Press: ({ pressToPixelsMedianMs: median, pressToPixelsMs: worst }) =>
    median === null || worst === null ? "" : `${tenths(median)} / ${tenths(worst)}`,
  p50: (result) => tenths(result.p50Ms),
  p99: (result) => tenths(result.p99Ms),
  Max: (result) => tenths(result.maxMs),
  Stock: ({ stockP50Ms }) => (stockP50Ms === null ? "" : tenths(stockP50Ms)),
  Rules: (result) => tenths(result.rulesMaxMs),
  "Heap KB": (result) => kilobytes(result.heapBytes),
}

const menuLine = ({ demoHeapBytes }: Result): string => `The demo's heap is ${kilobytes(demoHeapBytes)} KB.`

const ratioLine = ({ tickRatio, rulesRatio }: Result): string[] =>
  tickRatio && rulesRatio
    ? [
        `With methods and array callbacks a tick is ${tickRatio.toFixed(2)} times a flat loop's work, and the rules alone ${rulesRatio.toFixed(2)}.`,
      ]
    : []

/** As minutes and seconds. */
function clock(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
}

/** A row for each mode, and a column for each board. */
function stretchSection(results: Result[]): string[] {
  if (results.length === 0) return []
  const modeOf = ({ game, mode }: Result): string => `${game} ${mode}`
  const boards = [...new Set(results.map(({ board }) => board))]
  const rows = [...new Set(results.map(modeOf))].map((mode) => {
    const own = results.filter((result) => modeOf(result) === mode)
    const cell = (result?: Result): string =>
      result ? `${tenths(result.framesPerSecond)} at ${clock(result.startTick!)}` : ""
    const length = own[0].runTicks === MAX_RUN_TICKS ? `over ${MAX_RUN_MINUTES}:00` : clock(own[0].runTicks!)
    return [mode, length, ...boards.map((name) => cell(own.find(({ board }) => board === name)))]
  })
  return [
    "### Frames a second in the worst ten seconds of a whole run, estimated",
    table(["Mode", "The bot's run", ...boards], rows, 1),
  ]
}

function sceneTable(results: Result[]): string {
  const rows = results.map((result) => Object.values(SCENE_COLUMNS).map((cell) => cell(result)))
  return table(Object.keys(SCENE_COLUMNS), rows, 1)
}

function codeTable(boards: Result[]): string {
  const folders = [...new Set(boards.flatMap((board) => Object.keys(board.codeByFolder)))].sort()
  const rows = folders.map((folder) => [
    folder,
    ...boards.map((board) => kilobytes(board.codeByFolder[folder] ?? 0)),
  ])
  const total = ["all, with the image's header", ...boards.map((board) => kilobytes(board.codeBytes))]
  return table(["Folder", ...boards.map(({ board }) => board)], [...rows, total], 1)
}

/** Each target's worst figure on each board, with a miss in bold. docs/performance.md leads with this. */
function boardTable(byBoard: Result[][], limits: Limits): string {
  const columns = byBoard.map((scenes) => judge(scenes, limits))
  const cell = (verdict?: Verdict): string =>
    !verdict ? "" : verdict.met ? reachedAmount(verdict) : `**${reachedAmount(verdict)}**`
  const rows = judge(byBoard.flat(), limits).map((verdict) => [
    verdict.target,
    verdict.key ? `\`${verdict.key}\`` : "",
    budgetOf(verdict),
    ...columns.map((verdicts) => cell(verdicts.find(({ target }) => target === verdict.target))),
  ])
  return table(["Target", "In devs.json", "Budget", ...byBoard.map(([{ board }]) => board)], rows, 2)
}

export function budgetTable(verdicts: Verdict[]): string {
  const rows = verdicts.map((verdict) => {
    return [verdict.target, verdict.where, budgetOf(verdict), reachedBy(verdict), verdict.met ? "yes" : "NO"]
  })
  return table(["Target", "Worst in", "Budget", "Reached", "Met"], rows, 2)
}

function profileSection(result: Result, { phaseMs, worstPhaseMs, windows, functions }: Profile): string[] {
  const cells = (times: Record<string, number>): string[] => Object.values(times).map((ms) => ms.toFixed(2))
  const phases = [
    [`mean, with ${tenths(windows)} windows`, ...cells(phaseMs)],
    ["slowest", ...cells(worstPhaseMs)],
  ]
  const slowest = functions.map(({ name, file, ms }) => [name, file, ms.toFixed(2)])
  return [
    `### Profile of ${sceneLabel(result)}`,
    table(["Frame, in ms", ...Object.keys(phaseMs)], phases, 1),
    table(["Function", "File", "ms a frame"], slowest, 2),
  ]
}
