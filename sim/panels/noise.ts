const NOISE_SEED = 0x2545f491

/** Display memory holds rubbish at power-on. This is the same rubbish on every run. */
export function fillWithNoise(memory: Uint8Array | Uint16Array): void {
  let state = NOISE_SEED
  for (let i = 0; i < memory.length; i++) {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    memory[i] = state >>> 8
  }
}
