// Every kind of record that is saved. The console gets this table packed, and the simulator reads it as it is.
// A new kind is one more entry.
import { SAVED_BYTES } from "../../engine/rules/saved-store"
import { Merge, ROWS } from "../record-formats"

/** The bytes that a field holds until it is saved. */
export type Field = number[]

export interface RecordKind {
  /** With `game` or `Game` in it there is a record for each game, and with `mode` one for each of its modes. */
  key: string
  /**
   * The fields that each version added, from version 1. An older record is migrated by giving it the later fields'
   * defaults.
   */
  versions: Field[][]
  merge: Merge
}

export const RECORD_KINDS: RecordKind[] = []

/** Returns the kind's number, for `loadRecord`. */
const kind = (entry: RecordKind): number => RECORD_KINDS.push(entry) - 1
const ascii = (letters: string): Field => [...letters].map((letter) => letter.charCodeAt(0))
const repeat = (count: number, field: Field): Field[] => Array.from({ length: count }, () => field)

/** Sound, volume, frame time, brightness and the last initials. No game's key starts with a slash. */
export const SETTINGS = kind({
  key: "/settings",
  versions: [[[1], [4], [0], [5], ascii("AAA")]],
  merge: Merge.Changed,
})
export const MUSIC = kind({ key: "/music", versions: [[[1]]], merge: Merge.Changed })
export const SCORES = kind({
  key: "game/mode",
  versions: [repeat(ROWS, [0, 0, 0, 0, ...ascii("---")])],
  merge: Merge.Rows,
})
export const MEDALS = kind({ key: "+game", versions: [[[0, 0]]], merge: Merge.Bits })
export const PROGRESS = kind({ key: "game", versions: [[[1]]], merge: Merge.Highest })
const FIRST_SAVED_BYTES = 16
export const SAVED_DATA = kind({
  key: "Game",
  versions: [repeat(FIRST_SAVED_BYTES, [0]), repeat(SAVED_BYTES - FIRST_SAVED_BYTES, [0])],
  merge: Merge.Changed,
})

/** A record of the latest version, without its checksum, as it is until it is saved. */
export function defaultsOf({ versions }: RecordKind): number[] {
  return [versions.length, ...versions.flat(2)]
}
