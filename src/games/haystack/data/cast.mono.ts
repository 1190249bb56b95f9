// See cast.colour.ts. With so few pixels, each is known by its outline: a hat, bunches, horns, a bill.
import { mirror, recolour } from "../../../pack/art"
import { whole } from "./shapes"

// E is an eye, which shuts, and M the mouth, which opens.
const HALVES = [
  `#.....
   #.....
   #...##
   #.####
   #.....
   #..#E#
   #..###
   .#..#M
   ..#..#
   ...###`,
  `#.....
   #.....
   #.#...
   ###.##
   #..###
   #..#E#
   #..###
   .#..#M
   ..##.#
   ..####`,
  `#.....
   #.....
   #.#...
   #.#.##
   #.####
   #..#E#
   #.####
   #.##.#
   .#.##M
   ..####`,
  `#.....
   #.....
   #....#
   #...##
   #..#E#
   #..###
   #.#...
   .#.##M
   ..#...
   ...###`,
]
export const FIGURES = HALVES.map((half) => recolour(whole(half), "EM", ".#"))
export const SQUINTING_FIGURES = HALVES.map((half) => recolour(whole(half), "EM", "#."))

const STRIDE = `
  ..###..##...
  .......###..`
export const LEGS = [whole("...##.\n..###."), STRIDE, mirror(STRIDE)]
