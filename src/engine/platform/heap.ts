// Every call allocates its frame, and the allocator refills all the rest of the free block that it cuts
// from. Empty buffers that stay alive keep the free blocks short, which halves the cost of a call.
import { PIXEL_BITS } from "../graphics/display"

/** Two SPI transfers' blocks fit in a gap. */
const GAP_BYTES = 2300
const POSTS = PIXEL_BITS === 1 ? 13 : 8
/** An ESP32-S2's heap is 40 KB, not 64. */
const SMALL_HEAP_POSTS = 5
/** Allocating more than a quarter of the heap brings on a collection. */
const COLLECTING_BYTES = 17000
/** Enough to fill the holes that start-up leaves, which the posts would otherwise fall into. */
const PLUGS = 480

const posts = new Array<Buffer>(POSTS)

export function fenceHeap(isSmall: boolean): void {
  const scaffold = new Array<Buffer>(PLUGS + POSTS)
  Buffer.alloc(COLLECTING_BYTES)
  for (let i = 0; i < PLUGS + (isSmall ? SMALL_HEAP_POSTS : POSTS); i++) {
    scaffold[i] = Buffer.alloc(i < PLUGS ? 0 : GAP_BYTES)
    if (i >= PLUGS) posts[i - PLUGS] = Buffer.alloc(0)
  }
}
