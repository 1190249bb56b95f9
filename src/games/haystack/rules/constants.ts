// The names and sizes that the rules, the view and the bot share. Lengths are in units of the field, which
// is 160 wide with the basket at 0; a name that ends in _FIXED is in 1/256 of one.
import { ONE } from "pocket-arcade/rules"

export enum Mode {
  Solo,
  Rush,
  Coop,
  Versus,
}

/** The latest revision of the rules. data/levels.ts has what differs. */
export const REVISION = 2

/** Left and right are the screen's, in Versus too. */
export enum Action {
  Left = 1,
  Right = 2,
  Unload = 4,
  Left2 = 8,
  Right2 = 16,
  Unload2 = 32,
  /** Where the second player has no button to spare: walking into the basket unloads. */
  Push2 = 64,
}
/** From the first player's actions to the second's. */
export const SECOND_PLAYER_SHIFT = 3

/** What falls. The first two are stacked, and the last three are hazards. */
export enum Kind {
  Hay,
  Gold,
  Wide,
  Heart,
  Timer,
  Boots,
  Revival,
  Slow,
  Mud,
  Bucket,
  Bomb,
}

export enum Event {
  /** Add the number of bales that were on the board, so that the pitch climbs with the stack. */
  Stacked = 0,
  /** Add the `Kind` that was caught. Plain hay is `Stacked` instead. */
  Caught = 4,
  Unloaded = 15,
  TooFar,
  Splat,
  Missed,
  WornOff,
  ClockWarning,
  LevelStarts,
  FirstTick,
  LevelCleared,
  Harvest,
  Finished,
}

export const LIVES = 3
export const MAX_LOAD = 5
export const GOLD_POINTS = 3
export const CROWN_POINTS = 5
export const WIDE_POINTS = 5
/** The most things in the air over one field. */
export const MAX_THINGS = 4
export const HARVEST_LEVEL = 6
/** The highest level that a run can start from. */
export const MAX_LEVEL = 99

export const FIELD_WIDTH = 160
export const BASKET_WIDTH = 22
export const BOARD_WIDTH = 30
export const BALE_WIDTH = 14
export const BALE_HEIGHT = 8
export const WIDE_WIDTH = 44

// An x is a middle. A farmer stops at the basket, and is beside it up to UNLOAD_X.
export const MIN_X = BASKET_WIDTH + 10
export const UNLOAD_X = MIN_X + 8
export const MAX_X = FIELD_WIDTH - BOARD_WIDTH / 2
export const FIRST_DROP_X = MIN_X + 3
/** In Co-op, the first player looks after what is left of this. */
export const MIDDLE_X = (FIRST_DROP_X + MAX_X) / 2
/** Anything nearer than this to an empty board's middle lands on it. */
export const BOARD_REACH = (BOARD_WIDTH + BALE_WIDTH) / 2
/** How far from a hazard is safe. */
export const HAZARD_CLEARANCE = BOARD_REACH + 2

// A y counts down from the beam that things drop from, and a thing's is its bottom.
export const HANG_Y_FIXED = 14 * ONE
export const BOARD_Y_FIXED = 72 * ONE
export const GROUND_Y_FIXED = 100 * ONE
export const BALE_HEIGHT_FIXED = BALE_HEIGHT * ONE
/** A thing this far below a catching surface still touches it. */
export const GRIP_FIXED = 4 * ONE

/** A thing hangs from the beam before it drops, so that the fastest is in view for 0.7 s above a full stack. */
export const HANG_TICKS = 32
export const MAX_FALL_SPEED_FIXED = 1.5 * ONE
/** What the drops allow a player for noticing something: 250 ms. */
export const REACTION_TICKS = 15

export const CHARACTERS = 4
