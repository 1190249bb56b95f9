import { Phase } from "../../src/engine/loop/phase"
import type { Device } from "../program/host-table"
import type { Rect } from "../panels/panel"

/** One tick's work. Times are a Pico's, estimated or emulated, in milliseconds. */
export interface Frame {
  /** When the buttons were read. */
  startMs: number
  /** Indexed by `Phase`. */
  phaseMs: number[]
  /** Input, bot, rules, drawing and sending. */
  totalMs: number
  /** It painted or sent a new screen. In play those can be two ticks. */
  changedScreen: boolean
  /** Whether the panel showed the whole of this tick when it ended. False if drawing was skipped. */
  complete: boolean
  windows: Rect[]
}

export const endOf = (frame: Frame): number => frame.startMs + frame.totalMs

function emptyFrame(startMs: number): Frame {
  const phaseMs = Array<number>(Phase.Send + 1).fill(0)
  return { startMs, phaseMs, totalMs: 0, changedScreen: false, complete: true, windows: [] }
}

/** Times ticks from the changes of the loop's `phase`, in the simulator and on the emulated Pico alike. */
export class FrameTimer {
  phase = Phase.Idle
  private phaseBeganMs = 0
  private frame = emptyFrame(0)

  constructor(private readonly device: Device) {}

  start(nowMs: number): void {
    this.frame = emptyFrame(nowMs)
  }

  /** The program is leaving `this.phase` for `phase`. */
  enter(phase: Phase, nowMs: number): void {
    const { frame } = this
    frame.phaseMs[this.phase] += nowMs - this.phaseBeganMs
    if (phase === Phase.Input) frame.startMs = nowMs
    if ((phase === Phase.Send || this.phase === Phase.Draw) && this.device.changingScreen)
      frame.changedScreen = true
    this.phase = phase
    this.phaseBeganMs = nowMs
  }

  finish(windows: Rect[]): Frame {
    const { frame } = this
    frame.totalMs = frame.phaseMs.slice(Phase.Input).reduce((sum, ms) => sum + ms)
    frame.complete = frame.phaseMs[Phase.Send] > 0
    frame.windows = windows
    return frame
  }

  /** After the clock has been set to a time between two ticks. */
  reset(nowMs: number): void {
    this.phase = Phase.Idle
    this.phaseBeganMs = nowMs
  }
}
