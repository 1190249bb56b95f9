// The envelope of every saved record: a version byte, its fields, and a checksum of both.
import { defaultsOf, type RecordKind } from "../../src/shell/data/record-kinds"
import { CHECKSUM_BYTES, checksumOf } from "../../src/shell/record-formats"

/** A record without its checksum, so that the offsets in `record-formats.ts` apply. */
export type Body = number[]

/** Adds the checksum. */
export function seal(body: Body): Uint8Array {
  const record = new Uint8Array(body.length + CHECKSUM_BYTES)
  record.set(body)
  new DataView(record.buffer).setInt32(body.length, checksumOf(body, body.length), true)
  return record
}

/** Returns nothing for a record that is missing or damaged. */
export function unseal(record: Uint8Array | undefined): Body | undefined {
  const body = [...(record?.subarray(0, -CHECKSUM_BYTES) ?? [])]
  return body.length && sameBytes(seal(body), record) ? body : undefined
}

/** Whether a body is of one of the kind's versions, and has that version's length. */
export function isOfKind({ versions }: RecordKind, [version, ...bytes]: Body): boolean {
  return (
    version >= 1 && version <= versions.length && bytes.length === versions.slice(0, version).flat(2).length
  )
}

/**
 * What a console makes of a record: an older one is migrated, and one that is missing or damaged has the defaults.
 * Returns nothing for a newer program's record.
 */
export function latestBody(kind: RecordKind, record: Uint8Array | undefined): Body | undefined {
  const [body, defaults] = [unseal(record), defaultsOf(kind)]
  if (body && body[0] > defaults[0]) return undefined
  return body && isOfKind(kind, body)
    ? [defaults[0], ...body.slice(1), ...defaults.slice(body.length)]
    : defaults
}

export function sameBytes(a: ArrayLike<number> | undefined, b: ArrayLike<number> | undefined): boolean {
  return a && b ? a.length === b.length && Array.from(a).every((byte, at) => byte === b[at]) : a === b
}
