import { TilesetAt } from "../engine/formats"
import { PIXEL_BITS } from "../engine/graphics/display"
import { IS_TILED } from "../engine/rules/tile-map"
import { artError, block, heightOf, overlay, rowsOf, times, widthOf } from "./art"
import { TILE_NUMBER_MASK, type TiledMap } from "./decoded"
import { colour } from "./game-colours"
import { tilesInMono } from "./mono"
import { letterOf } from "./own-colours"
import { colour as valueOf, TRANSPARENT } from "./palette"
import { type MapUse, plan, survey } from "./plan"
import { addOverlayTile, addSprites } from "./sprites"
import { decodedOf, packStacks } from "./tiled-map"
import { stackPictures } from "./tiled-tileset"

const MAX_COLUMNS = (IS_TILED << 8) - 1

function packMap(columns: number, rows: number, flags: number, bytes: number[]): Buffer {
  if (columns > MAX_COLUMNS)
    throw new Error(`a map has up to ${MAX_COLUMNS} columns, and this has ${columns}`)
  return Buffer.from([columns & 255, (columns >> 8) | flags, rows & 255, rows >> 8].concat(bytes))
}

function textMap(text: string, legend: string): Buffer {
  if (typeof legend !== "string") throw new Error('a map from text needs a legend, such as ".#"')
  survey.hasTextMaps = true
  const rows = rowsOf(text)
  for (const row of rows) {
    const character = row.split("").find((other) => !legend.includes(other))
    if (character)
      throw artError(`"${character}" is not in the map's legend, "${legend}"`, rows, row, character)
  }
  const cells = times(rows[0].length, (x) => rows.map((row) => legend.indexOf(row[x])))
  return packMap(rows[0].length, rows.length, 0, cells.flat())
}

/**
 * A map, at a byte of the image a tile. From an imported `.tmx` or `.tmj` file it has the visible tile layers, or the one
 * layer or group that is named, and tiles keep Tiled's numbers. From text it has a character a tile, whose number is its
 * place in the legend, which starts with the empty tile, 0.
 */
export function tileMap(source: TiledMap | string, layerOrLegend?: string): Buffer {
  if (typeof source === "string") return textMap(source, layerOrLegend)
  const decoded = decodedOf(source, "tileMap takes text")
  return packMap(decoded.columns, decoded.rows, IS_TILED, packStacks(decoded, layerOrLegend))
}

/** The sprites of the tiles that are packed so far, since a game's levels often share them. */
const packedTiles = new Map<string, number>()

function packedOnce(art: string, add: (art: string) => number): number {
  if (!packedTiles.has(art)) packedTiles.set(art, add(art))
  return packedTiles.get(art)
}

function checkSquares(pictures: string[], size: number): void {
  pictures.forEach((art, index) => {
    if (widthOf(art) !== size || heightOf(art) !== size)
      throw new Error(
        `tile ${index + 1} is ${widthOf(art)}×${heightOf(art)}, and all must be ${size}×${size}`,
      )
  })
}

/** With `inOrder`, for maps from text, every picture is packed, and the sprites follow one another. */
function packTileset(
  tiles: string[],
  size: number,
  backdrop: string,
  maps: MapUse[],
  inOrder: boolean,
): Buffer {
  if (inOrder) checkSquares(tiles, size)
  const empty = block(size, size, TRANSPARENT)
  const plain = inOrder ? tiles.map((art) => overlay(empty, art, 0, 0)) : []
  const stacks = stackPictures(tiles, size, maps)
  const drawn = [empty, ...plain, ...stacks.pictures]
  const solids =
    PIXEL_BITS === 1
      ? tilesInMono(drawn, backdrop)
      : drawn.map((art) => art.replaceAll(TRANSPARENT, backdrop))
  const solid = (art: string): string => solids[drawn.indexOf(art)]
  const cutOut = (art: string): string =>
    solid(art).replace(/./g, (letter, at) => (art[at] === TRANSPARENT ? TRANSPARENT : letter))

  const header = times(TilesetAt.End, () => 0)
  header[TilesetAt.Size] = size
  // A backdrop that never shows asks for no place in the palette.
  const isSeen = inOrder || maps.some(({ hasGaps }) => hasGaps)
  header[TilesetAt.Colour] = (isSeen ? colour : valueOf)(solid(empty)[0])
  header[TilesetAt.Count] = plain.length
  if (inOrder) header[TilesetAt.FirstSprite] = addSprites(plain.map(solid))
  plain.forEach((art, index) => packedTiles.set(solid(art), header[TilesetAt.FirstSprite] + index))
  if (!maps.length) return Buffer.from(header)
  const tables = stacks.pack(
    (art) => packedOnce(solid(art), () => addSprites([solid(art)])),
    (art) => packedOnce(cutOut(art), addOverlayTile),
  )
  return Buffer.from(header.concat(tables))
}

/**
 * The pictures for `drawTileMap`: those of an imported Tiled map, or squares of one size for tiles 1, 2 and so on. They
 * count as sprites. `backdrop` shows through them, and fills empty tiles. It is a letter such as `"n"`, or `#rrggbb`, and
 * by default the map's background colour or black.
 */
export function tileset(source: TiledMap | string[], backdrop?: string): Buffer {
  if (Array.isArray(source)) {
    const size = widthOf(source[0])
    const hasAll = (stack: number[]): boolean =>
      stack.every((cell) => (cell & TILE_NUMBER_MASK) <= source.length)
    const maps = (plan.maps ?? []).filter(({ tileSize, stacks }) => tileSize === size && stacks.every(hasAll))
    checkSquares(source, size)
    return packTileset(source, size, backdropOf(backdrop), maps, plan.hasTextMaps || !maps.length)
  }
  const { tiles, tileSize, background } = decodedOf(source, "tileset takes an array of pictures")
  if (!plan.maps) return Buffer.alloc(TilesetAt.End)
  const own = new Set(tiles.map((tile) => tile?.tileset))
  const maps = plan.maps.filter(
    (map) => map.tileSize === tileSize && map.tilesets.every((key) => own.has(key)),
  )
  const pictures = source.tiles.slice(1).map(({ art }) => art)
  return packTileset(pictures, tileSize, backdropOf(backdrop ?? background), maps, !maps.length)
}

function backdropOf(name = "k"): string {
  // Throws if it is no colour.
  valueOf(name)
  return letterOf(name)
}
