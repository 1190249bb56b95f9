// The table of record kinds, and an image's keys, packed for the console.
import { times } from "../../pack/art"
import { packItems } from "../../pack/medals"
import { CHECKSUM_BYTES } from "../record-formats"
import { listRecords, type NamedGame } from "./record-keys"
import { defaultsOf, RECORD_KINDS } from "./record-kinds"

/** For `itemAt`, by kind, with room for the checksum. */
export const DEFAULT_RECORDS = Buffer.from(
  packItems(
    RECORD_KINDS.map((kind) => Buffer.from([...defaultsOf(kind), ...times(CHECKSUM_BYTES, () => 0)])),
  ),
)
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
