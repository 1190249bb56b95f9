// Each world's backdrop. It keeps below the Tour's walls, which never fall, so breaking a brick cannot erase it.
import { colour, HEIGHT, mirror, picture, plot, rect, scene, times, WIDTH } from "pocket-arcade/assets"

/** Indexed by `World`. */
const FIELDS = "ntbdk"
export const FIELD_COLOURS = Buffer.from(FIELDS.split("").map(colour))

/** A silhouette that stands on the bottom edge, from its height at each x. */
function skyline(left: number, width: number, letter: string, heightAt: (x: number) => number): number[] {
  const tallest = Math.ceil(Math.max(...times(width, heightAt)))
  const art = plot(width, tallest, (x, y) => (tallest - y <= heightAt(x) ? letter : "."))
  return picture(left, HEIGHT - tallest, art)
}

const CROWN = plot(20, 16, (x, y) => (Math.hypot((x - 9.5) / 10, (y - 7.5) / 8) < 1 ? "n" : "."))
const tree = (x: number, y: number): number[] => [
  ...picture(x, y, CROWN),
  ...rect(x + 8, y + 16, 4, HEIGHT - y - 16, "n"),
]
const ORCHARD = scene(
  tree(4, 92),
  tree(27, 101),
  tree(134, 95),
  rect(0, 120, WIDTH, 8, "n"),
  ...[
    [9, 98],
    [17, 101],
    [38, 106],
    [140, 103],
    [147, 99],
  ].map(([x, y]) => rect(x, y, 2, 2, "u")),
)

const weed = (x: number, height: number): number[] =>
  picture(
    x,
    120 - height,
    plot(6, height, (at, y) => (Math.abs(at - 2.5 - 1.8 * Math.sin(y / 2.5)) < 1.2 ? "n" : ".")),
  )
const REEF = scene(
  weed(5, 24),
  weed(14, 16),
  weed(126, 8),
  weed(138, 16),
  weed(149, 24),
  rect(0, 120, WIDTH, 8, "n"),
  rect(0, 118, 44, 2, "n"),
  rect(112, 118, 48, 2, "n"),
)

const tower = (x: number): number[] => [
  ...rect(x + 2, 100, 16, 16, "n"),
  ...rect(x, 96, 20, 5, "n"),
  ...times(3, (merlon) => rect(x + 8 * merlon, 92, 4, 4, "n")).flat(),
  ...rect(x + 9, 105, 2, 6, "u"),
]
const CASTLE = scene(
  tower(2),
  tower(138),
  rect(0, 116, WIDTH, 12, "n"),
  ...times(7, (merlon) => rect(28 + 16 * merlon, 112, 8, 4, "n")),
)

const STARS = [
  [7, 86],
  [24, 104],
  [41, 91],
  [58, 110],
  [77, 84],
  [93, 101],
  [112, 89],
  [151, 83],
  [13, 116],
]
const SPACE = scene(
  ...STARS.map(([x, y], star) => rect(x, y, 1, 1, "lb"[star % 2])),
  skyline(104, 56, "n", (x) => Math.sqrt(60 ** 2 - (52 - x) ** 2) - 29),
  rect(138, 106, 8, 3, "k"),
  rect(150, 114, 5, 2, "k"),
)

export const SCENERY = [scene(rect(0, 0, 1, 1, "k")), ORCHARD, REEF, CASTLE, SPACE]

const CHEVRONS = plot(21, 7, (x, y) => ((x + Math.abs(y - 3) + 5) % 8 < 2 ? "c" : "."))
const arrows = (art: string): Buffer => scene(rect(69, 110, 21, 7, "b"), picture(69, 110, art))
export const CURRENT_RIGHT = arrows(CHEVRONS)
export const CURRENT_LEFT = arrows(mirror(CHEVRONS))
