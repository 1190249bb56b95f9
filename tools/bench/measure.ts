import { isEsp32 } from "../../sim/firmware/firmware"
import type { Frame } from "../../sim/pictures/frame"
import { Phase } from "../../src/engine/loop/phase"
import { sizesOf } from "../build/verify/size"
import { type Press, type PressFigures, pressFigures, timePress } from "./latency"
import type { MenuFigures } from "./menus"
import { type Pace, paceOf, type TimedTick } from "./pacing"
import { playFrames } from "./play"
import type { Profile } from "./profile"
import { isOrdinary, type Lengths, playScene, type Scene, type SceneId, ticksOf } from "./scenes"
import { largest, mean, percentile } from "./statistics"
import type { Ratios } from "./styles"

/** Primes, so that they do not fall in step with a game's own rhythms. */
const TICKS_PER_PRESS = 61
const TICKS_PER_HEAP_SAMPLE = 53
/** The allocator hands out up to this much with a block, so the same live frames can measure that much more. */
const BLOCK_ROUNDING_BYTES = 8

/** One scene's figures, all estimated for a Pico. docs/performance.md defines each. */
export interface Result extends SceneId, Pace, PressFigures, MenuFigures, Ratios {
  /** An ESP32's own speed is not known, so its firmware's waits are added to a Pico's costs. */
  basis: "estimated" | "modelled from its firmware's source, at a Pico's speed"
  /** These two only for a mode's worst ten seconds. */
  startTick?: number
  runTicks?: number
  meanMs: number
  p50Ms: number
  p99Ms: number
  maxMs: number
  heapBytes: number
  heapGrowthBytes: number
  /** These three are null where the stock way was not played. */
  stockP50Ms: number | null
  stockShowMs: number | null
  speedUp: number | null
  rulesMeanMs: number
  rulesMaxMs: number
  skippedShare: number
  codeBytes: number
  codeByFolder: Record<string, number>
  profile?: Profile
}

/**
 * `menus` are the board's own figures, which each of its scenes carries. Undefined if the scene is a stretch that
 * its run no longer comes to.
 */
export async function measureScene(
  scene: Scene,
  lengths: Lengths,
  menus: MenuFigures,
): Promise<Result | undefined> {
  const { runs, presses, heapSamples, heapBytes } = await sampleScene(scene, ticksOf(scene, lengths))
  if (runs.length === 0) return undefined
  const ticks = runs.flat()
  const frames = ticks.filter(({ changedLevel }) => !changedLevel).map(({ frame }) => frame)
  const drawn = frames.filter(({ complete }) => complete)
  const stock = await stockFrames(scene, lengths.stock)

  const totals = (of: Frame[]): number[] => of.map((frame) => frame.totalMs)
  const phaseTimes = (of: Frame[], phase: Phase): number[] => of.map((frame) => frame.phaseMs[phase])
  const [p50Ms, stockP50Ms] = [drawn, stock].map((of) => percentile(totals(of), 50))
  const ifStock = (figure: number): number | null => (scene.stockProgram ? figure : null)
  let changeMs = 0
  // A change's painting and its sending can be in ticks of their own.
  const screenChangeMs = largest(
    ticks.map(({ frame }, at) => {
      if (!frame.changedScreen || ticks[at - 1]?.frame.complete) changeMs = 0
      return frame.changedScreen ? (changeMs += frame.totalMs) : 0
    }),
  )
  const { codeBytes, codeByFolder } = sizesOf(scene.shipped)
  return {
    ...scene.id,
    basis: isEsp32(scene.shipped.firmware)
      ? "modelled from its firmware's source, at a Pico's speed"
      : "estimated",
    ...paceOf(runs),
    startTick: scene.stretch?.startTick,
    runTicks: scene.stretch?.runTicks,
    meanMs: mean(totals(drawn)),
    p50Ms,
    p99Ms: percentile(totals(drawn), 99),
    maxMs: largest(totals(drawn)),
    heapBytes,
    // Ten seconds in which a crowd gathers cannot be told from a leak.
    heapGrowthBytes: scene.stretch ? 0 : growth(heapSamples),
    stockP50Ms: ifStock(stockP50Ms),
    stockShowMs: ifStock(percentile(phaseTimes(stock, Phase.Send), 50)),
    speedUp: ifStock(stockP50Ms / p50Ms),
    rulesMeanMs: mean(phaseTimes(frames, Phase.Rules)),
    rulesMaxMs: largest(phaseTimes(frames, Phase.Rules)),
    ...pressFigures(presses),
    skippedShare: mean(frames.map((frame) => Number(!frame.complete))),
    ...menus,
    ...(screenChangeMs > menus.screenChangeMs && { screenChangeMs, screenChangeTo: "play" }),
    codeBytes,
    codeByFolder,
  }
}

async function stockFrames({ stockProgram }: Scene, count: number): Promise<Frame[]> {
  const frames: Frame[] = []
  for await (const { frame } of stockProgram ? playFrames(stockProgram, Infinity) : []) {
    if (frame.complete && frames.push(frame) === count) break
  }
  return frames
}

interface Samples {
  runs: TimedTick[][]
  presses: Press[]
  heapSamples: number[]
  heapBytes: number
}

async function sampleScene(scene: Scene, length: number): Promise<Samples> {
  const samples: Samples = { runs: [], presses: [], heapSamples: [], heapBytes: 0 }
  let ticks = 0
  for await (const played of playScene(scene, length)) {
    const { handheld, seed, frame, changedLevel } = played
    ;(samples.runs[seed - 1] ??= []).push({ frame, changedLevel })
    ticks++
    if (ticks % TICKS_PER_HEAP_SAMPLE === 0) {
      // Collecting now would spare a later frame its collection.
      const snapshot = handheld.save()
      samples.heapSamples.push(handheld.measureHeap())
      handheld.restore(snapshot)
    }
    samples.heapBytes = Math.max(samples.heapBytes, handheld.liveHeapBytes)
    if (isOrdinary(scene.id) && ticks % TICKS_PER_PRESS === 0) {
      const press = timePress(played)
      if (press) samples.presses.push(press)
    }
  }
  return samples
}

/**
 * A leak raises the median from each third of a run to the next. Something made on first use does so once, and
 * something passing, such as a banner, not at all. Where entities are made in play, the heap moves from each
 * sample to the next, and a rise that is smaller than that movement is chance.
 */
export function growth(samples: number[]): number {
  const third = samples.length / 3
  const [early, middle, late] = [0, 1, 2].map((part) =>
    percentile(samples.slice(part * third, (part + 1) * third), 50),
  )
  const rise = Math.min(middle - early, late - middle)
  const movement = percentile(
    samples.slice(1).map((bytes, at) => Math.abs(bytes - samples[at])),
    50,
  )
  return early > 0 && rise > Math.max(BLOCK_ROUNDING_BYTES, movement) ? rise : 0
}
