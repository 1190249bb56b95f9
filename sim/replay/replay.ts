import type { Run } from "../program/launch"

/** One run of one game. It holds actions and not buttons, so it plays on any board. */
export interface Replay {
  /** `saved` is the game's saved bytes as the run began, in hex, without the zeros at their end. */
  run: Run & { saved: string }
  /** What the rules got in each of their ticks. */
  actions: number[]
  /** `markOf` the hash after each tick: enough to find the tick at which a run goes another way. */
  marks: string
  /** Whole hashes, by the number of ticks that have run. The last tick has one. */
  checkpoints: Map<number, string>
}

const MARK_RADIX = 36

/** One letter or digit for a hash. Two different hashes share it one time in 36. */
export function markOf(hash: string): string {
  return (parseInt(hash, 16) % MARK_RADIX).toString(MARK_RADIX)
}
