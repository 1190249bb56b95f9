// The table of record kinds, and an image's keys, packed for the console.
import { packItems } from "../../pack/medals"
import { CHECKSUM_BYTES } from "../record-formats"
import { listRecords, type NamedGame } from "./record-keys"
import { defaultsOf, RECORD_KINDS } from "./record-kinds"

/** The record's whole length, and then its bytes but for the zeros at their end. */
function packDefaults(body: number[]): Buffer {
  return Buffer.from([body.length + CHECKSUM_BYTES, ...body.slice(0, body.findLastIndex(Boolean) + 1)])
}

/** For `itemAt`, by kind. */
export const DEFAULT_RECORDS = Buffer.from(packItems(RECORD_KINDS.map(defaultsOf).map(packDefaults)))
export const MERGES = Buffer.from(RECORD_KINDS.map(({ merge }) => merge))

/** The arguments of `useRecords`. */
export function packRecords(games: NamedGame[]): [kinds: Buffer, keys: Buffer] {
  const records = listRecords(games)
  for (const record of records) {
    const first = records.find(({ key }) => key === record.key)
    if (first !== record) throw new Error(`${first.name} and ${record.name} would share a save; rename one`)
  }
  return [
    Buffer.from(records.map(({ kind }) => RECORD_KINDS.indexOf(kind))),
    Buffer.from(packItems(records.map(({ key }) => Buffer.from(key)))),
  ]
}
