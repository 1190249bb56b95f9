// Every call allocates its frame, and the allocator refills all the rest of the free block that it cuts
// from. Small buffers that stay alive keep the free blocks short, which halves the cost of a call.

/** Wide enough for the 1 KB that an SPI transfer takes. */
const GAP_BYTES = 2400
const POSTS = 13
/** Too big for the small holes that start-up leaves, so that each post lands after its gap. */
const POST_BYTES = 16

const posts: Buffer[] = []

export function fenceHeap(): void {
  const gaps: Buffer[] = []
  gaps[POSTS] = posts[POSTS] = undefined
  for (let i = 0; i < POSTS; i++) {
    gaps[i] = Buffer.alloc(GAP_BYTES)
    posts[i] = Buffer.alloc(POST_BYTES)
  }
}
