// Makes the game's sprites and measures them, from the pictures for whichever panel is being built for.
import {
  centred,
  colour,
  headline,
  heightOf,
  outlinedSprite,
  Part,
  rowsOf,
  scene,
  sprite,
  spriteAt,
  WIDTH,
  widthOf,
} from "pocket-arcade/assets"
import { BOARD_Y_FIXED, Kind, Mode } from "../rules/constants"
import { FIGURES, LEGS, SQUINTS } from "./cast"
import { CLOUDS, FARM, VERSUS_SKY } from "./farm"
import { FIELD_TOP, GROUND_Y, HARVEST_Y, HUDS, SEATS, Y_SHIFT } from "./layout"
import { BASKETS, BOARDS, LIVES_ART, PUFFS, SMALL_BALES, THINGS } from "./things"

/** Add a `Kind` to get its sprite. */
export const SMALL_BALE = sprite(...SMALL_BALES)
export const THING = sprite(...THINGS.slice(0, Kind.Heart))
// The rest fall past the stacks, and must stand clear of them.
outlinedSprite(...THINGS.slice(Kind.Heart))
/** Add a character to get its sprite. */
export const FIGURE = sprite(...FIGURES)
const onLegs = (figure: string, legs: string): string => [...rowsOf(figure), ...rowsOf(legs)].join("\n")
/** Plus the character. Each pose is a whole farmer, as one sprite costs half of what two do. */
export const STANDING = sprite(...FIGURES.map((figure) => onLegs(figure, LEGS[0])))
export const LEFT_STEP = sprite(...FIGURES.map((figure) => onLegs(figure, LEGS[1])))
export const RIGHT_STEP = sprite(...FIGURES.map((figure) => onLegs(figure, LEGS[2])))
export const SQUINT = sprite(...SQUINTS.map((figure) => onLegs(figure, LEGS[0])))
export const BOARD = sprite(BOARDS[0])
/** Add a player to get their board. */
export const NUMBERED_BOARD = sprite(BOARDS[1])
// The second is drawn in front, and its outline keeps the farmers apart as they pass.
outlinedSprite(BOARDS[2])
export const SMALL_BOARD = sprite(BOARDS[3], BOARDS[4])
export const PUFF = sprite(...PUFFS)
export const LOST_LIFE = sprite(...LIVES_ART)
const BASKET = sprite(BASKETS[0])
const SMALL_BASKET = sprite(BASKETS[1])

export const BOARD_TOP = FIELD_TOP + (BOARD_Y_FIXED >> Y_SHIFT)
export const LEGS_TOP = GROUND_Y - heightOf(LEGS[0])
export const FIGURE_TOP = LEGS_TOP - heightOf(FIGURES[0])
export const FIGURE_HALF = widthOf(FIGURES[0]) / 2
export const BOARD_HALF = widthOf(BOARDS[0]) / 2
export const SMALL_BOARD_HALF = widthOf(BOARDS[3]) / 2
export const BALE_HALF = widthOf(THINGS[0]) / 2
export const SMALL_BALE_HALF = widthOf(SMALL_BALES[0]) / 2
export const BALE_PITCH = heightOf(THINGS[0])
export const LIFE_HEIGHT = heightOf(LIVES_ART[0])
export const BASKET_TOP = GROUND_Y - heightOf(BASKETS[0])

export const MAX_LEAN = 2
/** By `swayTicks >> 2`, plus `MAX_LEAN`: the top of the stack trails behind a walk, and swings when it ends. */
export const LEANS = Buffer.from([0, 0, -1, 1, 2, 1, -2].map((pixels) => pixels + MAX_LEAN))

export const FARM_SCENE = scene(FARM)
export const CLOUDS_SCENE = scene(CLOUDS)
export const VERSUS_SKY_SCENE = scene(VERSUS_SKY)
const baskets = (mode: Mode): Part =>
  mode === Mode.Versus
    ? spriteAt(0, BASKET_TOP, SMALL_BASKET).concat(
        spriteAt(WIDTH - widthOf(BASKETS[1]), BASKET_TOP, SMALL_BASKET),
      )
    : spriteAt(0, BASKET_TOP, BASKET)
export const MODE_SCENES = HUDS.map((hud, mode) => scene(hud, baskets(mode)))
export const SEAT_BYTES = 3
export const SEAT_PLACES = Buffer.from(SEATS.flatMap((seats) => seats))
export const HARVEST_SCENE = scene(
  headline(HARVEST_Y, "HARVEST!", 2, "y", "."),
  centred(HARVEST_Y + 18, "THE BARN IS FULL", "w"),
)

export const INK = colour("w")
export const HIGHLIGHT = colour("y")
