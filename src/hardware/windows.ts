// Parts of the colour frame as images of their own, since the VM sends only whole images. A small window is a
// tile, made once; a large one goes in strips. All that are copies share one buffer.
import { Image } from "@devicescript/graphics"
import { frameBits, frameBytes } from "../engine/graphics/buffers"
import { HEIGHT, PIXEL_BITS } from "../engine/graphics/display"
import { BLOCK_PIXELS } from "./blocks"
import { TILE_HEIGHTS, TILE_WIDTHS, TILES } from "./data/tiles"

export const STRIP_BLOCKS = 4
/** A taller window is quicker at full height, where its columns need no copying. */
const MAX_COPIED_HEIGHT = HEIGHT - 24

const bytes = Buffer.alloc((STRIP_BLOCKS * BLOCK_PIXELS * PIXEL_BITS) / 8)
const allocImage = Image.alloc

export const tiles = new Array<Image>(TILES)
/** Indexed by tile: `drawImage`, bound to the tile's 1-bit view. */
export const copyToTile = new Array<Image["drawImage"]>(TILES)
for (let tile = 0; tile < TILES; tile++) {
  tiles[tile] = allocImage(TILE_WIDTHS[tile], TILE_HEIGHTS[tile], 4, bytes)
  // A 4-bit image's columns are padded to eight pixels.
  copyToTile[tile] = allocImage(
    TILE_WIDTHS[tile],
    ((TILE_HEIGHTS[tile] + 7) & -8) * PIXEL_BITS,
    1,
    bytes,
  ).drawImage
}

export function stripHeight(height: number): number {
  return height > MAX_COPIED_HEIGHT ? HEIGHT : (height + 7) & -8
}

/** Part of the frame. It is valid until the next strip or tile is made. */
export function stripImage(left: number, top: number, width: number, height: number): Image {
  if (height === HEIGHT) return allocImage(width, HEIGHT, 4, frameBytes, (left * HEIGHT * PIXEL_BITS) / 8)
  allocImage(width, height * PIXEL_BITS, 1, bytes).drawImage(frameBits, -left, top * -PIXEL_BITS)
  return allocImage(width, height, 4, bytes)
}
