// The names and sizes that the rules, the view and the bot share.
//
// Belt 0 is the feeder. Even belts run to the right worker and odd belts to the left one, so `belt & 1` is
// the side that catches from it, and a worker's floors are two belts apart.

export enum Mode {
  Easy,
  Medium,
  Extreme,
  Crazy,
}

export const MODES = 4
/** The latest revision of the rules. data/modes.ts has what differs. */
export const REVISION = 3

export enum Side {
  Right,
  Left,
}

/** A side's up is `1 << 2 * side`, and its down the next bit. */
export enum Action {
  RightUp = 1,
  RightDown = 2,
  LeftUp = 4,
  LeftDown = 8,
  /** On two pads, A and B are both down. */
  PauseChord = 16,
}

export enum Event {
  /** The next five have the package as their detail. */
  Packed,
  RightTosses,
  LeftTosses,
  Loaded,
  Drops,
  Teeters,
  LiftMoves,
  Breaks,
  BossScolds,
  BossCalls,
  TruckFull,
  TruckReturns,
  LifeBack,
  JamWarning,
  JamAlarm,
  JamCleared,
  GameOver,
  /** The sound of the difficulty menu. The rules never emit it. */
  Chime,
  Dizzy,
}

export const NO_BELT = -1
/** Including the feeder. */
export const MAX_BELTS = 10
/** Packages are numbered from 1, and 0 is none. */
export const MAX_PACKAGES = 16
export const TRUCK_LOAD = 8
export const MAX_LIVES = 3

/** Speed 1, in units of length a tick. */
export const FULL_SPEED = 16
/** No belt is sped up past this. */
export const TOP_SPEED = 2 * FULL_SPEED
/** The room that a package takes, in units. */
export const SPACING = 48 * FULL_SPEED
export const BELT_LENGTH = 7 * SPACING
/** The feeder is short: the packing machine stands where the rest of it would be. */
export const FEEDER_START = 4 * SPACING

/** A person's reaction time. The schedule allows for it, and the bot is as slow. */
export const REACTION_TICKS = 15
/** What the schedule allows for each floor: a person's time between two presses, not the lift's. */
export const FLOOR_TICKS = 10
export const HANDOVER_TICKS = 15
