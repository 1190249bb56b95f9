// See things.colour.ts. Art with `k` in place of `.` hides the backdrop, which keeps its shape clear.
import { block, Font, lettering, overlay, plot, recolour } from "pocket-arcade/assets"
import { whole } from "./shapes"

const solid = (art: string): string => recolour(art, ".", "k")

const BALE = `
  ###.####.###
  ############
  ###.####.###
  ............`
const GOLD = `
  ############
  #..........#
  ############
  ............`
const WIDE = plot(35, 5, (x, y) => (x % 9 === 4 || (x % 34 === 0 && y % 4 === 0) ? "." : "#"))

/** In the order of `Kind`. */
export const THINGS = [
  BALE,
  GOLD,
  WIDE,
  `.##.##.
   #######
   #######
   .#####.
   ..###..
   ...#...`,
  `..###..
   .#...#.
   #..#..#
   #..##.#
   #.....#
   .#...#.
   ..###..`,
  `####...
   .......
   .###...
   .###...
   .#####.
   .######
   .##.###`,
  `..###..
   ..#.#..
   ###.###
   #.....#
   ###.###
   ..#.#..
   ..###..`,
  `..###..
   .#####.
   #######
   ...#...
   ...#...
   .#.#...
   ..#....`,
  `...#...
   ..#.#..
   .#.#.#.
   #.#.#.#
   .#.#.#.
   #######`,
  `..###..
   .#...#.
   #######
   #.....#
   #.....#
   .#...#.
   .#####.`,
  `....#.#
   ...#...
   .####..
   #.####.
   ######.
   ######.
   .####..`,
].map(solid)

export const SMALL_BALES = [
  `######
   ######
   ######
   ......`,
  `######
   #....#
   ######
   ......`,
  `#######
   ##.#.##
   #######
   .......
   .#...#.
   ###.###`,
].map(solid)

// The arms are the board's. They hold it a pixel clear of the head, so that the two do not run together.
const BOARD = whole(`
  ############
  ############
  ....#.......
  ....#.......
  ....#.......
  ....#.......
  ....#.......
  ....#.......
  ....#.......
  .....#......
  ......#.....`)
const SMALL_BOARD = whole("######\n.#####")
/** It is dark between the arms, which hides a farmer who passes behind. */
const numbered = (digit: string, x: number): string => {
  const backed = overlay(overlay(block(24, 11, "."), block(14, 11, "k"), 5, 0), BOARD, 0, 0)
  return overlay(backed, solid(lettering(digit, Font.Small, "#")), x, 3)
}
export const BOARDS = [BOARD, numbered("1", 0), numbered("2", 21), SMALL_BOARD, SMALL_BOARD]

const wicker = (width: number): string =>
  plot(width, 9, (x, y) => {
    const inset = y > 5 ? 1 : 0
    if (y === 0) return x % 3 === 1 && x < width - 1 ? "#" : "."
    if (x < inset || x >= width - inset) return "."
    return y === 1 || y === 8 || x === inset || x === width - 1 - inset || (y > 2 && (x + y) & 1) ? "#" : "."
  })
export const BASKETS = [wicker(17), wicker(8)].map(solid)

export const PUFFS = [
  `.........
   ..#.#.#..
   ...###...
   .###.###.
   ...###...
   ..#.#.#..
   .........`,
  `.#..#..#.
   .........
   .........
   ##.....##
   .........
   .........
   .#..#..#.`,
]

export const LIVES_ART = [
  `.#.#.
   #.#.#
   #...#
   .#.#.
   ..#..`,
  `.#.#.
   #####
   #####
   .###.
   ..#..`,
].map(solid)
