// What the build hands to the packer for a PNG file and for a Tiled map, and what a game sees of that map.

export interface DecodedPicture {
  width: number
  /** As RGB. */
  colours: number[]
  /** Row by row: 0 for clear, and otherwise a place in `colours`, counted from 1. */
  pixels: number[]
  /** Whether it is an `x.mono.png`. */
  isForMono: boolean
}

/** Custom properties by name. A colour is `#rrggbb`, an object is its id, and a class has properties of its own. */
export interface Properties {
  [name: string]: number | string | boolean | Properties
}

export interface TiledTile {
  art: string
  class: string
  properties: Properties
}

export interface TiledObject {
  id: number
  name: string
  class: string
  /** The name of its layer. */
  layer: string
  shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile"
  /** Its top left corner, in the map's pixels, before any rotation. Tiled shows a tile object's bottom left. */
  x: number
  y: number
  width: number
  height: number
  /** Clockwise, in degrees. */
  rotation: number
  visible: boolean
  /** A tile object's number, and otherwise 0. It has that tile's class and properties unless it sets its own. */
  tile: number
  flipX: boolean
  flipY: boolean
  /** The corners of a polygon or a polyline, from (x, y). */
  points: { x: number; y: number }[]
  /** A text object's words. */
  text: string
  properties: Properties
}

/** An imported `.tmx` or `.tmj` file. It exists during the build, so take what you need from it in a top-level `const`. */
export interface TiledMap {
  /** The width in tiles. */
  columns: number
  /** The height in tiles. */
  rows: number
  /** A tile's side in pixels. */
  tileSize: number
  /** The map's custom properties. */
  properties: Properties
  /** By Tiled's number, each tile's `art`, `class` and `properties`. */
  tiles: TiledTile[]
  /** Those of every object layer, each with its `name`, `class`, `layer`, `x`, `y`, `width`, `height`, `tile` and `properties`. */
  objects: TiledObject[]
}

/** A tile layer, an image layer or a group. */
export interface DecodedLayer {
  name: string
  visible: boolean
  /** Row by row, with Tiled's flags for flipping. */
  cells?: number[]
  layers?: DecodedLayer[]
  /** Why no map can hold it. */
  refusal?: string
  /** Why it cannot be drawn as Tiled draws it, which does not matter to a layer that is taken by name. */
  drawingRefusal?: string
}

export interface DecodedTile extends Omit<TiledTile, "art"> {
  /** Its place in `pictures`, and its box there. */
  box: [picture: number, x: number, y: number, width: number, height: number]
  /** Tells its tileset, at its first number, from any other. */
  tileset: string
}

export interface DecodedMap extends Omit<TiledMap, "tiles"> {
  file: string
  /** As `#rrggbb`. */
  background?: string
  pictures: DecodedPicture[]
  /** By number. A tileset may leave numbers out. */
  tiles: (DecodedTile | null)[]
  /** From the bottom up. */
  layers: DecodedLayer[]
}

// A cell's high bits say how its tile is flipped. A rotation is a diagonal flip, and then one of the others.
export const FLIPPED_X = 0x80000000
export const FLIPPED_Y = 0x40000000
export const FLIPPED_DIAGONALLY = 0x20000000
export const TILE_NUMBER_MASK = 0x0fffffff
