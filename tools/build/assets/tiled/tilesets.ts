// A map's tiles by number, from all of its tilesets.
import { MAX_TILE_NUMBER } from "../../../../src/engine/formats"
import type { DecodedPicture, DecodedTile } from "../../../../src/pack/decoded"
import { decodePicture } from "../png-art"
import { hexColour, parsed, pathFrom, propertiesOf, type ReadFile, within } from "./files"
import { checked, type SavedMap, type SavedTileset, TILESET } from "./schema"

type Box = DecodedTile["box"]

export interface Tile extends DecodedTile {
  /** Which point of a tile object its place is, such as "bottomleft". */
  alignment: string
  /** Why it cannot be on a tile layer, to follow "which". */
  refusal?: string
}

export class Tilesets {
  readonly pictures: DecodedPicture[] = []
  readonly tiles: (Tile | undefined)[] = [undefined]
  /** The first number of each external tileset, by its path. */
  readonly firstNumbers = new Map<string, number>()
  private places = new Map<string, number>()

  constructor(
    private map: SavedMap,
    file: string,
    private read: ReadFile,
    private notes: Set<string>,
  ) {
    for (const use of map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid)) {
      if (!use.source) {
        this.add(checked(TILESET, "tileset", use), use.firstgid, file)
        continue
      }
      const path = pathFrom(file, use.source)
      const source = read(path)
      this.firstNumbers.set(path, use.firstgid)
      within(source.name, () => this.add(parsed(source, TILESET, "tileset"), use.firstgid, path))
    }
  }

  /** The box of all of an image that `owner` names. */
  private picture(owner: string, image: string, transparent?: string): Box {
    const path = pathFrom(owner, image)
    if (!/\.png$/i.test(path)) throw new Error(`the image ${image} is not supported; save it as a PNG file`)
    const key = `${path} ${transparent}`
    if (!this.places.has(key)) {
      const file = this.read(path)
      const clear = transparent ? parseInt(hexColour(transparent).slice(1), 16) : undefined
      this.places.set(
        key,
        this.pictures.push(within(file.name, () => decodePicture(file, this.notes, clear))) - 1,
      )
    }
    const place = this.places.get(key)!
    const { width, pixels } = this.pictures[place]
    return [place, 0, 0, width, pixels.length / width]
  }

  private cutSheet(saved: SavedTileset, file: string): Box[] {
    const { image, imagewidth, tilewidth, tileheight, margin, spacing } = saved
    const [picture, , , width, height] = this.picture(file, image!, saved.transparentcolor)
    const fitting = (length: number, side: number): number =>
      side && Math.floor((length - margin + spacing) / (side + spacing))
    const columns = fitting(width, tilewidth)
    if (imagewidth && fitting(imagewidth, tilewidth) !== columns) {
      throw new Error(
        `the image for ${image} is ${width} pixels wide, and was ${imagewidth} when the tileset was saved, which ` +
          "changes the tiles' numbers; open the map in Tiled and save it, or restore the width",
      )
    }
    const count = columns * fitting(height, tileheight)
    checkNumber(count)
    return Array.from({ length: count }, (_, id) => {
      const x = margin + (id % columns) * (tilewidth + spacing)
      return [picture, x, margin + Math.floor(id / columns) * (tileheight + spacing), tilewidth, tileheight]
    })
  }

  private add(saved: SavedTileset, first: number, file: string): void {
    const boxes = new Map(saved.image ? this.cutSheet(saved, file).entries() : [])
    for (const { id, image, transparentcolor, x, y, width, height } of saved.tiles) {
      if (!image) continue
      const [picture, , , fullWidth, fullHeight] = this.picture(file, image, transparentcolor)
      if (x + (width ?? 1) > fullWidth || y + (height ?? 1) > fullHeight)
        throw new Error(`the tile with id ${id} runs off its image, ${image}`)
      boxes.set(id, [picture, x, y, width || fullWidth - x, height || fullHeight - y])
    }
    const { tilewidth, tileheight, margin, spacing, transparentcolor } = saved
    const images = [saved, ...saved.tiles].flatMap(({ image }) => (image ? pathFrom(file, image) : []))
    const tileset = [
      first,
      tilewidth,
      tileheight,
      margin,
      spacing,
      transparentcolor?.slice(-6),
      ...images,
    ].join()
    const described = new Map(saved.tiles.map((tile) => [tile.id, tile]))
    // An image that has grown since the map was saved does not take the next tileset's numbers.
    this.tiles.length = Math.min(this.tiles.length, first)
    for (const [id, box] of boxes) {
      const tile = described.get(id)
      checkNumber(first + id)
      this.tiles[first + id] = {
        box,
        tileset,
        class: tile?.class ?? tile?.type ?? "",
        properties: propertiesOf(tile?.properties ?? []),
        alignment: saved.objectalignment,
        refusal: this.refusalOf(saved, box, !!tile?.animation.length),
      }
    }
  }

  private refusalOf({ name, tileoffset }: SavedTileset, box: Box, isAnimated: boolean): string | undefined {
    const [, , , width, height] = box
    const size = this.map.tilewidth
    if (width !== size || height !== size)
      return `is ${width}×${height} on a grid of ${size}×${size}; place it as an object, and draw it as a sprite`
    if (tileoffset?.x || tileoffset?.y)
      return `has the drawing offset of the tileset "${name}"; set that to 0`
    return isAnimated ? "is an animated tile; take its animation away, or place it as an object" : undefined
  }
}

function checkNumber(tile: number): void {
  if (tile > MAX_TILE_NUMBER)
    throw new Error(`tiles are numbered up to ${MAX_TILE_NUMBER}, and these reach ${tile}`)
}
