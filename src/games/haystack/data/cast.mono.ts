// See cast.colour.ts. Here each farmer is known by an outline: a hat, bunches, horns, a bill.
import { mirror, recolour } from "pocket-arcade/assets"
import { whole } from "./shapes"

// E is an eye, which shuts, and M the mouth, which opens.
const HALVES = [
  `....##
   ...###
   ######
   ......
   ...#E#
   ...###
   ....#M
   .###.#
   .#.###`,
  `......
   ....##
   ##.###
   ####E#
   #..###
   ....#M
   .....#
   ..####
   .#.###`,
  `#.....
   #..###
   ######
   ..##E#
   ..####
   ..#...
   ...#M#
   ###...
   #.####`,
].map(whole)
/** Puddle is seen from the side. */
const DUCK = `
  .....###....
  ....#####...
  ....###E#...
  ....####.###
  .....###.MM.
  #.....##....
  ##..#####...
  .##.##.###..
  ..###..###..`
const CAST_ART = [...HALVES, DUCK]
export const FIGURES = CAST_ART.map((art) => recolour(art, "EM", ".#"))
export const SQUINTS = CAST_ART.map((art) => recolour(art, "EM", "#."))

const STRIDE = `
  ..###..##...
  .......###..`
export const LEGS = [whole("...##.\n..###."), STRIDE, mirror(STRIDE)]
