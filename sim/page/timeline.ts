// Time travel. A run is deterministic, so any tick is the keyframe before it and the input since.
import { TICKS_PER_SECOND } from "../../src/engine/rules"
import type { Frame } from "../frame"
import type { Handheld, Snapshot } from "../handheld"
import { pauseAtOnce } from "./situation"

const KEYFRAME_TICKS = TICKS_PER_SECOND
export const HISTORY_TICKS = 120 * TICKS_PER_SECOND

/** All that reaches the console from outside in one tick. */
export interface TickInput {
  buttons: number
  /** Opens the pause menu, however long its buttons would have to be held. */
  pause?: boolean
  /** What the rules get, whatever the buttons say. */
  actions?: number
}

export interface PastFrame extends Frame {
  heapBytes: number
}

export class Timeline {
  /** The tick that the handheld is at. */
  tick: number
  /** The furthest that `seek` can go. */
  last: number
  /** By tick, since power-on. */
  readonly inputs: TickInput[] = []

  /** By the tick that each led to. */
  private frames = new Map<number, PastFrame>()
  private keyframes: { tick: number; snapshot: Snapshot }[]
  /** Absent while the past is being run again. */
  private source?: (tick: number) => TickInput
  private erredAt?: number

  constructor(private handheld: Handheld) {
    this.tick = this.last = handheld.tick
    this.keyframes = [{ tick: this.tick, snapshot: handheld.save() }]
    handheld.buttons = (tick) => {
      if (this.source) this.inputs[tick] = this.source(tick)
      const { buttons, pause } = this.inputs[tick] ?? { buttons: 0 }
      return buttons | (pause ? pauseAtOnce(handheld) : 0)
    }
    handheld.onActions = (own) => this.inputs[handheld.tick - 1]?.actions ?? own
    handheld.onGameError = (error) => {
      // Time stops just before it once. Playing on shows what a board would do.
      if (this.isRerunning || this.erredAt === this.tick) return
      this.erredAt = this.tick
      throw error
    }
  }

  /** The earliest that `seek` can go. */
  get first(): number {
    return this.keyframes[0].tick
  }

  get isRerunning(): boolean {
    return !this.source
  }

  frameAt(tick: number): PastFrame | undefined {
    return this.frames.get(tick)
  }

  /** Runs a new tick, in place of any that came after this one. After a crash it is back at the tick before. */
  advance(source: (tick: number) => TickInput): void {
    const { handheld, keyframes, frames } = this
    while (keyframes.at(-1)!.tick > this.tick) keyframes.pop()
    this.last = this.tick
    this.source = source
    let frame: Frame
    try {
      frame = handheld.step()
    } catch (error) {
      this.source = undefined
      this.rerunTo(this.tick)
      throw error
    }
    this.source = undefined
    this.tick = this.last = handheld.tick
    frames.set(this.tick, { ...frame, heapBytes: handheld.liveHeapBytes })
    frames.delete(this.tick - HISTORY_TICKS - KEYFRAME_TICKS)
    if (this.tick - keyframes.at(-1)!.tick < KEYFRAME_TICKS) return
    keyframes.push({ tick: this.tick, snapshot: handheld.save() })
    if (this.tick - keyframes[1].tick >= HISTORY_TICKS) keyframes.shift()
  }

  /** Goes to a tick from `first` to `last`. The later ticks stay until `advance` replaces them. */
  seek(tick: number): void {
    const target = Math.max(this.first, Math.min(tick, this.last))
    if (target !== this.tick) this.rerunTo(target)
  }

  private rerunTo(target: number): void {
    const keyframe = this.keyframes.findLast(({ tick }) => tick <= target)!
    this.handheld.restore(keyframe.snapshot)
    this.handheld.run(target - keyframe.tick)
    this.tick = target
  }
}
