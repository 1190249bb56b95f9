// The envelope of every saved record: a version byte, its fields, and a checksum of both.
import { CHECKSUM_BYTES } from "../../src/shell/record-formats"

const FNV_BASIS = 0x811c9dc5
const FNV_PRIME = 0x01000193

/** A record without its checksum, so that the offsets in `record-formats.ts` apply. */
export type Body = number[]

/** Adds the checksum. */
export function seal(body: Body): Uint8Array {
  const sum = body.reduce((hash, byte) => Math.imul(hash ^ byte, FNV_PRIME), FNV_BASIS)
  const record = new Uint8Array(body.length + CHECKSUM_BYTES)
  record.set(body)
  new DataView(record.buffer).setInt32(body.length, sum, true)
  return record
}

/** Returns nothing for a record that is missing or damaged. */
export function unseal(record: Uint8Array | undefined): Body | undefined {
  const body = [...(record?.subarray(0, -CHECKSUM_BYTES) ?? [])]
  return body.length && sameBytes(seal(body), record) ? body : undefined
}

export function sameBytes(a: ArrayLike<number> | undefined, b: ArrayLike<number> | undefined): boolean {
  return a && b ? a.length === b.length && Array.from(a).every((byte, at) => byte === b[at]) : a === b
}
