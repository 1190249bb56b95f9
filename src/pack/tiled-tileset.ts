// The part of a tileset that serves maps from Tiled. Each stack of tiles becomes one solid sprite during the build, so
// layers and flips cost nothing in play, and tiles that no map shows take no room.
import { block, flip, heightOf, mirror, overlay, widthOf } from "./art"
import { FLIPPED_DIAGONALLY, FLIPPED_X, FLIPPED_Y, TILE_NUMBER_MASK } from "./decoded"
import { TRANSPARENT } from "./palette"
import type { MapUse } from "./plan"
import { rotate } from "./rotate"
import { idBytes } from "./tiled-map"

export interface StackPictures {
  /** They have clear pixels where the backdrop shows. */
  pictures: string[]
  /** What follows a tileset's header, given each picture's sprite on the backdrop, and without it. */
  pack(solidSprite: (art: string) => number, overlaySprite: (art: string) => number): number[]
}

function flipped(art: string, cell: number): string {
  if (cell & FLIPPED_DIAGONALLY) art = mirror(rotate(art, 90))
  if (cell & FLIPPED_X) art = mirror(art)
  return cell & FLIPPED_Y ? flip(art) : art
}

/** `tiles` are the pictures of tiles 1, 2 and so on. */
export function stackPictures(tiles: string[], size: number, maps: MapUse[]): StackPictures {
  const laid = (base: string, cell: number): string =>
    overlay(base, flipped(tiles[(cell & TILE_NUMBER_MASK) - 1], cell), 0, 0)
  const pictureOf = (stack: number[]): string => stack.reduce(laid, block(size, size, TRANSPARENT))
  const tables = new Map(maps.map(({ id, stacks }) => [id, stacks.map(pictureOf)]))

  const fits = (art: string): boolean => !!art && widthOf(art) === size && heightOf(art) === size
  const loose = [...new Set(maps.flatMap((map) => map.loose))]
    .filter((tile) => fits(tiles[tile - 1]))
    .sort((a, b) => a - b)
    .map((tile) => ({ tile, art: pictureOf([tile]) }))
  if (loose.length > 255)
    throw new Error(`the maps place ${loose.length} tiles, and setTile can choose from 255`)
  const isLayered = maps.some(({ stacks }) => stacks.some(({ length }) => length > 1))

  return {
    pictures: [...[...tables.values()].flat(), ...loose.map(({ art }) => art)],
    pack: (solidSprite, overlaySprite) => [
      loose.length,
      ...loose.flatMap(({ tile, art }) => [
        tile & 255,
        tile >> 8,
        isLayered && art.includes(TRANSPARENT) ? overlaySprite(art) : solidSprite(art),
      ]),
      ...[...tables].flatMap(([id, pictures]) => [
        ...idBytes(id),
        pictures.length,
        ...pictures.map(solidSprite),
      ]),
    ],
  }
}
