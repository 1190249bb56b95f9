// The scenery. It is painted in play, as a level starts, so each small shape is one picture: every part takes time.
import {
  colour,
  COVER_HEIGHT,
  COVER_LEFT,
  COVER_TOP,
  COVER_WIDTH,
  HEIGHT,
  Part,
  picture,
  plot,
  rect,
  times,
  WIDTH,
} from "pocket-arcade/assets"
import { GROUND_Y } from "./layout"
import { whole } from "./shapes"

/** Each lasts two levels: morning, noon and dusk. */
export const SKIES = Buffer.from(["c", "b", "v"].map(colour))
export const NIGHT = colour("n")
export const TITLE_SKY = "b"

/** A hill: rows of these half-widths from the top down, each `step` pixels high. */
function mound(middle: number, top: number, step: number, letter: string, halves: number[], edge = 0): Part {
  return halves.flatMap((half, row) => {
    const left = Math.max(edge, middle - half)
    return rect(left, top + row * step, Math.min(WIDTH - edge, middle + half) - left, step, letter)
  })
}

/** As `mound`, as one picture, with rows two pixels high. */
function heap(middle: number, top: number, letter: string, halves: number[]): Part {
  const widest = Math.max(...halves)
  const art = plot(2 * widest, 2 * halves.length, (x, y) =>
    Math.abs(x + 0.5 - widest) < halves[y >> 1] ? letter : ".",
  )
  return picture(middle - widest, top, art)
}

const BARN_DOOR = whole(`
  wwwwww
  ww....
  w.w...
  w..w..
  w...w.
  w....w
  w...w.
  w..w..
  w.w...`)
function barn(middle: number, top: number): Part {
  return heap(middle, top, "d", [3, 7, 10, 12, 14]).concat(
    heap(middle, top + 2, "r", [3, 7, 9]),
    rect(middle - 11, top + 8, 22, 12, "r"),
    rect(middle - 2, top + 5, 4, 4, "w"),
    rect(middle - 1, top + 6, 2, 2, "y"),
    picture(middle - 6, top + 11, BARN_DOOR),
  )
}

const tree = (x: number, top: number): Part =>
  rect(x - 1, top + 8, 2, 5, "u").concat(heap(x, top, "t", [2, 4, 5, 5, 3]))
const CLOUD = `
  .......wwwwww...........
  .......wwwwww...........
  ...wwwwwwwwwwwwww.......
  ...wwwwwwwwwwwwww.......
  wwwwwwwwwwwwwwwwwwwwwwww
  wwwwwwwwwwwwwwwwwwwwwwww`
const cloud = (x: number, y: number): Part => picture(x - 10, y, CLOUD)

const SUN = whole(`
  ...yy
  .yyyy
  .yyyy
  yyyyy
  yyyyy
  yyyyy
  yyyyy
  .yyyy
  .yyyy
  ...yy`)
const sun = (x: number, y: number): Part => picture(x - 5, y, SUN)

export const CLOUDS = cloud(44, 44).concat(cloud(128, 50), sun(12, 56))
export const VERSUS_SKY = CLOUDS

const FENCE = plot(WIDTH, 5, (x, y) => (y === 2 || (x + 9) % 16 < 2 ? "s" : "."))
const MEADOW_Y = 90
export const FARM = mound(26, 77, 2, "g", [12, 22, 30, 36]).concat(
  mound(128, 73, 2, "g", [10, 19, 26, 32, 37, 42]),
  rect(0, 84, WIDTH, MEADOW_Y - 84, "g"),
  barn(WIDTH / 2, 66),
  tree(30, 67),
  tree(124, 63),
  tree(139, 67),
  rect(0, MEADOW_Y, WIDTH, GROUND_Y - MEADOW_Y, "t"),
  picture(0, MEADOW_Y - 5, FENCE),
  ...times(5, (tuft) => rect(28 + 29 * tuft, MEADOW_Y + 6 + ((tuft * 12) % 19), 2, 1, "g")),
  rect(0, GROUND_Y, WIDTH, HEIGHT - GROUND_Y, "u"),
  rect(0, GROUND_Y, WIDTH, 1, "g"),
)

/** What the title adds to `FARM`. */
export const TITLE_SCENERY = cloud(136, 44)
export const TITLE_Y = 7
export const TITLE_SHADOW = "u"
export const TITLE_MENU_TOP = 26
export const TITLE_MENU_BOTTOM = 64
/** Each farmer on the title: the character, the middle, and the bales' offsets in pixels. */
export const TITLE_CAST: [number, number, number[]][] = [
  [0, 22, [1, -2, 2, -1, 3]],
  [1, 60, []],
  [3, 100, []],
  [2, 138, [-1, 3]],
]

const COVER_MEADOW_Y = COVER_TOP + 50
export const COVER_GROUND_Y = COVER_TOP + COVER_HEIGHT - 2
export const COVER_SCENERY = rect(COVER_LEFT, COVER_TOP, COVER_WIDTH, COVER_HEIGHT, "c").concat(
  cloud(COVER_LEFT + 18, COVER_TOP + 8),
  mound(COVER_LEFT + 104, COVER_MEADOW_Y - 10, 2, "g", [16, 28, 40, 60, 110], COVER_LEFT),
  barn(COVER_LEFT + 106, COVER_MEADOW_Y - 27),
  tree(COVER_LEFT + 10, COVER_MEADOW_Y - 14),
  rect(COVER_LEFT, COVER_MEADOW_Y, COVER_WIDTH, COVER_GROUND_Y - COVER_MEADOW_Y, "t"),
  rect(COVER_LEFT, COVER_GROUND_Y, COVER_WIDTH, 2, "u"),
)
