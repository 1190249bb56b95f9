// What the rules need from the Tiled map. This runs during the build, and the board gets only the results.
import { tileMap } from "pocket-arcade/assets"
import island from "./island.tmx"

export const MAP = tileMap(island)
export const TILE = island.tileSize
/** By a tile's number, from its class in the tileset. */
export const IS_SOLID = Buffer.from(island.tiles.map((tile) => Number(tile.class === "solid")))
export const BRAMBLE = island.tiles.findIndex((tile) => tile.class === "bramble")
export const STUBBLE = 24

/** Each find is one bit of a saved byte, so add new ones last. */
const FINDS = ["sickle", "hat", "oil1", "oil2", "oil3", "light"]
const bitsOf = (names: unknown): number =>
  FINDS.reduce((bits, name, at) => (String(names).split(" ").includes(name) ? bits | (1 << at) : bits), 0)
export const SICKLE = bitsOf("sickle")
export const LIGHT = bitsOf("light")

/** Walk into one with all that it `needs`, and it `gives` a find. Otherwise it `says` something. */
export const THINGS = island.objects
  .filter(({ layer }) => layer === "Things")
  .map(({ x, y, properties, class: kind }) => ({
    x,
    y,
    isPickup: kind === "pickup",
    needs: bitsOf(properties.needs),
    gives: bitsOf(properties.gives),
    says: String(properties.says ?? ""),
    thanks: String(properties.thanks ?? ""),
  }))

/** Each crab scuttles along a rectangle. */
export const CRAB_RUNS = island.objects
  .filter((object) => object.class === "crab")
  .map(({ x, y, width }) => ({ middle: x + (width - TILE) / 2, y, reach: (width - TILE) / 2 }))

const [start, lamp, route] = ["start", "lamp", "bot"].map((name) =>
  island.objects.find((object) => object.name === name),
)
export const START = { x: start.x, y: start.y }
export const LAMP = { x: lamp.x, y: lamp.y }
/** The corners of the bot's route, in tiles. */
export const ROUTE_COLUMNS = Buffer.from(route.points.map(({ x }) => (route.x + x) / TILE))
export const ROUTE_ROWS = Buffer.from(route.points.map(({ y }) => (route.y + y) / TILE))
