import { TilesetAt } from "../engine/formats"
import { MAP_HEADER_BYTES } from "../engine/rules/tile-map"
import { artError, block, heightOf, overlay, rowsOf, widthOf } from "./art"
import { colour } from "./palette"
import { addSprites } from "./sprites"

/**
 * A map from text, a character a tile. A tile's number is its character's place in `legend`, which starts with
 * the empty tile, 0. It takes a byte of the image a tile.
 */
export function tileMap(text: string, legend: string): Buffer {
  const rows = rowsOf(text)
  const columns = rows[0].length
  const map = Buffer.alloc(MAP_HEADER_BYTES + columns * rows.length)
  for (const [at, byte] of [columns & 255, columns >> 8, rows.length & 255, rows.length >> 8].entries())
    map[at] = byte
  rows.forEach((row, y) =>
    row.split("").forEach((character, x) => {
      if (!legend.includes(character))
        throw artError(`"${character}" is not in the map's legend, "${legend}"`, rows, row, character)
      map[MAP_HEADER_BYTES + x * rows.length + y] = legend.indexOf(character)
    }),
  )
  return map
}

/**
 * The pictures of tiles 1, 2 and so on, for `drawTileMap`. They are squares of one size, and count as sprites.
 * `backdrop` is a letter of the palette, such as `"n"`. It shows through them, and fills empty tiles.
 */
export function tileset(pictures: string[], backdrop: string): Buffer {
  const size = widthOf(pictures[0])
  pictures.forEach((art, index) => {
    if (widthOf(art) !== size || heightOf(art) !== size)
      throw new Error(
        `tile ${index + 1} is ${widthOf(art)}×${heightOf(art)}, and all must be ${size}×${size}`,
      )
  })
  const packed = Buffer.alloc(TilesetAt.End)
  packed[TilesetAt.Size] = size
  packed[TilesetAt.Colour] = colour(backdrop)
  packed[TilesetAt.Count] = pictures.length
  packed[TilesetAt.FirstSprite] = addSprites(
    pictures.map((art) => overlay(block(size, size, backdrop), art, 0, 0)),
  )
  return packed
}
