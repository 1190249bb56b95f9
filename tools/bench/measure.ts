import type { Frame } from "../../sim/frame"
import { screenName } from "../../sim/inspect"
import type { Program } from "../../sim/program"
import { Phase } from "../../src/engine/phase"
import { boot } from "../boot"
import { sizesOf } from "../build/size"
import { Delays } from "./delays"
import { pressToPixelsMs } from "./latency"
import { playFrames } from "./play"
import { type Profile, profileScene } from "./profile"
import { type Lengths, LENGTHS, type Scene, type Selection, selectScenes, ticksOf } from "./scenes"
import { largest, mean, percentile, sum } from "./statistics"
import { tourConsole } from "./tour"

/** Primes, so that they do not fall in step with a game's own rhythms. */
const TICKS_PER_PRESS = 61
const TICKS_PER_HEAP_SAMPLE = 53
/** The allocator hands out up to this much with a block, so the same live frames can measure that much more. */
const BLOCK_ROUNDING_BYTES = 8
const TOUR_PLAY_TICKS = 60

/** One scene's figures, all estimated for a Pico. docs/performance.md defines each. */
export interface Result {
  board: string
  game: string
  mode: string
  scene: string
  worstCase: boolean
  p50Ms: number
  p99Ms: number
  maxMs: number
  heapBytes: number
  heapGrowthBytes: number
  stockP50Ms: number
  stockShowMs: number
  speedUp: number
  rulesMaxMs: number
  ticksPerSecond: number
  pressToPixelsMs: number | null
  putOffShare: number
  skippedShare: number
  longestSpriteDelayMs: number
  longestBackgroundDelayMs: number
  /** In this scene, or anywhere in the board's menus. */
  screenChangeMs: number
  screenChangeTo: string
  codeBytes: number
  codeByFolder: Record<string, number>
  profile?: Profile
}

interface ScreenChange {
  screenChangeMs: number
  screenChangeTo: string
}

export async function runBench(selection: Selection, withProfile: boolean): Promise<Result[]> {
  const menus = new Map<Program, ScreenChange>()
  const results: Result[] = []
  for await (const scene of selectScenes(selection)) {
    if (!menus.has(scene.shipped)) menus.set(scene.shipped, await slowestMenu(scene.shipped))
    const result = await measureScene(scene, LENGTHS)
    const menu = menus.get(scene.shipped)!
    if (menu.screenChangeMs > result.screenChangeMs) Object.assign(result, menu)
    if (withProfile) result.profile = await profileScene(scene, ticksOf(scene, LENGTHS))
    results.push(result)
  }
  return results
}

export async function measureScene(scene: Scene, lengths: Lengths): Promise<Result> {
  const frames: Frame[] = []
  const changesMs: number[] = []
  const intervalsMs: number[] = []
  const pressesMs: number[] = []
  const heapSamples: number[] = []
  const delays = new Delays()
  let heapBytes = 0
  let previous: Frame | undefined

  const forgetPrevious = (): void => void (previous = undefined)
  for await (const played of playFrames(scene.program, ticksOf(scene, lengths), forgetPrevious)) {
    const { handheld, frame } = played
    if (previous && !previous.changedScreen) intervalsMs.push(frame.startMs - previous.startMs)
    previous = frame
    delays.add(played)
    heapBytes = Math.max(heapBytes, handheld.liveHeapBytes)
    if (frame.changedScreen) {
      changesMs.push(frame.totalMs)
      continue
    }
    frames.push(frame)
    if (frames.length % TICKS_PER_HEAP_SAMPLE === 0) {
      // Collecting now would spare a later frame its collection.
      const snapshot = handheld.save()
      heapSamples.push(handheld.measureHeap())
      handheld.restore(snapshot)
    }
    if (!scene.worstCase && frames.length % TICKS_PER_PRESS === 0) {
      const ms = pressToPixelsMs(played)
      if (ms !== undefined) pressesMs.push(ms)
    }
  }

  const stock: Frame[] = []
  for await (const { frame } of playFrames(scene.stockProgram, lengths.stock)) stock.push(frame)
  const times = frames.map((frame) => frame.totalMs)
  const p50Ms = percentile(times, 50)
  const stockP50Ms = percentile(
    stock.map((frame) => frame.totalMs),
    50,
  )
  const phaseTimes = (of: Frame[], phase: Phase): number[] => of.map((frame) => frame.phaseMs[phase])
  const { codeBytes, codeByFolder } = sizesOf(scene.shipped)
  return {
    board: scene.board,
    game: scene.game,
    mode: scene.mode,
    scene: scene.name,
    worstCase: scene.worstCase,
    p50Ms,
    p99Ms: percentile(times, 99),
    maxMs: largest(times),
    heapBytes,
    heapGrowthBytes: growth(heapSamples),
    stockP50Ms,
    stockShowMs: percentile(phaseTimes(stock, Phase.Send), 50),
    speedUp: stockP50Ms / p50Ms,
    rulesMaxMs: largest(phaseTimes(frames, Phase.Rules)),
    ticksPerSecond: (1000 * intervalsMs.length) / sum(intervalsMs),
    pressToPixelsMs: pressesMs.length > 0 ? largest(pressesMs) : null,
    putOffShare: mean(frames.map((frame) => Number(!frame.complete))),
    skippedShare: mean(phaseTimes(frames, Phase.Send).map((ms) => Number(ms === 0))),
    longestSpriteDelayMs: delays.spriteMs,
    longestBackgroundDelayMs: delays.backgroundMs,
    screenChangeMs: largest(changesMs),
    screenChangeTo: "play",
    codeBytes,
    codeByFolder,
  }
}

/** A leak raises the peak from each third of a run to the next. Something made on first use does so once. */
export function growth(samples: number[]): number {
  const third = samples.length / 3
  const [early, middle, late] = [0, 1, 2].map((part) =>
    largest(samples.slice(part * third, (part + 1) * third)),
  )
  const rise = Math.min(middle - early, late - middle)
  return rise > BLOCK_ROUNDING_BYTES ? rise : 0
}

async function slowestMenu(program: Program): Promise<ScreenChange> {
  const handheld = await boot(program)
  let slowest: ScreenChange = { screenChangeMs: 0, screenChangeTo: "" }
  for (const buttons of tourConsole(handheld, TOUR_PLAY_TICKS)) {
    handheld.buttons = () => buttons
    const { changedScreen, totalMs } = handheld.step()
    if (changedScreen && totalMs > slowest.screenChangeMs)
      slowest = { screenChangeMs: totalMs, screenChangeTo: screenName(handheld) }
  }
  return slowest
}
