// Finds the pictures for a map from Tiled, in a tileset that src/pack/tiled-tileset.ts packed.
import { LOOSE_TILE_BYTES, TilesetAt } from "../formats"
import { MAP_HEADER_BYTES, mapColumns, mapRows } from "../rules/tile-map"
import { MAP_ID_BYTES, STACK_BYTES, STACK_UNDER_AT } from "../rules/tile-stacks"
import { background, backgroundBits } from "./buffers"
import { stampSprite } from "./sheet"

/** Where the tileset has the count of the map's stacks, which their sprites follow. */
export function picturesAt(map: Buffer, tileset: Buffer): number {
  const id = map.getAt(map.length - MAP_ID_BYTES, "i32")
  let at = TilesetAt.End + 1 + tileset[TilesetAt.End] * LOOSE_TILE_BYTES
  for (; at < tileset.length; at += MAP_ID_BYTES + 1 + tileset[at + MAP_ID_BYTES])
    if (tileset.getAt(at, "i32") === id) return at + MAP_ID_BYTES
  throw new RangeError("this tileset lacks the map's tiles; make one from the same Tiled file")
}

/** Paints a stack that `setTile` made: the one under it, and then its top tile. */
export function paintChangedStack(
  map: Buffer,
  tileset: Buffer,
  pictures: number,
  stack: number,
  x: number,
  y: number,
): void {
  const at = MAP_HEADER_BYTES + mapColumns(map) * mapRows(map) + stack * STACK_BYTES
  const under = map[at + STACK_UNDER_AT]
  if (under) stampSprite(background, backgroundBits, tileset[pictures + under], x, y)
  const tile = map[at] | (map[at + 1] << 8)
  if (!tile) return
  // The loose tiles are in order.
  for (let low = 0, high = tileset[TilesetAt.End]; low < high;) {
    const middle = (low + high) >> 1
    const entry = TilesetAt.End + 1 + middle * LOOSE_TILE_BYTES
    const number = tileset[entry] | (tileset[entry + 1] << 8)
    if (number === tile) return stampSprite(background, backgroundBits, tileset[entry + 2], x, y)
    if (number < tile) low = middle + 1
    else high = middle
  }
  throw new RangeError(`the tileset has no picture for tile ${tile}; place one on a hidden layer`)
}
