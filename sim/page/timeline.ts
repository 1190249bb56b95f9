// Time travel. A run is deterministic, so any tick is the keyframe before it and the input since.
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import type { Frame } from "../pictures/frame"
import type { Handheld, Snapshot } from "../handheld/handheld"
import { prepareTick, type TickInput } from "./situation"

const KEYFRAME_TICKS = TICKS_PER_SECOND
export const HISTORY_TICKS = 120 * TICKS_PER_SECOND

export interface PastFrame extends Frame {
  heapBytes: number
}

export class Timeline {
  /** The tick that the handheld is at. */
  tick: number
  /** The furthest that `seek` can go. */
  last: number
  /** Indexed by tick, since power-on. */
  readonly inputs: TickInput[] = []

  /** By the tick that each led to. */
  private frames = new Map<number, PastFrame>()
  /** What the page did to the console's memory, by the tick that each came before. */
  private edits = new Map<number, () => void>()
  private keyframes: { tick: number; snapshot: Snapshot }[]
  /** Absent while the past is being run again. */
  private source?: (tick: number) => TickInput
  /** Time has stopped for an error in the coming tick. Playing on from here shows what a board would do. */
  private stoppedAtError = false

  constructor(private handheld: Handheld) {
    this.tick = this.last = handheld.tick
    this.keyframes = [{ tick: this.tick, snapshot: handheld.save() }]
    handheld.buttons = (tick) => {
      if (this.source) this.inputs[tick] = this.source(tick)
      return this.inputs[tick]?.buttons ?? 0
    }
    handheld.onActions = (own) => this.inputs[handheld.tick - 1]?.actions ?? own
    handheld.onGameError = (error) => {
      if (this.isRerunning || this.stoppedAtError) return
      this.stoppedAtError = true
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

  /**
   * Runs a new tick, in place of any that came after this one, after `edit`, which is done again whenever this tick
   * is. After a crash it is back at the tick before.
   */
  advance(source: (tick: number) => TickInput, edit?: () => void): void {
    const { handheld, keyframes, frames } = this
    while (keyframes.at(-1)!.tick > this.tick) keyframes.pop()
    this.last = this.tick
    if (edit) this.edits.set(this.tick, edit)
    else this.edits.delete(this.tick)
    this.source = source
    let frame: Frame
    try {
      frame = this.step(this.tick)
    } catch (error) {
      this.source = undefined
      this.rerunTo(this.tick)
      throw error
    }
    this.source = undefined
    this.stoppedAtError = false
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
    if (target === this.tick) return
    this.stoppedAtError = false
    this.rerunTo(target)
  }

  private step(tick: number): Frame {
    const { handheld } = this
    this.edits.get(tick)?.()
    // Takes this tick's input, unless long work in the last one already has.
    handheld.buttonsNow()
    prepareTick(handheld, this.inputs[tick] ?? { buttons: 0 })
    return handheld.step()
  }

  private rerunTo(target: number): void {
    const keyframe = this.keyframes.findLast(({ tick }) => tick <= target)!
    this.handheld.restore(keyframe.snapshot)
    for (let tick = keyframe.tick; tick < target; tick++) this.step(tick)
    this.tick = target
  }
}
