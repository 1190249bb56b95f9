// Loads records, and saves whichever have changed. One in memory keeps the checksum that it has in flash, which
// shows whether it has changed since.
import { devices } from "../engine/platform/devices"
import { DEFAULT_RECORDS, MERGES } from "./data/records"
import { itemAt } from "./items"
import { CHECKSUM_BYTES, FNV_BASIS, FNV_PRIME, Merge, TOO_NEW, UNREAD } from "./record-formats"
import { addRows } from "./score-table"

/** By number, those that are in memory. Hosts read them, and bring them up to date with another console's saves. */
export let records: Buffer[]
/** Whether a game has changed a record since the last save. */
export let gameHasChanges = false

/** Each record's kind, and for `itemAt` its key. */
let kinds: Buffer
let keys: Buffer

export function useRecords(recordKinds: Buffer, recordKeys: Buffer): void {
  kinds = recordKinds
  keys = recordKeys
  records = new Array<Buffer>(kinds.length)
}

function checksumOf(record: Buffer): number {
  const end = record.length - CHECKSUM_BYTES
  let sum = FNV_BASIS
  for (let at = 0; at < end; at++) sum = Math.imul(sum ^ record[at], FNV_PRIME)
  return sum
}

function isSealed(record: Buffer): boolean {
  return checksumOf(record) === record.getAt(record.length - CHECKSUM_BYTES, "i32")
}

function seal(record: Buffer): void {
  record.setAt(record.length - CHECKSUM_BYTES, "i32", checksumOf(record))
}

/** A record that is in memory. `index` is its game's or its table's, or 0 for one of the console's own. */
export function heldRecord(kind: number, index: number): Buffer | undefined {
  return records[kinds.indexOf(kind) + index]
}

/** Keeps a record in memory until it is released. It has its defaults if it is missing, damaged or too new. */
export async function loadRecord(kind: number, index: number): Promise<Buffer> {
  const number = kinds.indexOf(kind) + index
  let record = records[number]
  if (!record) {
    record = records[number] = itemAt(DEFAULT_RECORDS, kind)
    record[0] = UNREAD
    seal(record)
  }
  await readInto(record, number)
  return record
}

/** Frees the records of a kind, but for any that are still to be saved. */
export function releaseRecords(kind: number): void {
  for (let number = kinds.indexOf(kind); kinds[number] === kind; number++) {
    if (records[number] && isSealed(records[number])) records[number] = undefined
  }
}

/** Fills in a record that is `UNREAD`, keeping the changes that it has had meanwhile. */
async function readInto(record: Buffer, number: number): Promise<void> {
  if (record[0] !== UNREAD) return
  const key = itemAt(keys, number)
  const stored = (await devices.readStored(key)) || (await devices.readStored(key))
  if (!stored) return
  const merged = itemAt(DEFAULT_RECORDS, kinds[number])
  const defaults = Buffer.from(merged)
  if (stored.length > CHECKSUM_BYTES && isSealed(stored) && stored[0]) {
    if (stored[0] > merged[0]) merged[0] = TOO_NEW
    else if (stored[0] < merged[0] || stored.length === merged.length)
      merged.blitAt(1, stored, 1, stored.length - CHECKSUM_BYTES - 1)
  }
  seal(merged)
  const merge = MERGES[kinds[number]]
  if (merge === Merge.Rows) addRows(merged, record)
  else {
    for (let at = record.length - CHECKSUM_BYTES; --at;) {
      const mine = record[at]
      if (merge === Merge.Bits) merged[at] |= mine
      else if (mine !== defaults[at] && (merge === Merge.Changed || mine > merged[at])) merged[at] = mine
    }
  }
  record.blitAt(0, merged, 0, merged.length)
}

/** Sets a byte for a game, to be saved when play next stops. */
export function changeRecord(record: Buffer, at: number, value: number): void {
  if (record[at] !== value) gameHasChanges = true
  record[at] = value
}

/**
 * Writes every record that has changed. One that cannot be read or written now waits for the next call. Call it
 * whenever play stops, and never in play: each write takes several frames.
 */
export async function saveChanges(): Promise<void> {
  gameHasChanges = false
  for (let number = 0; number < records.length; number++) {
    const record = records[number]
    if (!record || isSealed(record)) continue
    await readInto(record, number)
    if (record[0] === UNREAD) continue
    seal(record)
    if (record[0] === TOO_NEW || (await devices.writeStored(itemAt(keys, number), record))) continue
    record[record.length - 1] ^= 1
  }
}
