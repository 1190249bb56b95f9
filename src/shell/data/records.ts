// What each record holds until something is saved.
import { times } from "../../pack/art"
import { CHECKSUM_BYTES, RECORD_VERSION, ROWS, SAVED_BYTES } from "../record-formats"

const record = (...fields: number[]): Buffer =>
  Buffer.from([RECORD_VERSION, ...fields, ...times(CHECKSUM_BYTES, () => 0)])
const ascii = (words: string): number[] => words.split("").map((letter) => letter.charCodeAt(0))

/** No game's key starts with a slash. */
export const SETTINGS_KEY = Buffer.from("/settings")
/** Sound on, volume 4, no frame time, brightness 5. */
export const DEFAULT_SETTINGS = record(1, 4, 0, 5, ...ascii("AAA"))
export const MUSIC_KEY = Buffer.from("/music")
export const DEFAULT_MUSIC = record(1)
export const DEFAULT_MEDALS = record(0, 0)
export const DEFAULT_SCORES = record(
  ...times(ROWS, () => [0, 0, 0, 0, ...ascii("---")]).flatMap((row) => row),
)
export const DEFAULT_PROGRESS = record(1)
export const DEFAULT_SAVED_DATA = record(...times(SAVED_BYTES, () => 0))
