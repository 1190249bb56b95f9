// Makes the game's sprites, from the pictures for whichever panel is being built for.
import {
  block,
  coverPage,
  Font,
  lettering,
  mirror,
  overlay,
  plot,
  rowsOf,
  scene,
  sprite,
  times,
  widthOf,
} from "pocket-arcade/assets"
import { TRUCK_LOAD } from "../rules/constants"
import * as cast from "./cast"
import {
  BELT_LEFT,
  BELT_WIDTH,
  CARD_HEIGHT,
  CARD_WIDTH,
  CRATE_WIDTH,
  FEEDER_LEFT,
  PITCHES,
  SPEECH_MARGIN,
  STAGGER,
} from "./layout"
import { BELT_COUNTS } from "./modes"
import * as warehouse from "./warehouse"

/** A taller sprite needs a larger window, which is slower to send. */
const MAX_TIPPED_HEIGHT = 8

/** A package with its right side sagging over an edge. */
function tipped(art: string): string {
  const rows = rowsOf(art)
  const width = rows[0].length
  const raise = Math.max(0, rows.length + 2 - MAX_TIPPED_HEIGHT)
  const sag = (x: number): number => Math.floor((3 * x) / width) - raise
  return plot(width, rows.length + 2 - raise, (x, y) => rows[y - sag(x)]?.[x] ?? ".")
}

function speech(...lines: string[]): string {
  const width = widthOf(cast.BUBBLE) - 2 * SPEECH_MARGIN
  return lines
    .map((words) => lettering(words, Font.Small, "k"))
    .reduce(
      (art, line, row) => overlay(art, line, (width - widthOf(line)) >> 1, 6 * row),
      block(width, 11, cast.BEHIND_WORDS),
    )
}

/** In the order of the view's `Pose`. The art faces right, as the left worker does. */
export const WORKER = sprite(
  ...cast.LEFT_POSES.flatMap((left, pose) => [mirror(cast.RIGHT_POSES[pose]), left]),
  mirror(cast.LEFT_POSES[2]),
)
export const BOSS = sprite(...cast.BOSS_POSES)
export const BUBBLE = sprite(cast.BUBBLE)
export const WORDS = sprite(speech("GET TO", "WORK!"), speech("NOT MY", "VASE!"), speech("YOU'RE", "FIRED!"))
/** The truck, and what is laid over it while its engine runs. */
export const TRUCK = sprite(cast.TRUCK, cast.TRUCK_RUNNING)
/** Rows of one to four crates. */
export const CRATES = sprite(
  ...times(TRUCK_LOAD / 2, (extra) =>
    rowsOf(cast.CRATE)
      .map((row) => row.padEnd(CRATE_WIDTH, ".").repeat(extra + 1))
      .join("\n"),
  ),
)
export const ARROW = sprite(cast.ARROW, rowsOf(cast.ARROW).reverse().join("\n"))

export const PACKAGE = sprite(
  ...warehouse.PACKAGES.flatMap((art) => [art, tipped(art), mirror(tipped(mirror(art)))]),
)
export const PIECES = sprite(...warehouse.PIECES)
export const BELT = sprite(...[0, 1, 2, 3].map((look) => warehouse.belt(BELT_WIDTH, look)))
const FEEDER_WIDTH = BELT_LEFT + STAGGER + BELT_WIDTH - FEEDER_LEFT
export const FEEDER = sprite(...[0, 1, 2].map((look) => warehouse.belt(FEEDER_WIDTH, look)))
export const MACHINE = sprite(...warehouse.STAMPS)
export const SWITCH = sprite(...warehouse.SWITCHES)
export const HEART = sprite(...warehouse.HEARTS)

const DELIVERED = lettering("DELIVERED", Font.Big, "w")
const BORDER = plot(CARD_WIDTH, CARD_HEIGHT, (x, y) =>
  x % (CARD_WIDTH - 1) && y % (CARD_HEIGHT - 1) ? "." : "w",
)
export const CARD = sprite(overlay(BORDER, DELIVERED, (CARD_WIDTH - widthOf(DELIVERED)) >> 1, 13))

export const OPEN_DOOR = scene(...warehouse.OPEN_DOOR_PARTS)
export const SHUT_DOOR = scene(...warehouse.SHUT_DOOR_PARTS)
export const YARD = scene(...warehouse.YARD_PARTS)
export const BACKDROP = scene(...warehouse.BACKDROP_PARTS)
/** Indexed by mode: what holds its belts up and marks its floors. */
export const FITTINGS = [0, 1, 2, 3].map((mode) =>
  scene(...warehouse.fittings(BELT_COUNTS[mode], PITCHES[mode])),
)
export const COVER = coverPage("CONVEYOR", ...warehouse.COVER_PARTS)
