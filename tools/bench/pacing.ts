import { endOf, type Frame } from "../../sim/pictures/frame"

/** What a player sees of time: how fast the game runs, and how often and how evenly a whole frame is shown. */
export interface Pace {
  ticksPerSecond: number
  framesPerSecond: number
  /** From the end of one whole frame to the end of the next. */
  longestGapMs: number
}

export interface TimedTick {
  frame: Frame
  /** It drew a new level's screen. Only such a tick's time is left out. */
  changedLevel: boolean
}

/**
 * Against the device's whole clock, from each run's first tick to its last. A tick lasts until the next
 * starts, so a run's last one only ends its clock.
 */
export function paceOf(runs: TimedTick[][]): Pace {
  let [ms, ticks, frames, longestGapMs] = [0, 0, 0, 0]
  for (const run of runs) {
    let shownMs = run[0].frame.startMs
    run.forEach(({ frame, changedLevel }, index) => {
      const next = run.at(index + 1)?.frame
      longestGapMs = Math.max(longestGapMs, (changedLevel ? frame.startMs : endOf(frame)) - shownMs)
      if (frame.complete) shownMs = endOf(frame)
      if (!next || changedLevel) return
      ms += next.startMs - frame.startMs
      ticks++
      if (frame.complete) frames++
    })
  }
  return { ticksPerSecond: (1000 * ticks) / ms, framesPerSecond: (1000 * frames) / ms, longestGapMs }
}
