// A scrolling tile map on the background. What is already painted is shifted in one piece, and only the tiles
// along the edges that this uncovers are drawn.
import { CHANGES_TILED_MAPS, HAS_TILED_MAPS } from "../data/features"
import { clamp, max, min } from "../rules/fixed"
import { TilesetAt } from "../formats"
import { latchButtons } from "../platform/input"
import type { Whole } from "../rules/whole"
import { HEIGHT, PIXEL_BITS, WIDTH } from "./display"
import { IS_TILED, MAP_HEADER_BYTES, mapColumns, mapRows } from "../rules/tile-map"
import { markPainted } from "./background"
import { background, backgroundBits, backgroundBytes, frameBits, frameBytes, SCREEN_BYTES } from "./buffers"
import { markAllDirty } from "./dirty"
import { changingScreen } from "./screen"
import { inks } from "./sheet"
import { paintChangedStack, picturesAt } from "./tiled"

const COLUMN_BYTES = SCREEN_BYTES / WIDTH

/** The pixel of the map at the screen's left edge, after `drawTileMap`. Subtract it from a sprite's x. */
export let cameraX = 0
/** The pixel of the map at the screen's top edge, after `drawTileMap`. Subtract it from a sprite's y. */
export let cameraY = 0

// The VM binds a method when it is read, which saves looking it up at every call.
const drawOnBackground = backgroundBits.drawImage

let shownMap: Buffer
let shownTiles: Buffer
/** For a map from Tiled, where its pictures are in `shownTiles`, and otherwise 0. */
let shownPictures = 0

/**
 * Makes a `tileMap` the whole background, with the camera centred on its pixel (x, y) as nearly as its edges
 * allow. Call it first in every `draw`. A frame in which the camera moves is sent whole.
 */
export function drawTileMap(map: Buffer, tileset: Buffer, x: Whole, y: Whole): void {
  const size = tileset[TilesetAt.Size]
  const right = clamp((x | 0) - WIDTH / 2, 0, max(mapColumns(map) * size - WIDTH, 0)) - cameraX
  const down = clamp((y | 0) - HEIGHT / 2, 0, max(mapRows(map) * size - HEIGHT, 0)) - cameraY
  const isNew = changingScreen || map !== shownMap || tileset !== shownTiles
  if (!isNew && !(right | down)) return
  if (HAS_TILED_MAPS) {
    if (isNew) shownPictures = map[1] & IS_TILED ? picturesAt(map, tileset) : 0
  }
  cameraX += right
  cameraY += down
  shownMap = map
  shownTiles = tileset
  markAllDirty()
  if (isNew || Math.abs(right) >= WIDTH || Math.abs(down) >= HEIGHT) {
    paintTiles(0, 0, WIDTH, HEIGHT)
    return
  }
  shiftBackground(right, down)
  if (right) paintTiles(right > 0 ? WIDTH - right : 0, 0, Math.abs(right), HEIGHT)
  if (down) paintTiles(0, down > 0 ? HEIGHT - down : 0, WIDTH, Math.abs(down))
}

/** Shows a tile that `setTile` has changed. Call it from `react` or `draw`. */
export function repaintTile(column: Whole, row: Whole): void {
  if (!shownMap || column < 0 || row < 0) return
  const size = shownTiles[TilesetAt.Size]
  const x = column * size - cameraX
  const y = row * size - cameraY
  paintTiles(x, y, size, size)
  markPainted(x, y, size, size)
}

/** Scrolls the background. It uses the frame as scratch space, since all of that is about to be redrawn. */
function shiftBackground(right: number, down: number): void {
  frameBytes.blitAt(0, backgroundBytes, 0, SCREEN_BYTES)
  if (down) drawOnBackground(frameBits, -right, -down * PIXEL_BITS)
  else {
    const bytes = right * COLUMN_BYTES
    backgroundBytes.blitAt(max(-bytes, 0), frameBytes, max(bytes, 0), SCREEN_BYTES - Math.abs(bytes))
  }
}

/** Paints a rectangle of the screen. Tiles are opaque, so those that stick out of it do no harm. */
function paintTiles(left: number, top: number, width: number, height: number): void {
  const map = shownMap
  const size = shownTiles[TilesetAt.Size]
  const beforeFirst = shownTiles[TilesetAt.FirstSprite] - 1
  const rows = mapRows(map)
  const firstRow = Math.idiv(cameraY + top, size)
  const rowCount = min(Math.idiv(cameraY + top + height - 1, size) + 1, rows) - firstRow
  const lastColumn = min(Math.idiv(cameraX + left + width - 1, size), mapColumns(map) - 1)
  const tileCount = shownTiles[HAS_TILED_MAPS && shownPictures ? shownPictures : TilesetAt.Count]
  const step = size * PIXEL_BITS
  const firstY = (firstRow * size - cameraY) * PIXEL_BITS
  background.fillRect(left, top, width, height, shownTiles[TilesetAt.Colour])
  for (let column = Math.idiv(cameraX + left, size); column <= lastColumn; column++) {
    const x = column * size - cameraX
    const first = MAP_HEADER_BYTES + column * rows + firstRow
    for (let at = first + rowCount; at > first;) {
      const tile = map[--at]
      if (!tile) continue
      if (HAS_TILED_MAPS) {
        if (shownPictures) {
          if (CHANGES_TILED_MAPS && tile > tileCount)
            paintChangedStack(
              map,
              shownTiles,
              shownPictures,
              tile,
              x,
              (firstRow + at - first) * size - cameraY,
            )
          else drawOnBackground(inks[shownTiles[shownPictures + tile]], x, firstY + (at - first) * step)
          continue
        }
      }
      if (tile > tileCount) throw new RangeError(`the tileset has no picture for tile ${tile}`)
      drawOnBackground(inks[beforeFirst + tile], x, firstY + (at - first) * step)
    }
    // A whole screen takes longer than a short press lasts.
    if (height === HEIGHT && width === WIDTH) latchButtons()
  }
}
