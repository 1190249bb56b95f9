// Loads records, and saves whichever have changed. One in memory keeps the checksum that it has in flash, which
// shows whether it has changed since.
import { devices } from "../engine/platform/devices"
import { DEFAULT_RECORDS, MERGES } from "./data/records"
import { itemAt } from "./items"
import { CHECKSUM_BYTES, checksumOf, Merge, TOO_NEW, UNREAD } from "./record-formats"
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

function isSealed(record: Buffer): boolean {
  const end = record.length - CHECKSUM_BYTES
  return checksumOf(record, end) === record.getAt(end, "i32")
}

/** Brings the checksum up to date, and returns whether that changed it. */
function seal(record: Buffer): boolean {
  const end = record.length - CHECKSUM_BYTES
  const old = record.getAt(end, "i32")
  record.setAt(end, "i32", checksumOf(record, end))
  return record.getAt(end, "i32") !== old
}

/** It has no checksum yet. */
function defaultRecord(kind: number): Buffer {
  const packed = itemAt(DEFAULT_RECORDS, kind)
  const record = Buffer.alloc(packed[0])
  record.blitAt(0, packed, 1, packed.length - 1)
  return record
}

/** A record that is in memory. `index` is its game's or its table's, or 0 for one of the console's own. */
export function heldRecord(kind: number, index: number): Buffer | undefined {
  return records[kinds.indexOf(kind) + index]
}

/** Keeps a record in memory until it is released. It has its defaults if it is missing, damaged or too new. */
export async function loadRecord(kind: number, index: number): Promise<Buffer> {
  const number = kinds.indexOf(kind) + index
  const held = records[number]
  const record = (records[number] = held || defaultRecord(kind))
  if (!held) record[0] = UNREAD
  if (!(await readInto(record, number)) && !held) seal(record)
  return record
}

/** Frees the records of a kind, but for any that are still to be saved. */
export function releaseRecords(kind: number): void {
  for (let number = kinds.indexOf(kind); kinds[number] === kind; number++) {
    if (records[number] && isSealed(records[number])) records[number] = undefined
  }
}

/** Fills in a record that is `UNREAD`, keeping the changes that it has had meanwhile. False if it still is. */
async function readInto(record: Buffer, number: number): Promise<boolean> {
  if (record[0] !== UNREAD) return true
  const key = itemAt(keys, number)
  const stored = (await devices.readStored(key)) || (await devices.readStored(key))
  if (!stored) return false
  const defaults = defaultRecord(kinds[number])
  const merged = upgrade(stored, defaults)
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
  return true
}

/** What this program makes of a record from flash: an older one is migrated, and one it cannot use has defaults. */
function upgrade(stored: Buffer, defaults: Buffer): Buffer {
  const version = stored.length > CHECKSUM_BYTES && isSealed(stored) ? stored[0] : 0
  if (version === defaults[0] && stored.length === defaults.length) return stored
  const record = Buffer.from(defaults)
  if (version > defaults[0]) record[0] = TOO_NEW
  else if (version && version < defaults[0]) record.blitAt(1, stored, 1, stored.length - CHECKSUM_BYTES - 1)
  seal(record)
  return record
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
  for (let number = records.length; number--;) {
    const record = records[number]
    if (!record) continue
    if (record[0] === UNREAD && (isSealed(record) || !(await readInto(record, number)))) continue
    if (!seal(record) || record[0] === TOO_NEW) continue
    if (await devices.writeStored(itemAt(keys, number), record)) continue
    // A wrong checksum marks it as still to be saved.
    record[record.length - 1] ^= 1
  }
}
