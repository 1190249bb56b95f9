// Finds the worst ten seconds of a whole run.
import { consoleState } from "../../sim/program/inspect"
import type { Program } from "../../sim/program/program"
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import type { TimedTick } from "./pacing"
import { playRun } from "./play"

export const STRETCH_TICKS = 10 * TICKS_PER_SECOND
/** A bot that is still playing is stopped here. */
export const MAX_RUN_MINUTES = 30
export const MAX_RUN_TICKS = MAX_RUN_MINUTES * 60 * TICKS_PER_SECOND
/** Stretches start on whole seconds. */
const STEP_TICKS = TICKS_PER_SECOND

export interface Stretch {
  /** How many ticks of the run come before it. */
  startTick: number
  /** The length of the whole run. */
  runTicks: number
  /** Of the state after `startTick` ticks. Another shows that the rules or the bot have changed. */
  hash: string
}

/** What a tick adds to a stretch. As in `paceOf`, a new level's first screen adds nothing. */
export interface Load {
  frames: number
  /** Until the next tick starts. */
  ms: number
  workMs: number
}

/** Plays the run with seed 1 to its end. */
export async function searchRun(program: Program, maxTicks = MAX_RUN_TICKS): Promise<Stretch> {
  const loads: Load[] = []
  const hashes: string[] = []
  let last: TimedTick | undefined
  let runTicks = 0
  const run = playRun(program, { onBoot: (handheld) => hashes.push(consoleState(handheld).hash!) })
  for await (const played of run) {
    if (last) loads.push(loadOf(last, played))
    last = played
    if (++runTicks % STEP_TICKS === 0) hashes.push(consoleState(played.handheld).hash!)
    if (runTicks === maxTicks) break
  }
  const startTick = worstStart(loads)
  return { startTick, runTicks, hash: hashes[startTick / STEP_TICKS] }
}

function loadOf({ frame, changedLevel }: TimedTick, next: TimedTick): Load {
  if (changedLevel) return { frames: 0, ms: 0, workMs: 0 }
  return { frames: Number(frame.complete), ms: next.frame.startMs - frame.startMs, workMs: frame.totalMs }
}

/** Where the fewest frames a second are shown. Of stretches that show as many, it is the one with the most work. */
export function worstStart(loads: Load[]): number {
  let worst = { start: 0, rate: Infinity, workMs: 0 }
  // The last stretch is cut short by less than a second, so that it takes in the run's end.
  for (let start = 0; start + STRETCH_TICKS < loads.length + STEP_TICKS; start += STEP_TICKS) {
    const stretch = loads.slice(start, start + STRETCH_TICKS)
    const total = (key: keyof Load): number => stretch.reduce((sum, load) => sum + load[key], 0)
    // A full rate measures a little over or under 60, by where in a millisecond the stretch starts and ends.
    const isFull = stretch.every(({ frames, ms }) => frames || !ms)
    const measured = (1000 * total("frames")) / total("ms")
    const rate = isFull && measured > TICKS_PER_SECOND - 0.5 ? TICKS_PER_SECOND : measured
    const workMs = total("workMs") / stretch.length
    if (rate < worst.rate || (rate === worst.rate && workMs > worst.workMs)) worst = { start, rate, workMs }
  }
  return worst.start
}
