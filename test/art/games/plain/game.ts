// The console's 16 colours, and a map from text.
import { drawTileMap, type Game, Outcome } from "pocket-arcade"
import { block, tileMap, tileset } from "pocket-arcade/assets"

const LETTERS = "kwnbctgyorpvusld"
const MAP = tileMap(LETTERS, `.${LETTERS}`)
const TILES = tileset(
  [...LETTERS].map((letter) => block(4, 4, letter)),
  "k",
)

export const game: Game = {
  start() {},
  step: () => Outcome.Playing,
  draw: () => drawTileMap(MAP, TILES, 0, 0),
}
