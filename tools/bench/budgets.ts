// Checks the benchmark's figures against the budgets in devs.json.
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import type { Budgets } from "../budgets"
import type { Manifest } from "../manifest"
import type { Result } from "./measure"
import type { Pace } from "./pacing"
import { isOrdinary, type Kind, type SceneId, sceneLabel } from "./scenes"

/** A run may end a tick or two behind, with the catching up still to come. */
const SPEED_TOLERANCE = 0.2

export interface Verdict {
  target: string
  /** Its key in the budgets of devs.json, if it has one. */
  key?: keyof Budgets
  unit: string
  limit: number
  isMinimum: boolean
  /** The worst figure, or null if it could not be measured. */
  reached: number | null
  where: string
  met: boolean
  /** The figure that `shortfalls` in devs.json accepts in place of `limit`, if it does. */
  accepted?: number
  /** Whether it is met, or within what is accepted. */
  passes: boolean
}

interface Target<Figures> {
  target: string
  unit: string
  /** A key of the budgets in devs.json, or a limit that no manifest sets. */
  budget: keyof Budgets | number
  isMinimum?: boolean
  /** The scenes that it is for, if not all. */
  appliesTo?(scene: SceneId & Figures): boolean
  figure(figures: Figures): number | null
  where?(figures: Figures): string
}

export type Limits = Pick<Manifest, "budgets" | "shortfalls">

type Filter = (scene: SceneId) => boolean

const ofKind =
  (kind: Kind): Filter =>
  (scene) =>
    scene.kind === kind

/** The scene whose label ends like this. */
const labelled =
  (ending: string): Filter =>
  (scene) =>
    sceneLabel(scene).endsWith(ending)

/** It misses two budgets, and so has keys of its own: a shortfall for it must not cover the games too. */
const isNaturalBoss = labelled(" natural-shooter classic: boss")
const isNotNaturalBoss: Filter = (scene) => !isNaturalBoss(scene)

/** Ticks start on whole milliseconds, so a run that shows every one of them is 60 only to a tenth. */
const frameRate = (target: string, budget: keyof Budgets, appliesTo: Filter): Target<Pace> => ({
  target,
  unit: "frames/s",
  budget,
  isMinimum: true,
  appliesTo,
  figure: ({ framesPerSecond }) => Math.round(10 * framesPerSecond) / 10,
})

const gap = (target: string, budget: keyof Budgets, appliesTo: Filter): Target<Pace> => ({
  target,
  unit: "ms",
  budget,
  appliesTo,
  figure: ({ longestGapMs }) => longestGapMs,
})

const PACE_TARGETS: Target<Pace>[] = [
  frameRate("Ordinary play", "framesPerSecond", ofKind("play")),
  frameRate("Ordinary play for two", "twoPlayerFramesPerSecond", ofKind("two-players")),
  gap("Ordinary play, longest gap", "longestGapMs", isOrdinary),
  frameRate("Worst ten seconds of a run", "worstStretchFramesPerSecond", ofKind("worst-stretch")),
  frameRate("Worst cases", "worstCaseFramesPerSecond", ofKind("worst-case")),
  gap("Worst cases, longest gap", "worstCaseGapMs", ofKind("worst-case")),
  frameRate("8 moving sprites", "fewSpritesFramesPerSecond", ofKind("few-sprites")),
  frameRate("24 moving sprites, or scrolling", "fullScreenFramesPerSecond", ofKind("full-screen")),
  frameRate(
    "Conveyor with 16 packages",
    "fullConveyorFramesPerSecond",
    labelled("pico-tft conveyor extreme: full load of packages"),
  ),
  frameRate(
    "Natural shooter's waves",
    "naturalWavesFramesPerSecond",
    labelled(" natural-shooter classic: waves"),
  ),
  frameRate("Pooled shooter's boss", "pooledBossFramesPerSecond", labelled(" pooled-shooter classic: boss")),
  {
    target: "Game speed",
    unit: "ticks/s",
    budget: TICKS_PER_SECOND - SPEED_TOLERANCE,
    isMinimum: true,
    appliesTo: isNotNaturalBoss,
    figure: ({ ticksPerSecond }) => ticksPerSecond,
  },
  {
    target: "Game speed at the natural shooter's boss",
    unit: "ticks/s",
    budget: "naturalBossTicksPerSecond",
    isMinimum: true,
    appliesTo: isNaturalBoss,
    figure: ({ ticksPerSecond }) => ticksPerSecond,
  },
]

const TARGETS: Target<Result>[] = [
  ...PACE_TARGETS,
  {
    target: "Methods and callbacks against a flat loop",
    unit: "times",
    budget: "methodsToFlatRatio",
    appliesTo: (result) => result.tickRatio !== undefined,
    figure: (result) => result.tickRatio!,
  },
  {
    target: "Press to pixels, median",
    unit: "ms",
    budget: "pressToPixelsMedianMs",
    appliesTo: isOrdinary,
    figure: (result) => result.pressToPixelsMedianMs,
  },
  {
    target: "Press to pixels, worst",
    unit: "ms",
    budget: "pressToPixelsMs",
    appliesTo: isOrdinary,
    figure: (result) => result.pressToPixelsMs,
  },
  {
    target: "Change of screen",
    unit: "ms",
    budget: "screenChangeMs",
    figure: (result) => result.screenChangeMs,
    where: (result) => `${result.board}, to ${result.screenChangeTo}`,
  },
  {
    target: "Live heap",
    unit: "bytes",
    budget: "heapBytes",
    appliesTo: isNotNaturalBoss,
    figure: (result) => Math.max(result.heapBytes, result.demoHeapBytes),
    where: (result) =>
      result.demoHeapBytes > result.heapBytes ? `${result.board}, demo` : sceneLabel(result),
  },
  {
    target: "Live heap at the natural shooter's boss",
    unit: "bytes",
    budget: "naturalBossHeapBytes",
    appliesTo: isNaturalBoss,
    figure: (result) => result.heapBytes,
  },
  { target: "Heap growth", unit: "bytes", budget: 0, figure: (result) => result.heapGrowthBytes },
  {
    target: "Code",
    unit: "bytes",
    budget: "codeBytes",
    figure: (result) => result.codeBytes,
    where: (result) => result.board,
  },
]

export const judge = (results: Result[], limits: Limits): Verdict[] => judgeBy(TARGETS, results, limits)

/** Only the targets for frame rates, gaps and game speed. */
export const judgePace = (results: (SceneId & Pace)[], limits: Limits): Verdict[] =>
  judgeBy(PACE_TARGETS, results, limits)

/** Each target against the scene that does worst by it. One that could not be measured is not met. */
function judgeBy<Figures extends SceneId>(
  targets: Target<NoInfer<Figures>>[],
  results: Figures[],
  { budgets, shortfalls }: Limits,
): Verdict[] {
  return targets.flatMap(
    ({ target, unit, budget, isMinimum = false, appliesTo, figure, where = sceneLabel }) => {
      const scenes = results.filter((result) => appliesTo?.(result) ?? true)
      if (scenes.length === 0) return []
      const key = typeof budget === "number" ? undefined : budget
      const [limit, accepted] = typeof budget === "number" ? [budget] : [budgets[budget], shortfalls[budget]]
      const excess = (result: Figures, over = limit): number => {
        const value = figure(result)
        if (value === null || Number.isNaN(value)) return Infinity
        return isMinimum ? over - value : value - over
      }
      const worst = scenes.reduce((a, b) => (excess(b) > excess(a) ? b : a))
      const met = excess(worst) <= 0
      const passes = met || excess(worst, accepted) <= 0
      return {
        target,
        key,
        unit,
        limit,
        isMinimum,
        reached: figure(worst),
        where: where(worst),
        met,
        accepted,
        passes,
      }
    },
  )
}
