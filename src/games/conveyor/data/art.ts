// Numbers the pictures of whichever panel is being built for.
import { mirror, overlay, plot, rowsOf, widthOf } from "../../../pack/art"
import { Font, lettering } from "../../../pack/font"
import { coverPage } from "../../../pack/pages"
import { scene } from "../../../pack/scene"
import { Sheet } from "../../../pack/sheet"
import * as cast from "./cast"
import { BELT_LEFT, BELT_WIDTH, CARD_HEIGHT, CARD_WIDTH, FEEDER_LEFT, PITCHES, STAGGER } from "./layout"
import { BELT_COUNTS } from "./modes"
import * as warehouse from "./warehouse"

/** A package with its right side sagging over an edge. It is taller than a level one. */
function tipped(art: string): string {
  const rows = rowsOf(art)
  const width = rows[0].length
  const sag = (x: number): number => Math.floor((3 * x) / width)
  return plot(width, rows.length + 2, (x, y) => rows[y - sag(x)]?.[x] ?? ".")
}

const sheet = new Sheet()

/** In the order of the view's `Pose`. The art faces right, as the left worker does. */
export const WORKER = sheet.add(
  ...cast.LEFT_POSES.flatMap((left, pose) => [mirror(cast.RIGHT_POSES[pose]), left]),
  mirror(cast.LEFT_POSES[2]),
)
export const BOSS = sheet.add(...cast.BOSS_WALKS, ...cast.BOSS_WALKS.map(mirror), ...cast.BOSS_SHOUTS)
export const SPEECH = sheet.add(
  cast.speech("GET TO", "WORK!"),
  cast.speech("NOT MY", "VASE!"),
  cast.speech("YOU'RE", "FIRED!"),
)
export const TRUCK = sheet.add(...cast.TRUCKS)
export const CRATE = sheet.add(cast.CRATE)
export const OPEN_DOOR = sheet.add(warehouse.OPEN_DOOR)

export const PACKAGE = sheet.add(
  ...warehouse.PACKAGES.flatMap((art) => [art, tipped(art), mirror(tipped(mirror(art)))]),
)
export const PIECES = sheet.add(...warehouse.PIECES)
export const BELT = sheet.add(...[0, 1, 2, 3].map((look) => warehouse.belt(BELT_WIDTH, look)))
const FEEDER_WIDTH = BELT_LEFT + STAGGER + BELT_WIDTH - FEEDER_LEFT
export const FEEDER = sheet.add(...[0, 1, 2].map((look) => warehouse.belt(FEEDER_WIDTH, look)))
export const MACHINE = sheet.add(...warehouse.STAMPS)
export const SWITCH = sheet.add(...warehouse.SWITCHES)
export const HEART = sheet.add(...warehouse.HEARTS)

const DELIVERED = lettering("DELIVERED", Font.Big, "w")
const BORDER = plot(CARD_WIDTH, CARD_HEIGHT, (x, y) =>
  x % (CARD_WIDTH - 1) && y % (CARD_HEIGHT - 1) ? "." : "w",
)
export const CARD = sheet.add(overlay(BORDER, DELIVERED, (CARD_WIDTH - widthOf(DELIVERED)) >> 1, 14))
export const CARD_WORD = sheet.add(lettering("TRUCK", Font.Big, "w"))

export const SPRITES = sheet.pack()

export const BACKDROP = scene(...warehouse.BACKDROP_PARTS)
/** By mode: what holds its belts up and marks its floors. */
export const FITTINGS = [0, 1, 2, 3].map((mode) =>
  scene(...warehouse.fittings(BELT_COUNTS[mode], PITCHES[mode])),
)
export const COVER = coverPage("CONVEYOR", ...warehouse.COVER_PARTS)
