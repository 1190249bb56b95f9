import { toHex } from "@exodus/bytes/hex.js"
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import type { Handheld } from "../handheld/handheld"
import { consoleState, currentRun } from "../program/inspect"
import { markOf, type Replay } from "./replay"

const CHECKPOINT_TICKS = TICKS_PER_SECOND

interface Recording {
  run: Replay["run"]
  /** The console's tick when the run began. */
  beganAt: number
  ticks: { at: number; actions: number; hash: string }[]
}

/**
 * Records the runs played on a handheld. Make it before a run starts, or at its very start, and call `observe`
 * after every step. After a `restore` it forgets what came later.
 */
export class Recorder {
  private recordings: Recording[] = []

  constructor(private handheld: Handheld) {
    this.observe()
  }

  observe(): void {
    const { handheld, recordings } = this
    const { device, tick } = handheld
    this.forgetAfter(tick - 1)
    const run = currentRun(handheld)
    if (!run) return
    const runTicks = device.runTicks
    if (runTicks === 0) {
      const saved = toHex(device.savedAtStart ?? new Uint8Array()).replace(/(00)+$/, "")
      recordings.push({ run: { ...run, saved }, beganAt: tick, ticks: [] })
    }
    // A paused or finished run gains no ticks.
    const ticks = recordings.at(-1)?.ticks
    if (ticks?.length !== runTicks - 1) return
    ticks.push({
      at: tick,
      actions: device.actions,
      hash: consoleState(handheld).hash!,
    })
  }

  /** The last run, up to the handheld's present tick, if there has been one. */
  replay(): Replay | undefined {
    const now = this.handheld.tick
    const recording = this.recordings.findLast(({ beganAt }) => beganAt <= now)
    if (!recording) return undefined
    const ticks = recording.ticks.filter(({ at }) => at <= now)
    const checkpoints = ticks
      .map(({ hash }, index): [number, string] => [index + 1, hash])
      .filter(([tick]) => tick % CHECKPOINT_TICKS === 0 || tick === ticks.length)
    return {
      run: recording.run,
      actions: ticks.map(({ actions }) => actions),
      marks: ticks.map(({ hash }) => markOf(hash)).join(""),
      checkpoints: new Map(checkpoints),
    }
  }

  private forgetAfter(tick: number): void {
    const { recordings } = this
    while (recordings.length && recordings[recordings.length - 1].beganAt > tick) recordings.pop()
    const ticks = recordings.at(-1)?.ticks ?? []
    while (ticks.length && ticks[ticks.length - 1].at > tick) ticks.pop()
  }
}
