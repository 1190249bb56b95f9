import { animation, sprite, tileMap, tileset } from "pocket-arcade/assets"

export const MAP = tileMap("ab.\n.ba", ".ab")
export const TILES = tileset(["wk\nkk", "kw\nww"], "k")
export const SPIN = animation(["w", "ww", "www"], 4)
export const LAST = sprite("wyw\ny.y\nwww")
