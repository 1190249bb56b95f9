import {
  block,
  centreOn,
  COVER_LEFT,
  COVER_TOP,
  mirror,
  overlay,
  picture,
  plot,
  recolour,
  rowsOf,
  times,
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

/** Plain, Thru and Fireball. */
export const BALLS = [
  `.#.
   ###
   .#.`,
  `###
   #k#
   ###`,
  `#.#
   .#.
   #.#`,
]

export function paddle(width: number, grab: boolean, guns: boolean): string {
  return plot(width, 3, (x, y) => {
    const fromEnd = Math.min(x, width - 1 - x)
    if (y === 0) return (guns && fromEnd === 1) || (grab && fromEnd > 2 && fromEnd % 2 === 1) ? "#" : "."
    return y === 2 && fromEnd === 0 ? "." : "#"
  })
}

const CAPSULE = `
  k#######k
  #########
  #########
  #########
  #########
  #########
  k#######k`
export const CAPSULES = ICONS.map((icon) => centreOn(CAPSULE, recolour(icon, "#", "k")))
export const POWER_ICONS = ICONS

export const BULLET = block(1, 3, "#")
export const BOMB = `
  ...#.#
  ..#...
  .###..
  #.###.
  #####.
  .###..`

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

// The Kiln: a brick oven with a temper. This is its left half; E is its pupil and M its mouth.
const BOSS_HALF = `
  ...##.......
  .###########
  ##.###.###.#
  ###...######
  ###.EE..####
  ####.EEE.###
  #####...####
  #.##########
  ####MM#MM#MM
  #####MMMMMMM
  .###########`
const BOSS = rowsOf(BOSS_HALF)
  .map((row) => row + mirror(row))
  .join("\n")
/** Calm, about to drop a bomb with its mouth wide, and hurt. */
export const BOSS_POSES = [
  recolour(BOSS, "EM", "#."),
  overlay(recolour(BOSS, "EM", "#."), block(12, 4, "k"), 6, 7),
  recolour(BOSS, "EM#", "##k"),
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
  at(61, 17, BALLS[0]),
  at(
    44,
    22,
    plot(15, 11, (x, y) => (x % 3 === 0 && y === Math.round(10 - x * 0.75) ? "#" : ".")),
  ),
  at(78, 23, CAPSULES[2]),
  at(26, 35, paddle(30, false, false)),
]
