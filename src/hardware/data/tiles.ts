// The sizes of the TFT driver's tiles: preallocated images for small windows, unrelated to tile maps. A dirty
// rectangle takes the smallest that holds it.
import { HEIGHT, WIDTH } from "../../engine/graphics/display"
import { LAST_BLOCK_PIXELS } from "../blocks"

const WIDTHS = [8, 11, 16, 20, 32]
const HEIGHTS = [8, 12, 16, 24]

export const TILES = WIDTHS.length * HEIGHTS.length
const sizes = HEIGHTS.flatMap((height) =>
  WIDTHS.map((width) => ({ height, width: Math.max(width, Math.ceil(LAST_BLOCK_PIXELS / height)) })),
)
export const TILE_WIDTHS = Buffer.from(sizes.map(({ width }) => width))
export const TILE_HEIGHTS = Buffer.from(sizes.map(({ height }) => height))

function classes(limit: number, steps: number[], stride: number): Buffer {
  const table = Buffer.alloc(limit + 1)
  for (let size = 0; size <= limit; size++) {
    const index = steps.findIndex((step) => step >= size)
    table[size] = index < 0 ? TILES : index * stride
  }
  return table
}

/** `TILE_COLUMNS[width] + TILE_ROWS[height]` is a tile's number, or at least `TILES` if none fits. */
export const TILE_COLUMNS = classes(WIDTH, WIDTHS, 1)
export const TILE_ROWS = classes(HEIGHT, HEIGHTS, WIDTHS.length)
