/** Part of the rules' state. */
export let randomState = 1

export function seedRandom(seed: number): void {
  // Spreads neighbouring seeds apart, and avoids zero, which xorshift never leaves.
  randomState = Math.imul(~seed, -0x61c88647) || 1
}

/**
 * An integer from 0 to `count - 1`, for a count up to 32,768: it draws 15 bits, so a larger one skips values.
 * Only rules may call it, or replays would depend on bots and views.
 */
export function random(count: number): number {
  let state = randomState
  state ^= state << 13
  state ^= state >>> 17
  state ^= state << 5
  randomState = state
  return ((state >>> 17) * count) >> 15
}
