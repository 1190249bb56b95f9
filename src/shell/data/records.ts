// The table of record kinds, and an image's keys, packed for the console.
import { times } from "../../pack/art"
import { packItems } from "../../pack/medals"
import { CHECKSUM_BYTES, checksumOf } from "../record-formats"
import { listRecords, type NamedGame } from "./record-keys"
import { defaultsOf, RECORD_KINDS } from "./record-kinds"

function sealed(body: number[]): Buffer {
  const sum = checksumOf(body, body.length)
  return Buffer.from([...body, ...times(CHECKSUM_BYTES, (at) => (sum >> (8 * at)) & 255)])
}

/** For `itemAt`, by kind. */
export const DEFAULT_RECORDS = Buffer.from(packItems(RECORD_KINDS.map(defaultsOf).map(sealed)))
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
