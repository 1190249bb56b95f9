import { TICKS_PER_SECOND } from "../../src/engine/rules"
import type { Manifest } from "../manifest"
import type { Result } from "./measure"

/** A run may end a tick or two behind, with the catching up still to come. */
const SPEED_TOLERANCE = 0.2

export interface Verdict {
  target: string
  unit: string
  limit: number
  isMinimum: boolean
  /** The worst figure, or null if it could not be measured. */
  reached: number | null
  where: string
  met: boolean
}

interface Target extends Pick<Verdict, "target" | "unit" | "limit"> {
  isMinimum?: boolean
  ordinaryOnly?: boolean
  figure(result: Result): number | null
  where?(result: Result): string
}

function targets(budgets: Manifest["budgets"]): Target[] {
  return [
    {
      target: "Ordinary play, 99th percentile",
      unit: "ms",
      limit: budgets.frameP99Ms,
      ordinaryOnly: true,
      figure: (result) => result.p99Ms,
    },
    { target: "Worst frame", unit: "ms", limit: budgets.worstFrameMs, figure: (result) => result.maxMs },
    {
      target: "Game speed",
      unit: "ticks/s",
      limit: TICKS_PER_SECOND - SPEED_TOLERANCE,
      isMinimum: true,
      figure: (result) => result.ticksPerSecond,
    },
    {
      target: "Median frame against stock",
      unit: "times",
      limit: budgets.speedUpOverStock,
      isMinimum: true,
      figure: (result) => result.speedUp,
    },
    {
      target: "Rules, worst tick",
      unit: "ms",
      limit: budgets.rulesMs,
      figure: (result) => result.rulesMaxMs,
    },
    {
      target: "Press to pixels",
      unit: "ms",
      limit: budgets.pressToPixelsMs,
      ordinaryOnly: true,
      figure: (result) => result.pressToPixelsMs,
    },
    {
      target: "Change of screen",
      unit: "ms",
      limit: budgets.screenChangeMs,
      figure: (result) => result.screenChangeMs,
      where: (result) => `${result.board}, to ${result.screenChangeTo}`,
    },
    { target: "Live heap", unit: "bytes", limit: budgets.heapBytes, figure: (result) => result.heapBytes },
    { target: "Heap growth", unit: "bytes", limit: 0, figure: (result) => result.heapGrowthBytes },
    {
      target: "Code",
      unit: "bytes",
      limit: budgets.codeBytes,
      figure: (result) => result.codeBytes,
      where: (result) => result.board,
    },
  ]
}

export const sceneLabel = ({
  board,
  game,
  mode,
  scene,
}: Pick<Result, "board" | "game" | "mode" | "scene">): string => `${board} ${game} ${mode}: ${scene}`

/** Each target against the scene that does worst by it. One that could not be measured is not met. */
export function judge(results: Result[], budgets: Manifest["budgets"]): Verdict[] {
  return targets(budgets).map(({ target, unit, limit, isMinimum = false, ordinaryOnly, figure, where }) => {
    const excess = (result: Result): number => {
      const value = figure(result)
      if (value === null || Number.isNaN(value)) return Infinity
      return isMinimum ? limit - value : value - limit
    }
    const worst = results
      .filter((result) => !(ordinaryOnly && result.worstCase))
      .reduce((a, b) => (excess(b) > excess(a) ? b : a))
    const place = (where ?? sceneLabel)(worst)
    return { target, unit, limit, isMinimum, reached: figure(worst), where: place, met: excess(worst) <= 0 }
  })
}
