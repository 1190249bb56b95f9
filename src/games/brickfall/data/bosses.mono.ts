// The bosses. Each is drawn as its left half.
import { block, mirror, overlay, recolour, rowsOf } from "pocket-arcade/assets"

const whole = (half: string): string =>
  rowsOf(half)
    .map((row) => row + mirror(row))
    .join("\n")

// The Kiln: a brick oven with a temper. E is its pupil and M its mouth.
const KILN = whole(`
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
  .###########`)
/** Calm, about to drop a bomb with its mouth wide, and hurt. */
export const KILN_POSES = [
  recolour(KILN, "EM", "#."),
  overlay(recolour(KILN, "EM", "#."), block(12, 4, "k"), 6, 7),
  recolour(KILN, "EM#", "##k"),
]

const WASP = whole(`
  .##.....#...
  #..##....#..
  #....#..####
  .#....##..##
  ..###.##..##
  ..#..#.#####
  ...##.......
  ......######
  ............
  ........####
  ...........#`)

const SQUID = whole(`
  ..........##
  .......#####
  ........####
  .......#####
  .##...##..##
  #.....##..##
  #......#####
  .##..###.#.#
  ...###..#..#
  .#.....#...#
  ..#####...#.`)

const WARDEN = whole(`
  .........###
  .......#####
  .##...######
  ####..#.....
  .##...#.##..
  ..##..####.#
  ...####.#.##
  ............
  ############
  #.##.##.##.#
  .###########`)

const SAUCER = whole(`
  .........###
  ........#...
  .......#..##
  .......#.#.#
  ...#########
  .###########
  ##..##..##..
  .###########
  ....########
  .....#....##
  ....###.....`)

/** In the order of `Boss`. */
export const TOUR_BOSSES = [WASP, SQUID, WARDEN, SAUCER]
