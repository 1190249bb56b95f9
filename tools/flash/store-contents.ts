// Looks inside the firmware's store (jacdac-c, source/jd_fstor.c), to tell a whole one from a torn write. The
// store starts with two header areas, and the newer one is in use. It lists keys; their values fill it from
// its end, but the program's comes after both areas.
import { ERASED_BYTE } from "./store-image"

const PAGE_BYTES = 4096
/** Each header area is this share of the store. */
const HEADER_SHARE = 1 / 16
const HEADER = { magic: 0x6becea0a_52545346n, generation: 8, bytes: 24 }
const ENTRY = { keyBytes: 16, offset: 16, size: 20, bytes: 24 }
const UNUSED_OFFSET = 0xffffffff
const RECORD_PREFIX = ":"
const PROGRAM_KEY = "*prog"
const PROGRAM_MAGIC = "DevS"

export interface StoreContents {
  /** A write goes from start to end, so one that reached the program has written all the settings. */
  hasProgram: boolean
  /** Settings and score tables. */
  records: number
  /** Those that are listed, but whose values were never written. */
  lostRecords: number
}

export function inspectStore(store: Uint8Array): StoreContents {
  const values = readValues(Buffer.from(store))
  const records = [...values].filter(([key, value]) => key.startsWith(RECORD_PREFIX) && value.length > 0)
  const lostRecords = records.filter(([, value]) => value.every((byte) => byte === ERASED_BYTE)).length
  return {
    hasProgram: values.get(PROGRAM_KEY)?.subarray(0, PAGE_BYTES).includes(PROGRAM_MAGIC) ?? false,
    records: records.length - lostRecords,
    lostRecords,
  }
}

function readValues(store: Buffer): Map<string, Buffer> {
  const areaBytes = store.length * HEADER_SHARE
  const [area = Buffer.alloc(0)] = [0, areaBytes]
    .map((start) => store.subarray(start, start + areaBytes))
    .filter((candidate) => candidate.readBigUInt64LE(0) === HEADER.magic)
    .sort((a, b) => b.readUInt32LE(HEADER.generation) - a.readUInt32LE(HEADER.generation))
  const values = new Map<string, Buffer>()
  for (let at = HEADER.bytes; at + ENTRY.bytes <= area.length; at += ENTRY.bytes) {
    const offset = area.readUInt32LE(at + ENTRY.offset)
    if (offset === UNUSED_OFFSET) break
    const [key] = area.toString("latin1", at, at + ENTRY.keyBytes).split("\0")
    values.set(key, store.subarray(offset, offset + area.readUInt32LE(at + ENTRY.size)))
  }
  return values
}
