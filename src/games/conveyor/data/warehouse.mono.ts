// See warehouse.colour.ts for what each of these is.
import {
  COVER_LEFT,
  COVER_TOP,
  enlarge,
  HEIGHT,
  mirror,
  overlay,
  Part,
  picture,
  plate,
  plot,
  recolour,
  rect,
  text,
  times,
} from "pocket-arcade/assets"
import { LEFT_POSES, RIGHT_POSES } from "./cast"
import {
  BELT_LEFT,
  BELT_WIDTH,
  CEILING,
  DOOR_LEFT,
  DOOR_TOP,
  FEEDER_LEFT,
  FEEDER_TOP,
  GROUND,
  LEFT_SHAFT,
  MACHINE_TOP,
  RIGHT_SHAFT,
  SHAFT_WIDTH,
  STAGGER,
  TRUCK_TOP,
  TRUCK_WIDTH,
} from "./layout"

export const PACKAGES = [
  `.####.
   ..##..
   ######
   .####.`,
  `#.##.#
   #.##.#
   #....#
   ######`,
  `######
   #....#
   #....#
   ######`,
  `######
   #.##.#
   #.##.#
   ######`,
  `######
   ######
   ######
   ######`,
]
export const PIECES = [
  `#.#..#
   .####.
   ##..##
   .####.`,
  `......
   ....#.
   #..##.
   ##.#.#`,
]

const TREAD_PERIOD = 6
export function belt(width: number, look: number): string {
  return plot(width, 1, (x) => {
    const gap = look === 3 ? x & 1 : (x + TREAD_PERIOD - 2 * look) % TREAD_PERIOD === 0
    return gap && x > 1 && x < width - 2 ? "k" : "#"
  })
}

export const STAMPS = [
  `kk###kk
   kkkkkkk
   kkkkkkk
   kkkkkkk`,
  `kkk#kkk
   kkk#kkk
   k#####k
   kk###kk`,
]

const SWITCH = `
  FFFFFFF
  FFFFKKF
  FFFFKKF
  FFFKFFF
  FFFKFFF
  FKKKKKF
  FFFFFFF`
export const SWITCHES = [recolour(SWITCH, "FK", "#k"), recolour(SWITCH, "FK", "k#")]

export const HEARTS = [
  `##k##
   #####
   #####
   k###k
   kk#kk`,
  `kkkkk
   kkkkk
   kk#kk
   kkkkk
   kkkkk`,
]

export const OPEN_DOOR_PARTS = [
  rect(DOOR_LEFT, DOOR_TOP, 12, 17, "w"),
  rect(DOOR_LEFT + 1, DOOR_TOP + 1, 10, 16, "k"),
]
export const SHUT_DOOR_PARTS = OPEN_DOOR_PARTS.concat([
  rect(DOOR_LEFT + 3, DOOR_TOP + 3, 6, 4, "w"),
  rect(DOOR_LEFT + 8, DOOR_TOP + 10, 2, 1, "w"),
])

const YARD_WIDTH = LEFT_SHAFT - 1
const DOCK = TRUCK_TOP + 13
const HUD_LEFT = RIGHT_SHAFT + SHAFT_WIDTH + 3
const CLOUD = `
  ...##....
  .##..##..
  #......##
  #########`
const TRUCK_ICON = `
  ....########
  .##.########
  #.#.########
  ###.########
  ############
  .##.....##..`
const MACHINE_LEFT_EDGE = BELT_LEFT + 8

/** All that is behind the truck. */
export const YARD_PARTS = [
  rect(0, CEILING, TRUCK_WIDTH, DOCK + 1 - CEILING, "k"),
  picture(2, CEILING + 1, CLOUD),
]

export const BACKDROP_PARTS = [
  ...YARD_PARTS,
  rect(0, DOCK + 1, YARD_WIDTH - 1, 2, "w"),
  picture(
    0,
    DOCK + 3,
    plot(YARD_WIDTH - 1, 12, (x, y) => (y % 4 === 3 || (x + (y & 4)) % 8 === 2 ? "#" : ".")),
  ),

  rect(HUD_LEFT - 2, 0, 1, HEIGHT, "w"),
  text(HUD_LEFT, 17, "SCORE", "w"),
  picture(HUD_LEFT + 7, 42, TRUCK_ICON),

  rect(
    MACHINE_LEFT_EDGE,
    MACHINE_TOP - 1,
    FEEDER_LEFT - MACHINE_LEFT_EDGE - 1,
    GROUND - MACHINE_TOP + 1,
    "w",
  ),
  ...[2, 5, 8].map((x) => rect(MACHINE_LEFT_EDGE + x, MACHINE_TOP + 1, 1, 3, "k")),
]

/** A roller under each end of each belt, more between them where there is room, and a mark at each floor. */
export function fittings(belts: number, pitch: number): Part[] {
  return times(belts + 1, (index) => {
    const y = FEEDER_TOP - index * pitch
    const left = index & 1 ? BELT_LEFT : index ? BELT_LEFT + STAGGER : FEEDER_LEFT
    const width = (index & 1 ? BELT_LEFT : BELT_LEFT + STAGGER) + BELT_WIDTH - left
    const underside = plot(width, 2, (x, row) => {
      const fromEnd = Math.min(x, width - 1 - x)
      return (row ? fromEnd > 0 : fromEnd === 0 || x % 10 === 5) ? "#" : "."
    })
    const floor = index & 1 ? rect(LEFT_SHAFT + 7, y + 4, 3, 1, "w") : rect(RIGHT_SHAFT, y + 2, 3, 1, "w")
    if (pitch > 8) return floor.concat(picture(left, y + 1, underside))
    return floor.concat(rect(index & 1 ? left : left + width - 2, y + 1, 2, 1, "w"))
  })
}

const at = (x: number, y: number, art: string): Part => picture(COVER_LEFT + x, COVER_TOP + y, art)
const COVER_BELT = overlay(
  plate(44, 3, "#", "k"),
  plot(44, 1, (x) => (x % 6 === 3 ? "#" : ".")),
  0,
  1,
)
export const COVER_PARTS = [
  at(2, 1, enlarge(LEFT_POSES[3], 2)),
  at(74, 15, enlarge(mirror(RIGHT_POSES[0]), 2)),
  at(24, 14, COVER_BELT),
  at(28, 33, COVER_BELT),
  at(25, 5, enlarge(PACKAGES[3], 2)),
  at(52, 5, enlarge(PACKAGES[2], 2)),
  at(34, 24, enlarge(PACKAGES[0], 2)),
  at(59, 24, enlarge(PACKAGES[1], 2)),
]
