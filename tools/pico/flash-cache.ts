const CACHE_BYTES = 16 << 10
const LINE_SHIFT = 3
const SETS = (CACHE_BYTES >> LINE_SHIFT) >> 1
export const MISS_CYCLES = 56

/** The RP2040's cache in front of its flash: two ways, of which a miss replaces the less recently used. */
export class FlashCache {
  private readonly newer = new Int32Array(SETS)
  private readonly older = new Int32Array(SETS)

  /** The cycles that a read of this flash address waits. */
  read(address: number): number {
    const line = address >> LINE_SHIFT
    const set = line & (SETS - 1)
    const newer = this.newer[set]
    if (newer === line) return 0
    const wait = this.older[set] === line ? 0 : MISS_CYCLES
    this.older[set] = newer
    this.newer[set] = line
    return wait
  }

  flush(): void {
    this.newer.fill(0)
    this.older.fill(0)
  }
}
