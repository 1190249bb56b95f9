// Where the fields of each record lie. data/record-kinds.ts lists the records.

/** Every record starts with its version and ends with a checksum, and every later version must too. */
export const CHECKSUM_BYTES = 4
const FNV_BASIS = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193

/** The 32-bit FNV-1a hash of the bytes before `end`. */
export function checksumOf(bytes: { [at: number]: number }, end: number): number {
  let sum = FNV_BASIS
  for (let at = 0; at < end; at++) sum = Math.imul(sum ^ bytes[at], FNV_PRIME)
  return sum
}

/** In place of a version, in memory only: flash did not answer, or it has a newer program's record. */
export const UNREAD = 0
export const TOO_NEW = 255

/** How a console's changes to a record are made to another copy of it. */
export enum Merge {
  /** Each field that it changed wins. */
  Changed,
  /** A bit that either has set stays set. */
  Bits,
  /** Each byte takes the higher value. */
  Highest,
  /** The best rows of both. */
  Rows,
}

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
export const MAX_SCORE = 0xffffffff

/** 16 bits, the lowest for the first medal. */
export const MEDAL_BITS_AT = 1

export const HIGHEST_LEVEL_AT = 1

/** The bytes of `readSaved` and `writeSaved`. */
export const SAVED_DATA_AT = 1
