// See cast.colour.ts for who is who.
import { block, overlay, plate, recolour, widthOf } from "../../../pack/art"
import { Font, lettering } from "../../../pack/font"

// E is an eye.
const DOT = `
  ...###..
  ..#####.
  ..######
  .#......
  #.##E#E.
  #.#####.`
const GUS = `
  ....#...
  ..#####.
  ........
  ..##E#E.
  ..######
  ..#...#.
  ...###..`

const READY = `
  ..........
  ..........
  ..........
  ..........
  ....##....
  ..######..
  .#.####.#.
  ...#..#...
  ...##.##..`
const GRAB = `
  ..........
  ..........
  ..........
  ..........
  ..........
  ...#######
  ..#####...
  ..#...#...
  .##...##..`
const TOSS = `
  .........#
  .........#
  .........#
  ........#.
  ....####..
  ...####...
  ...####...
  ..#...#...
  .#....##..`
const ALARMED = `
  ..........
  .........#
  .........#
  #.......#.
  .#..##.#..
  ..#####...
  ...####...
  ..#....#..
  .##....##.`
const SORRY = `
  .........#
  .........#
  ..........
  ..........
  ..........
  ..........
  ..######..
  ...####...
  ....##....`
const RESTING = `
  .........#
  ........#.
  ..........
  ........##
  ........##
  .......#..
  ..#####...
  .#.###..#.
  ...######.`

/** Each is a body, where its head goes, and the colour of the eyes. */
const POSES: [body: string, x: number, y: number, eyes: string][] = [
  [READY, 0, 0, "k"],
  [GRAB, 1, 1, "k"],
  [TOSS, 0, 0, "k"],
  [ALARMED, 0, 0, "k"],
  [SORRY, 0, 2, "#"],
  [RESTING, 0, 2, "k"],
]

function worker(head: string): string[] {
  const lift = overlay(block(10, 12, "k"), block(10, 1, "#"), 0, 11)
  return POSES.map(([body, x, y, eyes]) =>
    overlay(overlay(lift, body, 0, 2), recolour(head, "E", eyes), x, y),
  )
}
export const LEFT_POSES = worker(DOT)
export const RIGHT_POSES = worker(GUS)

const BOSS = `
  ............
  ....####....
  ...######...
  ..##..#..#..
  ..###.#.##..
  ..########..
  ...#.....#..
  ...##MMM#...
  ............
  .####.#.###.
  #####.#.####
  #.####.###.#
  ..########..
  ............
  ............`
const LEGS = ["...##..##...\n...###.###..", "..##....##.#\n.###.....##."]
const FIST = "##\n##\nk#\nk#\nk#\n##\nkk\nkk"
const boss = (legs: number, mouth: string): string =>
  recolour(overlay(recolour(BOSS, "M", mouth), LEGS[legs], 0, 13), ".", "k")
export const BOSS_WALKS = [boss(0, "#"), boss(1, "#")]
export const BOSS_SHOUTS = [
  overlay(boss(0, "#"), FIST, 10, 6),
  overlay(overlay(boss(1, "k"), FIST, 10, 4), "#..........#\n.#........#.", 0, 0),
]

export function speech(first: string, second: string): string {
  const line = (art: string, words: string, y: number): string => {
    const letters = lettering(words, Font.Small, "k")
    return overlay(art, letters, (29 - widthOf(letters)) >> 1, y)
  }
  const bubble = overlay(overlay(block(29, 17, "k"), plate(29, 15, "#", "#"), 0, 0), "###\n.##", 18, 15)
  return line(line(bubble, first, 2), second, 8)
}

const TRUCK = `
  ...........................
  ...........................
  ...######..................
  ..#....##..................
  ..#..#.##..................
  .#...#.##.................#
  #########.................#
  #########.................#
  .####..##.................#
  ###########################
  ###########################
  ...........................
  ...........................
  ...........................`
const WHEELS = [
  `kkkkkkk
   kk###kk
   k##k##k
   k##k##k
   kk###kk`,
  `kkkkkkk
   kk###kk
   k#####k
   k#kkk#k
   kk###kk`,
].map((wheel) => overlay(wheel, "#######", 0, 0))
export const TRUCKS = WHEELS.map((wheel, jolted) =>
  [1, 18].reduce((art, x) => overlay(art, wheel, x, 9), jolted ? overlay(TRUCK, "##", 7, 0) : TRUCK),
)
export const CRATE = `
  ###k
  ###k
  ###k
  kkkk`
