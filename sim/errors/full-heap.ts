// Says why an allocation failed, and what holds the heap.
import type { Holder } from "../vm/heap-holders"

export interface FullHeap {
  sizeBytes: number
  /** The size of each. */
  freeBlocks: number[]
  wantedBytes: number
  /** Largest first. */
  holders: Holder[]
}

const MAX_HOLDERS = 8
const SMALL_HOLDER_BYTES = 256

const count = (bytes: number): string => bytes.toLocaleString("en")
const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0)

/** A line for each of the largest, such as `21.0 KB  bullets: 212 Bullet objects (src/games/x/rules.ts:9)`. */
export function describeHolders(holders: Holder[]): string[] {
  const shown = holders.slice(0, MAX_HOLDERS).filter((holder) => holder.bytes >= SMALL_HOLDER_BYTES)
  const others = holders.slice(shown.length)
  if (others.length) shown.push({ name: "all else", bytes: total(others.map((holder) => holder.bytes)) })
  return shown.map(({ name, place, contents, bytes }) => {
    const size = `${(bytes / 1024).toFixed(1)} KB`.padStart(9)
    return `${size}  ${name}${place ? `: ${contents} (${place})` : ""}`
  })
}

/** `trace` has the game's lines that were running, if any. */
export function describeFullHeap(
  { sizeBytes, freeBlocks, wantedBytes, holders }: FullHeap,
  trace: string[],
): string {
  const free = total(freeBlocks)
  const largest = Math.max(0, ...freeBlocks)
  const isScattered = free >= wantedBytes
  const cause = isScattered
    ? `it needs ${count(wantedBytes)} bytes in one piece, and though ${count(free)} of ${count(sizeBytes)} are free, the largest piece has ${count(largest)}`
    : `it needs ${count(wantedBytes)} bytes more, and only ${count(free)} of ${count(sizeBytes)} are free`
  const cure = isScattered
    ? "What stays alive is never moved, so it splits the free space. Make large arrays and Buffers at full size, at the top of a file."
    : "Keep tables in data files, which take no heap."
  return [
    `the program ran out of heap: ${cause}`,
    ...trace,
    "The heap holds:",
    ...describeHolders(holders),
    `Keep fewer objects alive, or reuse them from a Pool; each field takes 16 bytes. ${cure}`,
  ].join("\n")
}
