// Numbers and measures the pictures of whichever panel is being built for.
import { WIDTH } from "../../../engine/panel"
import { heightOf, widthOf } from "../../../pack/art"
import { headline } from "../../../pack/pages"
import { colour } from "../../../pack/palette"
import { centred, Part, scene, sprite } from "../../../pack/scene"
import { Sheet } from "../../../pack/sheet"
import { BOARD_Y_FIXED, Mode } from "../rules/constants"
import { FACE_ROW, FIGURES, LEGS, SQUINTS } from "./cast"
import { CLOUDS, FARM, VERSUS_SKY } from "./farm"
import { FIELD_TOP, GROUND_Y, HARVEST_Y, PANELS, SEATS, Y_SHIFT } from "./layout"
import { BASKETS, BOARDS, LIVES_ART, PUFFS, SMALL_BALES, THINGS } from "./things"

const sheet = new Sheet()
/** Plus the `Kind`. */
export const SMALL_BALE = sheet.add(...SMALL_BALES)
export const THING = sheet.add(...THINGS)
/** Plus the character. */
export const FIGURE = sheet.add(...FIGURES)
export const SQUINT = sheet.add(...SQUINTS)
export const STANDING_LEGS = sheet.add(...LEGS)
export const BOARD = sheet.add(BOARDS[0])
/** Plus the player. */
export const NUMBERED_BOARD = sheet.add(BOARDS[1], BOARDS[2])
export const SMALL_BOARD = sheet.add(BOARDS[3], BOARDS[4])
export const PUFF = sheet.add(...PUFFS)
export const LOST_LIFE = sheet.add(...LIVES_ART)
const BASKET = sheet.add(BASKETS[0])
const SMALL_BASKET = sheet.add(BASKETS[1])
export const SPRITES = sheet.pack()

export const BOARD_TOP = FIELD_TOP + (BOARD_Y_FIXED >> Y_SHIFT)
export const LEGS_TOP = GROUND_Y - heightOf(LEGS[0])
export const FIGURE_TOP = LEGS_TOP - heightOf(FIGURES[0])
export const FIGURE_HALF = widthOf(FIGURES[0]) / 2
export const FACE_TOP = FIGURE_TOP + FACE_ROW
export const FACE_HALF = widthOf(SQUINTS[0]) / 2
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
    ? sprite(0, BASKET_TOP, SMALL_BASKET).concat(
        sprite(WIDTH - widthOf(BASKETS[1]), BASKET_TOP, SMALL_BASKET),
      )
    : sprite(0, BASKET_TOP, BASKET)
export const MODE_SCENES = PANELS.map((panel, mode) => scene(panel, baskets(mode)))
export const SEAT_BYTES = 3
export const SEAT_PLACES = Buffer.from(SEATS.flatMap((seats) => seats))
export const HARVEST_SCENE = scene(
  headline(HARVEST_Y, "HARVEST!", 2, "y", "."),
  centred(HARVEST_Y + 18, "THE BARN IS FULL", "w"),
)

export const INK = colour("w")
export const HIGHLIGHT = colour("y")
