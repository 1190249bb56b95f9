/** Part of the rules' state. Only rules may draw from it, or replays would depend on bots and views. */
export let randomState = 1

export function seedRandom(seed: number): void {
  // Spreads neighbouring seeds apart, and avoids xorshift's dead state of zero.
  randomState = Math.imul(~seed, -0x61c88647) || 1
}

/** An integer from 0 to `count - 1`, for a count up to 65,536. */
export function random(count: number): number {
  let state = randomState
  state ^= state << 13
  state ^= state >>> 17
  state ^= state << 5
  randomState = state
  return ((state >>> 17) * count) >> 15
}
