// Each world's look is in the side walls, which leaves the field dark for the ball.
import { HEIGHT, mirror, picture, plot, rect, rowsOf, scene, WIDTH } from "pocket-arcade/assets"
import { FIELD_TOP } from "./layout"

/**
 * Indexed by `World`: a plain line, a vine, waves, battlements and stars. Each is the left wall, and repeats
 * downwards.
 */
const SIDES = [
  "..#",
  "#.#\n###\n.##\n..#\n..#\n..#",
  "..#\n..#\n.#.\n#..\n#..\n.#.",
  "###\n###\n###\n..#\n..#\n..#",
  ".#.\n###\n.#.\n...\n...\n..#\n...\n#..\n...\n..#\n...\n...",
]

export const FIELD_COLOURS = Buffer.alloc(SIDES.length)
export const SCENERY = SIDES.map(rowsOf).map((tile) => {
  const side = plot(3, HEIGHT - FIELD_TOP, (x, y) => tile[y % tile.length][x])
  return scene(picture(0, FIELD_TOP, side), picture(WIDTH - 3, FIELD_TOP, mirror(side)))
})

const CHEVRONS = plot(15, 5, (x, y) => ((x + Math.abs(y - 2)) % 6 === 2 ? "#" : "."))
/** Either side of the launch prompt, so that they show while the serve is aimed. */
const arrows = (art: string): Buffer =>
  scene(...[16, WIDTH - 31].flatMap((x) => [rect(x, 50, 15, 5, "k"), picture(x, 50, art)]))
export const CURRENT_RIGHT = arrows(CHEVRONS)
export const CURRENT_LEFT = arrows(mirror(CHEVRONS))
