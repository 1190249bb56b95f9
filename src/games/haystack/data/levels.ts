import { times } from "pocket-arcade/assets"
import { ONE } from "pocket-arcade/rules"
import { CROWN_POINTS, Kind } from "../rules/constants"

export const DECK_SIZE = 36
/** A deck lists what is not plain hay. Whatever it says, hay follows every item. */
const deck = (...items: [Kind, number][]): Kind[] => {
  const cards = items.flatMap(([kind, count]) => times(count, () => kind))
  return times(DECK_SIZE, (index) => cards[index] ?? Kind.Hay)
}
const HAY = deck()
const BUCKETS = deck([Kind.Bucket, 12])
const HEARTS = deck([Kind.Bucket, 13], [Kind.Heart, 3])
const EVERYTHING = deck(
  [Kind.Bucket, 6],
  [Kind.Bomb, 4],
  [Kind.Mud, 3],
  [Kind.Boots, 3],
  [Kind.Timer, 1],
  [Kind.Heart, 2],
)
/** The deck of Rush and Versus. It has no timers, which are dealt at fixed times. */
const CONTEST = deck([Kind.Bucket, 5], [Kind.Heart, 2], [Kind.Bomb, 4], [Kind.Boots, 3], [Kind.Mud, 3])
const decks = [HAY, BUCKETS, HEARTS, EVERYTHING, CONTEST]
export const DECKS = Buffer.from(decks.flatMap((cards) => cards))

/**
 * `speed` is the fall in units a tick, and `rise` what it gains every few seconds. `slack` is the ticks that a
 * perfect player has to spare at each drop, and `batch` the bales that fall between two chances to unload.
 */
type Row = [speed: number, rise: number, slack: number, batch: number, cards: Kind[], points: number]
const LATER_LEVELS = 9
const LEVEL_ROWS: Row[] = [
  // There is no level 0: this is Rush and Versus in revision 1.
  [0.75, 0.032, 28, 4, EVERYTHING, 0],
  [0.62, 0, 40, 3, HAY, 12],
  [0.66, 0.04, 32, 3, HAY, 18],
  [0.82, 0, 26, 3, BUCKETS, 19],
  [0.82, 0.032, 26, 4, BUCKETS, 21],
  [1, 0, 20, 4, HEARTS, 22],
  [1, 0.024, 20, 4, HEARTS, 24],
  ...times(LATER_LEVELS, (step): Row => [1.05 + 0.05 * step, 0.024, 18 - step, 4, EVERYTHING, 26 + 2 * step]),
]

/** Later levels play as this one does, and ask for a point more each. */
export const LAST_ROW = LEVEL_ROWS.length - 1
/** Rush and Versus, which are dealt evenly so that the seed counts for little: see rules/dealer.ts. */
export const CONTEST_ROW = LAST_ROW + 1
const ROWS: Row[] = [...LEVEL_ROWS, [1.1, 0.02, 20, 4, CONTEST, 0]]
export const FALL_TO_FIXED = 2
const column = (valueOf: (row: Row) => number): Buffer =>
  Buffer.from(ROWS.map((row) => Math.round(valueOf(row))))

// Each is by row.
export const FALL_SPEEDS = column(([speed]) => (speed * ONE) / FALL_TO_FIXED)
export const RISES_FIXED = column(([, rise]) => rise * ONE)
export const SLACK_TICKS = column(([, , slack]) => slack)
export const BATCHES = column(([, , , batch]) => batch)
export const DECK_STARTS = column(([, , , , cards]) => decks.indexOf(cards) * DECK_SIZE)
export const POINTS_WANTED = column(([, , , , , points]) => points)

// Each is by revision, from 1.
export const TIMED_ROUND_ROWS = Buffer.from([0, 0, CONTEST_ROW])
/** The extra points for a full stack with a golden bale on top, in Rush and Versus. */
export const CROWN_BONUSES = Buffer.from([0, 0, CROWN_POINTS])
/** Revision 1 ended a run at 999 points or level 99. */
export const IS_CAPPED = Buffer.from([0, 1, 0])
