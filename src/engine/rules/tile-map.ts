// A grid of tiles, as rules see it: no pixels, and the same on every panel.
import { CHANGES_TILED_MAPS, HAS_TILED_MAPS } from "../data/features"
import { MAX_TILE_NUMBER } from "../formats"
import { inRange } from "./range"
import { STACK_BYTES, stackWith } from "./tile-stacks"

/** A map is its columns and its rows, 16 bits each, and then a byte a tile, column by column. */
export const MAP_HEADER_BYTES = 4
/** Set in the columns' high byte for a map from Tiled, whose cells are places in a table. See tile-stacks.ts. */
export const IS_TILED = 0x80
/** No map has this many columns. */
const COLUMN_LIMIT = 0x10000

/** A `tileMap`'s width, in tiles. */
export function mapColumns(map: Buffer): number {
  return map[0] | ((HAS_TILED_MAPS ? map[1] & ~IS_TILED : map[1]) << 8)
}

/** A `tileMap`'s height, in tiles. */
export function mapRows(map: Buffer): number {
  return map[2] | (map[3] << 8)
}

/** The tile at a place in a `tileMap`: of several layers, the top one. Fractions are rounded down. Outside the map it is 0. */
export function tileAt(map: Buffer, column: number, row: number): number {
  const rows = mapRows(map)
  if (!(column >= 0 && column < COLUMN_LIMIT && row >= 0 && row < rows)) return 0
  if (HAS_TILED_MAPS) {
    if (map[1] & IS_TILED) {
      const columns = map[0] | ((map[1] ^ IS_TILED) << 8)
      if (column >= columns) return 0
      const stack = map[MAP_HEADER_BYTES + (column | 0) * rows + (row | 0)]
      const at = MAP_HEADER_BYTES + columns * rows + stack * STACK_BYTES
      return map[at] | (map[at + 1] << 8)
    }
  }
  return map[MAP_HEADER_BYTES + (column | 0) * rows + (row | 0)] | 0
}

/**
 * Changes a tile inside the map, to a number from 0 to 255, or in a map from Tiled to any of its numbers. Of several
 * layers it changes the top one. The view then calls `repaintTile`. Fractions are rounded down. Assets are read-only, so
 * change a copy that `start` makes with `Buffer.from(map)`, which takes a byte of heap a tile.
 */
export function setTile(map: Buffer, column: number, row: number, tile: number): void {
  const columns = mapColumns(map)
  const rows = mapRows(map)
  if (!(column >= 0 && column < columns && row >= 0 && row < rows))
    throw new RangeError(`column ${column}, row ${row} is outside this map of ${columns} by ${rows} tiles`)
  if ((tile & 255) !== tile)
    tile = inRange("a tile", tile, 0, CHANGES_TILED_MAPS && map[1] & IS_TILED ? MAX_TILE_NUMBER : 255)
  if (CHANGES_TILED_MAPS) {
    if (map[1] & IS_TILED) {
      const cell = MAP_HEADER_BYTES + (column | 0) * rows + (row | 0)
      tile = stackWith(map, MAP_HEADER_BYTES, MAP_HEADER_BYTES + columns * rows, cell, tile)
    }
  }
  try {
    map[MAP_HEADER_BYTES + (column | 0) * rows + (row | 0)] = tile
  } catch {
    throw new TypeError("a tileMap is read-only; change a copy, Buffer.from(map)")
  }
}
