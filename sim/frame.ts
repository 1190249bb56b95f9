import { Phase } from "../src/engine/phase"
import type { Rect } from "./panels/panel"

/** One tick's work. Times are a Pico's, estimated or emulated, in milliseconds. */
export interface Frame {
  startMs: number
  /** By `Phase`. */
  phaseMs: number[]
  /** Input, bot, rules, drawing and sending. */
  totalMs: number
  changedScreen: boolean
  /** False if windows were left for a later frame, or drawing was skipped. */
  complete: boolean
  windows: Rect[]
}

export function startFrame(startMs: number): Frame {
  const phaseMs = Array<number>(Phase.Send + 1).fill(0)
  return { startMs, phaseMs, totalMs: 0, changedScreen: false, complete: true, windows: [] }
}

/** Once its phases have been timed. `keptUp` is the loop's `keepingUp`. */
export function finishFrame(frame: Frame, keptUp: boolean, windows: Rect[]): void {
  frame.totalMs = frame.phaseMs.slice(Phase.Input).reduce((sum, ms) => sum + ms)
  frame.complete = frame.phaseMs[Phase.Send] > 0 && keptUp
  frame.windows = windows
}
