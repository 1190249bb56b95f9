import {
  block,
  centreOn,
  COVER_LEFT,
  COVER_TOP,
  heightOf,
  overlay,
  picture,
  plot,
  times,
  widthOf,
} from "pocket-arcade/assets"
import { ICONS } from "./icons"

/** Three rows of eleven, with the gap to the next brick added. */
const brick = (art: string): string => overlay(block(12, 4, "k"), art, 0, 0)

/** The stronger, the more solid. */
export const PLAIN_BRICKS = [
  `###########
   #.........#
   ###########`,
  `###########
   #.#.#.#.#.#
   ###########`,
  `###########
   ###########
   ###########`,
].map(brick)
/** Slanted stripes that march along, a pixel wider for each point of strength. */
export const RAINBOWS = [1, 2, 3].map((strength) =>
  brick(plot(11, 3, (x, y) => ((x + y + strength) % 4 < strength ? "#" : "."))),
)
export const STEEL = brick(`
  ##.......##
  ###########
  ##.......##`)
export const EXPLODING = brick(`
  #.#.#.#.#.#
  .#...#...#.
  #.#.#.#.#.#`)
export const SHIELD = brick(`
  .#########.
  ##.......##
  .#########.`)

export const TINTED_BRICKS = times(10, (kind) => PLAIN_BRICKS[kind % 2])
export const STEM = brick(`
  .##..#..##.
  ...#####...
  .....#.....`)
export const ARMOUR = brick(`
  ###########
  ###.###.###
  .#...#...#.`)
export const PORTAL = `
  ..#######...
  ##.......##.
  ##.......##.
  ..#######...`
/** It hides its brick, since thin lines alone would be lost among the others'. */
export const SIGHT = `
  kkkkkkkkkkkkkkk
  k###kkk#kkk###k
  k#kkkkk#kkkkk#k
  kkkk###k###kkkk
  k#kkkkk#kkkkk#k
  k###kkk#kkk###k
  kkkkkkkkkkkkkkk`

/** With a dark border of its own, which is much quicker to draw than an outline. */
const bordered = (art: string): string => centreOn(block(widthOf(art) + 2, heightOf(art) + 2, "k"), art)

const ROUND_BALL = `
  .##.
  ####
  ####
  .##.`
/** Plain, Thru and Fireball. Nothing else that flies is as solid, so that a ball is found at a glance. */
export const BALLS = [ROUND_BALL, block(4, 4, "#"), block(4, 4, "#")].map(bordered)

export function paddle(width: number): string {
  return plot(width, 3, (x, y) => (y === 0 || (y === 2 && (x === 0 || x === width - 1)) ? "." : "#"))
}

const onPaddle = (width: number, isLit: (fromEnd: number) => boolean): string =>
  plot(width, 1, (x) => (isLit(Math.min(x, width - 1 - x)) ? "#" : "."))
export const glue = (width: number): string => onPaddle(width, (fromEnd) => fromEnd > 2 && fromEnd % 2 === 1)
export const guns = (width: number): string => onPaddle(width, (fromEnd) => fromEnd === 1)

// Thin lines on black, where a ball is solid.
const CAPSULE = `
  k#kkkkk#k
  #kkkkkkk#
  #kkkkkkk#
  #kkkkkkk#
  #kkkkkkk#
  #kkkkkkk#
  k#kkkkk#k`
export const CAPSULES = ICONS.map((icon) => bordered(centreOn(CAPSULE, icon)))

export const BULLET = block(1, 3, "#")
/** A spiked ring, so that it is never taken for a ball. */
export const BOMB = `
  #.##.#
  .####.
  ##..##
  ##..##
  .####.
  #.##.#`

export const BURSTS = [
  `..#..##..#..
   ...######...
   ..#..##..#..
   ............`,
  `.#...#....#.
   ...#....#...
   .#....#...#.
   ............`,
  `#..........#
   ............
   ............
   #....#.....#`,
]

const at = (x: number, y: number, art: string): number[] => picture(COVER_LEFT + x, COVER_TOP + y, art)
const wall = times(32, (cell) => cell)
  .filter((cell) => ![21, 28, 29, 30].includes(cell))
  .reduce(
    (art, cell) => {
      const look = [PLAIN_BRICKS[2], PLAIN_BRICKS[1], PLAIN_BRICKS[0], PLAIN_BRICKS[0]][cell >> 3]
      return overlay(art, look, 12 * (cell & 7), 4 * (cell >> 3))
    },
    block(95, 16, "."),
  )
export const COVER_PARTS = [
  at(1, 1, wall),
  at(61, 10, BURSTS[0]),
  at(60, 16, BALLS[0]),
  at(
    44,
    22,
    plot(15, 11, (x, y) => (x % 3 === 0 && y === Math.round(10 - x * 0.75) ? "#" : ".")),
  ),
  at(77, 22, CAPSULES[2]),
  at(26, 35, paddle(30)),
]
