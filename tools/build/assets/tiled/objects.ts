// A map's objects, each complete with what its template and its tile give it.
import { FLIPPED_X, FLIPPED_Y, TILE_NUMBER_MASK, type TiledObject } from "../../../../src/pack/decoded"
import { parsed, pathFrom, propertiesOf, type ReadFile, within } from "./files"
import { type SavedLayer, type SavedObject, TEMPLATE } from "./schema"
import type { Tilesets } from "./tilesets"

const SHAPES = ["point", "ellipse", "capsule", "polygon", "polyline", "text"] as const

function withTemplate(object: SavedObject, file: string, read: ReadFile, tilesets: Tilesets): SavedObject {
  if (!object.template) return object
  const path = pathFrom(file, object.template)
  const source = read(path)
  const { object: base, tileset } = within(source.name, () => parsed(source, TEMPLATE, "template"))
  // A template numbers its tile by itself.
  if (base.gid && tileset?.source && !object.gid) {
    const first = tilesets.firstNumbers.get(pathFrom(path, tileset.source))
    if (!first) throw new Error(`the map lacks the tileset of ${source.name}; open it in Tiled and save it`)
    base.gid += first - tileset.firstgid
  }
  return { ...base, ...object, properties: [...base.properties, ...object.properties] }
}

/** How far across and down its box a tile object's place is. */
function anchorOf(alignment: string): [number, number] {
  if (alignment === "unspecified") return [0, 1]
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5
  return [share("left", "right"), share("top", "bottom")]
}

/** `layer` has the offsets and the visibility of its groups too. */
export function objectsOf(
  layer: SavedLayer,
  file: string,
  read: ReadFile,
  tilesets: Tilesets,
): TiledObject[] {
  return layer.objects.map((saved) => {
    const object = withTemplate(saved, file, read, tilesets)
    const { id = 0, gid = 0, x = 0, y = 0 } = object
    const number = gid & TILE_NUMBER_MASK
    const tile = tilesets.tiles[number]
    if (number && !tile) throw new Error(`the object with id ${id} is tile ${number}, which no tileset has`)
    const [width, height] = [object.width || (tile?.box[3] ?? 0), object.height || (tile?.box[4] ?? 0)]
    const [across, down] = tile ? anchorOf(tile.alignment) : [0, 0]
    return {
      id,
      name: object.name ?? "",
      class: object.class || object.type || (tile?.class ?? ""),
      layer: layer.name,
      shape: tile ? "tile" : (SHAPES.find((shape) => object[shape]) ?? "rectangle"),
      x: layer.offsetx + x - across * width,
      y: layer.offsety + y - down * height,
      width,
      height,
      rotation: object.rotation ?? 0,
      visible: layer.visible && (object.visible ?? true),
      tile: number,
      flipX: !!(gid & FLIPPED_X),
      flipY: !!(gid & FLIPPED_Y),
      points: object.polygon ?? object.polyline ?? [],
      text: object.text?.text ?? "",
      properties: { ...tile?.properties, ...propertiesOf(object.properties) },
    }
  })
}
