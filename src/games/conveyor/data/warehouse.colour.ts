import {
  COVER_HEIGHT,
  COVER_LEFT,
  COVER_TOP,
  COVER_WIDTH,
  enlarge,
  HEIGHT,
  mirror,
  Part,
  picture,
  plot,
  recolour,
  rect,
  rowsOf,
  text,
  times,
  WIDTH,
} from "pocket-arcade/assets"
import { LEFT_POSES, RIGHT_POSES } from "./cast"
import {
  BELT_LEFT,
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
  TRUCK_TOP,
} from "./layout"

/** A vase, bedded in straw, boxed, taped, and wrapped. */
export const PACKAGES = [
  `..wwwww..
   ...ccc...
   ..cwccc..
   .cwbcbcc.
   .ccbbbcc.
   ..ccccc..
   ...bbb...`,
  `..wwwww..
   ...ccc...
   sycwcccys
   .sssssss.
   .sssssss.
   .sssssss.
   .uuuuuuu.`,
  `.........
   wwwwwwwws
   ssssssssu
   ssssssssu
   ssssssssu
   ssssssssu
   uuuuuuuuu`,
  `.........
   wwwwuwwws
   ssssusssu
   ssssusssu
   srrsssssu
   srrssddsu
   uuuuuuuuu`,
  `..rr.rr..
   yyyrrryyo
   yyyyryyyo
   rrrrrrrrr
   yyyyryyyo
   yyyyryyyo
   ooooroooo`,
]
export const PIECES = [
  `c...w...c
   .w..y..w.
   ..yyyyy..
   wyywwwyyw
   ..ywwwy..
   .cyyyyyc.
   s.sssss.s`,
  `.........
   .........
   .........
   ......w..
   .c...cc..
   ccw.s.cbw
   bcsssu.cc`,
]

const TREAD_PERIOD = 6
/** Looks 0 to 2 move the treads to the right, and 3 is a belt in trouble. */
export function belt(width: number, look: number): string {
  return plot(width, 3, (x, y) => {
    const fromEnd = Math.min(x, width - 1 - x)
    if (fromEnd === 0) return y === 1 ? "l" : "n"
    if (look === 3) return (x + y) % TREAD_PERIOD < 3 ? "r" : "y"
    if (y === 2) return "d"
    if (y === 0) return (x + TREAD_PERIOD - 2 * look) % TREAD_PERIOD < 2 ? "w" : "l"
    if (fromEnd < 3) return look === fromEnd ? "y" : "o"
    return (x + TREAD_PERIOD - 2 * look) % TREAD_PERIOD < 2 ? "l" : "k"
  })
}

/** The machine's window: waiting, and stamping. */
export const STAMPS = [
  `kkkllkkkkdd
   kllllllkkgg
   kkkkkkkkkgg
   kkkkkkkkkdd
   kkkkkkkkkuu
   kkkkkkkkkuu
   ddddddddddd`,
  `kkkllkkkkdd
   kkkllkkkktt
   ykkllkkyktt
   kllllllkkdd
   ykcccckykyy
   kkcccckkkyy
   ddddddddddd`,
]

const SWITCH = `
  .FFFFFFF.
  FFFFFKKFF
  FFFFFKKFF
  FFFFKFFFF
  FFFFKFFFF
  FFFKFFFFF
  FKKKKKKKF
  FKKKKKKKF
  .FFFFFFF.`
export const SWITCHES = [recolour(SWITCH, ".FK", "nyk"), recolour(SWITCH, ".FK", "nrw")]

const HEART = `
  kFFkFFk
  FHFFFFF
  FFFFFFF
  FFFFFFF
  kFFFFFk
  kkFFFkk
  kkkFkkk`
/** A life, and a lost one. */
export const HEARTS = [recolour(HEART, "FH", "rw"), recolour(HEART, "FH", "dd")]

export const OPEN_DOOR_PARTS = [rect(DOOR_LEFT, DOOR_TOP, 17, 24, "o"), rect(DOOR_LEFT, DOOR_TOP, 2, 24, "t")]
export const SHUT_DOOR_PARTS = [
  rect(DOOR_LEFT, DOOR_TOP, 17, 24, "t"),
  text(DOOR_LEFT + 1, DOOR_TOP + 3, "BOSS", "y"),
  rect(DOOR_LEFT + 12, DOOR_TOP + 13, 2, 2, "y"),
]

const YARD_WIDTH = LEFT_SHAFT - 1
const DOCK = TRUCK_TOP + 20
const WALL_TOP = DOCK + 5
const SKYLINE = [14, 9, 17, 12, 7]
const CLOUD = `
  ....www.....
  ..wwwwwww...
  wwwwwwwwwwww`
const CLOCK = `
  ..wwwww..
  .wwwkwww.
  wwwwkwwww
  wwwwkwwww
  wwwwkkkww
  wwwwwwwww
  wwwwwwwww
  .wwwwwww.
  ..wwwww..`
const LAMP = `
  ...t...
  .ttttt.
  ttttttt
  ..yyy..`
const TRUCK_ICON = `
  ....wwwwwwww
  .ww.wwwwwwww
  w.w.wwwwwwww
  www.wwwwwwww
  wwwwwwwwwwww
  .ww.....ww..
  .ww.....ww..`
const MACHINE_LEFT_EDGE = BELT_LEFT + 10
const hazard = (width: number, height: number): string =>
  plot(width, height, (x, y) => ((x + y) & 4 ? "y" : "."))

/** All that is behind the truck. */
export const YARD_PARTS = [
  rect(0, CEILING, YARD_WIDTH, DOCK - CEILING, "c"),
  picture(4, CEILING + 3, CLOUD),
  picture(24, CEILING + 8, CLOUD),
  ...SKYLINE.map((height, index) => rect(8 * index, DOCK - height - 3, 8, height + 3, "b")),
]

export const BACKDROP_PARTS = [
  rect(0, 0, WIDTH, CEILING - 1, "k"),
  rect(0, CEILING - 1, WIDTH, 1, "b"),
  picture(2, 2, TRUCK_ICON),

  // The yard.
  ...YARD_PARTS,
  rect(0, DOCK, YARD_WIDTH, 2, "l"),
  rect(0, DOCK + 2, YARD_WIDTH, 3, "k"),
  picture(0, DOCK + 2, hazard(YARD_WIDTH, 3)),

  // The office.
  rect(0, WALL_TOP, YARD_WIDTH, GROUND - WALL_TOP, "u"),
  picture(
    0,
    WALL_TOP,
    plot(YARD_WIDTH, 40, (x, y) => (y % 5 === 4 || (x + (y % 10 < 5 ? 0 : 5)) % 10 === 2 ? "n" : ".")),
  ),
  rect(0, WALL_TOP + 40, YARD_WIDTH, GROUND - WALL_TOP - 40, "b"),
  rect(0, GROUND - 9, YARD_WIDTH, 9, "c"),
  rect(3, WALL_TOP + 3, 33, 9, "w"),
  text(6, WALL_TOP + 5, "FRAGILE", "r"),
  picture(15, WALL_TOP + 15, CLOCK),
  rect(DOOR_LEFT - 1, DOOR_TOP - 1, 19, 25, "w"),

  // The hall.
  ...times(11, (rib) => rect(BELT_LEFT + 1 + 8 * rib, CEILING, 1, GROUND - CEILING, "k")),
  ...[76, 123].map((x) => picture(x - 3, CEILING, LAMP)),
  rect(YARD_WIDTH, CEILING, 1, GROUND - CEILING, "d"),
  rect(WIDTH - 1, CEILING, 1, GROUND - CEILING, "d"),
  ...[LEFT_SHAFT, RIGHT_SHAFT].map((x) => rect(x + 7, CEILING, 2, GROUND - CEILING, "k")),
  rect(0, GROUND, WIDTH, HEIGHT - GROUND, "d"),
  rect(0, GROUND, WIDTH, 1, "l"),

  // The packing machine.
  rect(MACHINE_LEFT_EDGE, MACHINE_TOP - 1, FEEDER_LEFT - MACHINE_LEFT_EDGE, GROUND - MACHINE_TOP + 1, "t"),
  rect(MACHINE_LEFT_EDGE, MACHINE_TOP - 1, FEEDER_LEFT - MACHINE_LEFT_EDGE, 1, "g"),
  rect(MACHINE_LEFT_EDGE, GROUND - 3, FEEDER_LEFT - MACHINE_LEFT_EDGE, 3, "k"),
  picture(MACHINE_LEFT_EDGE, GROUND - 3, hazard(FEEDER_LEFT - MACHINE_LEFT_EDGE, 3)),
  text(MACHINE_LEFT_EDGE + 2, MACHINE_TOP + 2, "PACK", "w"),
  rect(FEEDER_LEFT - 2, MACHINE_TOP, 2, 6, "k"),
  ...[10, 30].map((x) => rect(FEEDER_LEFT + x, FEEDER_TOP + 3, 2, GROUND - FEEDER_TOP - 3, "d")),
]

/** The posts that hold the belts up, and a ledge at each floor of each lift. */
export function fittings(belts: number, pitch: number): Part[] {
  const top = FEEDER_TOP - belts * pitch
  const posts = [76, 123].map((x) =>
    rect(x, top, 1, (x < FEEDER_LEFT ? MACHINE_TOP - 1 : FEEDER_TOP) - top, "d"),
  )
  const ledges = times(belts + 1, (index) =>
    rect(
      index & 1 ? LEFT_SHAFT : RIGHT_SHAFT,
      FEEDER_TOP + 4 - index * pitch,
      SHAFT_WIDTH,
      1,
      index & 1 ? "b" : "t",
    ),
  )
  return posts.concat(ledges)
}

const at = (x: number, y: number, art: string): Part => picture(COVER_LEFT + x, COVER_TOP + y, art)
const box = (x: number, y: number, width: number, height: number, letter: string): Part =>
  rect(COVER_LEFT + x, COVER_TOP + y, width, height, letter)
const doubled = (art: string): string => enlarge(art, 2)
/** A worker at twice his size. His lift is plain rectangles, which take less flash. */
const portrait = (x: number, y: number, pose: string): Part =>
  at(x, y, doubled(recolour(rowsOf(pose).slice(0, -2).join("\n"), "n", "."))).concat(
    box(x, y + 34, 32, 2, "y"),
    box(x + 2, y + 36, 28, 2, "d"),
  )
export const COVER_PARTS = [
  box(0, 0, COVER_WIDTH, COVER_HEIGHT, "n"),
  ...[20, 42, 64].flatMap((y, row) => {
    const x = row === 1 ? 38 : 33
    return [
      box(x, y, 57, 2, "l"),
      box(x, y + 2, 57, 3, "d"),
      box(x + 1, y + 2, 2, 2, "o"),
      box(x + 54, y + 2, 2, 2, "o"),
    ]
  }),
  portrait(1, 2, LEFT_POSES[3]),
  portrait(95, 30, mirror(RIGHT_POSES[0])),
  at(38, 6, doubled(PACKAGES[4])),
  at(72, 28, doubled(PACKAGES[1])),
  at(48, 50, doubled(PACKAGES[0])),
]
