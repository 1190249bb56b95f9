// Decodes a map that Tiled saved, with its tilesets, images and templates, for src/pack/tiled-map.ts.
import {
  type DecodedLayer,
  type DecodedMap,
  TILE_NUMBER_MASK,
  type TiledObject,
} from "../../../../src/pack/decoded"
import type { ArtFile } from "../png-art"
import { cellsOf } from "./cells"
import { hexColour, parsed, propertiesOf, type ReadFile } from "./files"
import { objectsOf } from "./objects"
import { MAP, type SavedLayer, type SavedMap } from "./schema"
import { Tilesets } from "./tilesets"

/** With its table, a map of this many is the largest asset that the VM can read. */
export const MAX_MAP_TILES = 56_000

function checkKind({ orientation, infinite, width, height, tilewidth, tileheight }: SavedMap): void {
  if (orientation !== "orthogonal")
    throw new Error(`${orientation} maps are not supported, only orthogonal ones`)
  if (infinite) throw new Error("infinite maps are not supported; clear Infinite in Tiled's Map Properties")
  if (tilewidth !== tileheight)
    throw new Error(`tiles that are not square are not supported, and these are ${tilewidth}×${tileheight}`)
  if (tilewidth > 255) throw new Error(`a tile is at most 255 pixels each way, and these are ${tilewidth}`)
  if (!width || !height || width * height > MAX_MAP_TILES)
    throw new Error(
      `a map has 1 to ${MAX_MAP_TILES.toLocaleString("en")} tiles, and this is ${width}×${height}`,
    )
}

const tintOf = ({ tintcolor }: SavedLayer): string | undefined =>
  /^#(ff){3,4}$/i.test(tintcolor ?? "") ? undefined : tintcolor

/** A layer with what its group does to it. */
function inGroup(layer: SavedLayer, group?: SavedLayer): SavedLayer {
  if (!group) return layer
  return {
    ...layer,
    visible: layer.visible && group.visible,
    opacity: layer.opacity * group.opacity,
    tintcolor: tintOf(layer) ?? tintOf(group),
    mode: layer.mode === "normal" ? group.mode : layer.mode,
    offsetx: layer.offsetx + group.offsetx,
    offsety: layer.offsety + group.offsety,
    parallaxx: layer.parallaxx * group.parallaxx,
    parallaxy: layer.parallaxy * group.parallaxy,
  }
}

function refusalsOf(
  layer: SavedLayer,
  cells: number[],
  { tiles }: Tilesets,
  columns: number,
): Partial<DecodedLayer> {
  const refusing = (features: Record<string, unknown>): string | undefined => {
    const feature = Object.keys(features).find((name) => features[name])
    return (
      feature &&
      `the layer "${layer.name}" has ${feature}, which is not supported; reset it, or hide the layer`
    )
  }
  const at = cells.findIndex(
    (cell) => cell && (tiles[cell & TILE_NUMBER_MASK]?.refusal ?? !tiles[cell & TILE_NUMBER_MASK]),
  )
  const number = cells[at] & TILE_NUMBER_MASK
  const place = `the layer "${layer.name}" has tile ${number} at column ${at % columns}, row ${Math.floor(at / columns)}`
  return {
    refusal:
      at < 0
        ? refusing({ "an offset": layer.offsetx || layer.offsety })
        : `${place}, which ${tiles[number]?.refusal ?? "no tileset has"}`,
    drawingRefusal: refusing({
      "an opacity below 1": layer.opacity < 1,
      "a tint colour": tintOf(layer),
      "a blend mode": layer.mode !== "normal",
      "a parallax factor": layer.parallaxx !== 1 || layer.parallaxy !== 1,
    }),
  }
}

/** A layer that cannot be used is refused only by the `tileMap` that takes it, so a hidden one may hold anything. */
export function decodeMap(file: ArtFile, read: ReadFile, notes: Set<string>): DecodedMap {
  const map = parsed(file, MAP, "map")
  checkKind(map)
  const tilesets = new Tilesets(map, file.name, read, notes)
  const objects: TiledObject[] = []
  const decodeLayers = (layers: SavedLayer[], group?: SavedLayer): DecodedLayer[] =>
    layers.flatMap((saved) => {
      const layer = inGroup(saved, group)
      const { name, visible, type } = saved
      if (type === "group") return { name, visible, layers: decodeLayers(layer.layers ?? [], layer) }
      if (type === "objectgroup") {
        objects.push(...objectsOf(layer, file.name, read, tilesets))
        return []
      }
      if (type !== "tilelayer")
        return {
          name,
          visible,
          refusal: `"${name}" is an image layer, which is not supported; hide or remove it`,
        }
      const cells = cellsOf(layer, map.width * map.height)
      return { name, visible, cells, ...refusalsOf(layer, cells, tilesets, map.width) }
    })
  return {
    file: file.name,
    columns: map.width,
    rows: map.height,
    tileSize: map.tilewidth,
    background: map.backgroundcolor && hexColour(map.backgroundcolor),
    properties: propertiesOf(map.properties),
    layers: decodeLayers(map.layers),
    objects,
    pictures: tilesets.pictures,
    tiles: Array.from(tilesets.tiles, (tile) => tile ?? null),
  }
}
