// What is saved. docs/playing.md has the same as a table.

/** Every record starts with its version and ends with a checksum, and every later version must too. */
export const RECORD_VERSION = 1
export const CHECKSUM_BYTES = 4

export const INITIALS = 3
/** A hyphen, in a row that is empty or has no initials yet. */
export const NO_INITIAL = 45

/** The first four are in the order of the settings page. */
export enum SettingAt {
  Sound = 1,
  Volume,
  FrameTime,
  Brightness,
  /** The initials that were entered last. */
  Initials,
}

/** In a record of its own, so that the settings record stays as every version reads it. */
export const MUSIC_ON_AT = 1

/** A table's rows, best first: a 32-bit score, then initials in ASCII. */
export const ROWS = 3
export const FIRST_ROW_AT = 1
export const ROW_INITIALS_AT = 4
export const ROW_BYTES = ROW_INITIALS_AT + INITIALS

/** 16 bits, the lowest for the first medal. */
export const MEDAL_BITS_AT = 1

export const HIGHEST_LEVEL_AT = 1

/** The bytes of `readSaved` and `writeSaved`. */
export const SAVED_DATA_AT = 1
export const SAVED_BYTES = 16
