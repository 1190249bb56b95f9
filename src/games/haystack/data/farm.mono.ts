// See farm.colour.ts. Here the sky is bare in play, since any scenery would blur what falls in front of it.
import {
  colour,
  COVER_HEIGHT,
  COVER_LEFT,
  COVER_TOP,
  COVER_WIDTH,
  Part,
  picture,
  plot,
  rect,
  WIDTH,
} from "pocket-arcade/assets"
import { GROUND_Y } from "./layout"
import { whole } from "./shapes"

export const NIGHT = colour("k")
export const SKIES = Buffer.from([NIGHT])
export const TITLE_SKY = "k"

const BARN = whole(`
  ..........##
  .......###..
  ....###.....
  ...#......##
  ..#.......#.
  ..#.......##
  .#..........
  ############
  .#..........
  .#....######
  .#....##....
  .#....#.#...
  .#....#..#..
  .#....#...#.
  .#....#....#
  .#....#...#.
  .#....#..#..
  .#....#.#...`)
const CLOUD = `
  ....#.#.....
  ..#.....#.#.
  #..........#`
const WINDMILL = `
  #.....#
  .#...#.
  ..#.#..
  ...#...
  ..#.#..
  .#.#.#.
  #..#..#
  ..#.#..
  ..#.#..
  .#...#.`

/** By the basket, where nothing falls. Versus has no such place. */
export const CLOUDS = picture(4, GROUND_Y - 20, WINDMILL)
export const VERSUS_SKY: Part = []
export const FARM = rect(0, GROUND_Y, WIDTH, 1, "w")

const FENCE = plot(64, 5, (x, y) => (x % 8 === 3 || (y === 1 && x % 2) ? "#" : "."))
export const TITLE_SCENERY = picture(100, GROUND_Y - 18, BARN).concat(
  picture(34, GROUND_Y - 5, FENCE),
  picture(104, 28, CLOUD),
)
export const TITLE_Y = 2
export const TITLE_SHADOW = "k"
export const TITLE_MENU_TOP = 22
export const TITLE_MENU_BOTTOM = 54
export const TITLE_CAST: [number, number, number[]][] = [[0, 17, [1, -2, 2, -1, 3]]]

export const COVER_GROUND_Y = COVER_TOP + COVER_HEIGHT - 2
export const COVER_SCENERY = picture(COVER_LEFT + 69, COVER_GROUND_Y - 18, BARN).concat(
  picture(COVER_LEFT + 6, COVER_TOP + 5, CLOUD),
  rect(COVER_LEFT, COVER_GROUND_Y, COVER_WIDTH, 1, "w"),
)
