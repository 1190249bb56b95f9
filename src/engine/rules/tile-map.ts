// A grid of tiles, as rules see it: no pixels, and the same on every panel.

/** A map is its columns and its rows, 16 bits each, and then a byte a tile, column by column. */
export const MAP_HEADER_BYTES = 4

/** A `tileMap`'s width, in tiles. */
export function mapColumns(map: Buffer): number {
  return map[0] | (map[1] << 8)
}

/** A `tileMap`'s height, in tiles. */
export function mapRows(map: Buffer): number {
  return map[2] | (map[3] << 8)
}

/** The tile at a place in a `tileMap`. Outside the map it is 0. */
export function tileAt(map: Buffer, column: number, row: number): number {
  const rows = mapRows(map)
  if (column < 0 || row < 0 || row >= rows) return 0
  return map[MAP_HEADER_BYTES + column * rows + row] | 0
}

/**
 * Changes a tile inside the map; the view then calls `repaintTile`. Assets are read-only, so change a copy that
 * `start` makes with `Buffer.from(map)`, which takes a byte of heap a tile.
 */
export function setTile(map: Buffer, column: number, row: number, tile: number): void {
  map[MAP_HEADER_BYTES + column * mapRows(map) + row] = tile
}
