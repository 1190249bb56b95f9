// Loads and saves records. One in memory keeps the checksum that it was loaded or saved with, which shows
// whether it has changed.
import { devices } from "../engine/platform/devices"
import { CHECKSUM_BYTES, RECORD_VERSION } from "./record-formats"

const FNV_BASIS = 0x811c9dc5 | 0
const FNV_PRIME = 0x01000193

/** Brings the checksum up to date, and returns whether it already was. */
function updateChecksum(record: Buffer): boolean {
  const end = record.length - CHECKSUM_BYTES
  let sum = FNV_BASIS
  for (let at = 0; at < end; at++) sum = Math.imul(sum ^ record[at], FNV_PRIME)
  const old = record.getAt(end, "i32")
  record.setAt(end, "i32", sum)
  return sum === old
}

/** Returns a copy of `defaults` for a record that is missing, damaged or newer than this program. */
export async function loadRecord(key: Buffer, defaults: Buffer): Promise<Buffer> {
  const stored = await devices.readStored(key)
  const version = stored?.length > CHECKSUM_BYTES && updateChecksum(stored) ? stored[0] : 0
  if (version === RECORD_VERSION && stored.length === defaults.length) return stored
  const record = Buffer.from(defaults)
  // A copy with no version is never saved, so what could not be read is left alone.
  if (!stored || version > RECORD_VERSION) record[0] = 0
  updateChecksum(record)
  return record
}

/** Writes it if it has changed. Never in play: it takes several frames. */
export async function saveRecord(key: Buffer, record: Buffer): Promise<void> {
  if (record[0] && !updateChecksum(record)) await devices.writeStored(key, record)
}
