// A map from Tiled. Its numbers pass 255, and its tiles are flipped and lie over one another, so a cell holds the place
// of a stack in a table that follows the cells. Last comes the map's id, by which a tileset finds its pictures.

/** A stack is the number of its top tile in 16 bits, the place of the stack under that, and a key to search by. */
export const STACK_BYTES = 4
export const STACK_UNDER_AT = 2
export const STACK_KEY_AT = 3
export const MAP_ID_BYTES = 4
/** The stacks that `setTile` can add to those that the build made. */
export const SPARE_STACKS = 64

/** Never 0, which is the key of a flipped tile and of a spare stack. */
export function stackKey(tile: number, under: number): number {
  return 128 | ((tile + 29 * under) & 127)
}

/**
 * The place of the stack that has `tile` in place of the top of that at `cell`. The cells run from `cells` to `table`.
 * The empty stack, 0, holds the count of those that the build made in place of a key.
 */
export function stackWith(map: Buffer, cells: number, table: number, cell: number, tile: number): number {
  const under = map[table + map[cell] * STACK_BYTES + STACK_UNDER_AT]
  if (!(tile | under)) return 0
  const key = stackKey(tile, under)
  const end = map.length - MAP_ID_BYTES
  for (let found = map.indexOf(key, table, end); found >= 0; found = map.indexOf(key, found + 1, end)) {
    const at = found - STACK_KEY_AT
    const isStack = !((at - table) & (STACK_BYTES - 1))
    if (isStack && (map[at] | (map[at + 1] << 8)) === tile && map[at + STACK_UNDER_AT] === under)
      return Math.idiv(at - table, STACK_BYTES)
  }
  for (let stack = map[table + STACK_KEY_AT] + 1; table + stack * STACK_BYTES < end; stack++) {
    const at = table + stack * STACK_BYTES
    if (map[at + STACK_KEY_AT] && map.indexOf(stack, cells, table) >= 0) continue
    try {
      map.setAt(at, "i32", tile | (under << 16) | (key << 24))
    } catch {
      // The map is read-only, which `setTile` goes on to report.
    }
    return stack
  }
  throw new RangeError(`this map has no room for tile ${tile}: setTile has added too many kinds of cell`)
}
