// Four shades, and a map from Tiled.
import {
  cameraX,
  cameraY,
  Colour,
  drawRect,
  drawSprite,
  drawTileMap,
  type Game,
  repaintTile,
} from "pocket-arcade"
import { colour, sprite, tileset } from "pocket-arcade/assets"
import hero from "./hero.png"
import { map, start, step, x, y } from "./rules"
import level from "./zstd.tmx"

const HERO = sprite(hero)
const TILES = tileset(level)
const INK = colour("#0f380f")

function draw(): void {
  drawTileMap(map, TILES, x, y)
  drawSprite(HERO, x - cameraX, y - cameraY)
  drawRect(0, 0, 1, 1, Colour.Pink)
  drawRect(1, 0, 1, 1, INK)
}

export const game: Game = { start, step, draw, react: () => repaintTile(4, 5) }
