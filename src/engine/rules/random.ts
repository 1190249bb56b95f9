import { inRange } from "./range"

/** Up to this count, 15 bits of the state are enough, and the arithmetic stays in integers. */
const SMALL_COUNT = 0x8000
const MAX_COUNT = 0x7fffffff
const STATES = 0x100000000

/** Part of the rules' state. */
export let randomState = 1

export function seedRandom(seed: number): void {
  // Spreads neighbouring seeds apart, and avoids zero, which xorshift never leaves.
  randomState = Math.imul(~seed, -0x61c88647) || 1
}

/**
 * An integer from 0 to `count - 1`. `count` is rounded down, and must be from 1 to 2,147,483,647.
 * Only rules may call it, or replays would depend on bots and views.
 */
export function random(count: number): number {
  if (count < 1 || (count | 0) !== count) count = inRange("random's count", count, 1, MAX_COUNT)
  let state = randomState
  state ^= state << 13
  state ^= state >>> 17
  state ^= state << 5
  randomState = state
  return count > SMALL_COUNT ? (((state >>> 0) / STATES) * count) | 0 : ((state >>> 17) * count) >> 15
}
