import { animation, mirror, slice, sprite, tileset } from "pocket-arcade/assets"
import crawler from "./crawler.png"
import hero from "./hero.png"
import rocket from "./rocket.png"
// The build picks tiles.colour.png or tiles.mono.png.
import tiles from "./tiles.png"

const [standing, ...moving] = slice(hero, 10, 12)
const jumping = moving.pop()
const crawling = slice(crawler, 10, 8)

// Each faces right. A sprite's mirror image is the next sprite.
export const STANDING = sprite(standing, mirror(standing))
export const JUMPING = sprite(jumping, mirror(jumping))
export const RUN_RIGHT = animation(moving, 6)
export const RUN_LEFT = animation(moving.map(mirror), 6)
export const CRAWL_RIGHT = animation(crawling, 10)
export const CRAWL_LEFT = animation(crawling.map(mirror), 10)
export const ROCKET = sprite(rocket)

export const TILES = tileset(slice(tiles, 8, 8), "n")
