// Splits the heap's free space into short blocks, which halves the cost of a call. Every call allocates its stack
// frame, and the allocator then refills all the rest of the free block that it came from.
import { PIXEL_BITS } from "../graphics/display"

/** The size of each free block. It has room for the buffers of two SPI transfers. */
const FREE_BLOCK_BYTES = 2300
/** Few enough to leave a game one free block of 8 KB. */
const SEPARATORS = PIXEL_BITS === 1 ? 13 : 4
/** An ESP32-S2's heap is 40 KB, not 64. */
const SMALL_HEAP_SEPARATORS = 5
/** Allocating more than a quarter of the heap triggers a garbage collection. */
const FORCE_COLLECTION_BYTES = 17000
/** Temporary empty buffers that fill the holes left by start-up, so that no separator is allocated in one. */
const FILLERS = 480

/** Empty buffers that stay alive between the free blocks, and keep them from merging. */
const separators = new Array<Buffer>(SEPARATORS)

/** Allocates large buffers and separators alternately. Once collected, the large ones become the free blocks. */
export function partitionHeap(isSmall: boolean): void {
  const temporaries = new Array<Buffer>(FILLERS + SEPARATORS)
  Buffer.alloc(FORCE_COLLECTION_BYTES)
  for (let i = 0; i < FILLERS + (isSmall ? SMALL_HEAP_SEPARATORS : SEPARATORS); i++) {
    temporaries[i] = Buffer.alloc(i < FILLERS ? 0 : FREE_BLOCK_BYTES)
    if (i >= FILLERS) separators[i - FILLERS] = Buffer.alloc(0)
  }
}
