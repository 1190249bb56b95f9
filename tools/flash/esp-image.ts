// DeviceScript's ESP32 firmware is one file: a bootloader, a partition table, a pin table and the application.
import { createHash } from "node:crypto"
import { BadImage } from "./bad-image"
import { ERASED_BYTE } from "./store-image"
import { type Target, hex } from "./target"

const IMAGE_MAGIC = 0xe9
const HEADER = {
  segmentCount: 1,
  chipId: 12,
  oldestRevision: 15,
  newestRevision: 17,
  hasDigest: 23,
  bytes: 24,
}
/** As the newest revision: an image from before there was one, and an image with no limit. */
const ANY_REVISION = [0, 0xffff]
const SEGMENT = { size: 4, headerBytes: 8 }
const CHECKSUM_SEED = 0xef
const CHECKSUM_ALIGN_BYTES = 16
const DIGEST_BYTES = 32
const CHIP_NAMES: Record<number, string> = { 0: "ESP32", 2: "ESP32-S2", 5: "ESP32-C3", 9: "ESP32-S3" }

const PARTITION_TABLE_ADDRESS = 0x8000
const PARTITION = { magic: 0x50aa, type: 2, subtype: 3, address: 4, size: 8, bytes: 32 }
const APPLICATION_PARTITION = { type: 0, subtype: 0 }
const STORE_PARTITION = { type: 0x8a, subtype: 1 }

export function isEspImage(file: Buffer): boolean {
  return file[0] === IMAGE_MAGIC
}

/** The flash that a whole image for this chip fills, from the firmware's address up to the store. */
export function readEspImage(file: Buffer, target: Target): Buffer {
  if (!isEspImage(file)) throw new BadImage("is not an ESP32 image")
  const from = (address: number): Buffer => file.subarray(address - target.firmwareAddress)
  checkProgram(file, target, "bootloader")
  const table = from(PARTITION_TABLE_ADDRESS)
  if (table.length < PARTITION.bytes) throw new BadImage("is cut off before its partition table")
  const application = findPartition(table, APPLICATION_PARTITION)
  const store = findPartition(table, STORE_PARTITION)
  if (!application) throw new BadImage("has no partition table, so it is only a part of a firmware")
  if (store?.address !== target.storeAddress || store.size !== target.storeBytes) {
    throw new BadImage(
      `is not DeviceScript's firmware: it has no settings store at ${hex(target.storeAddress)}`,
    )
  }
  checkProgram(from(application.address), target, "application")

  const flash = Buffer.alloc(target.storeAddress - target.firmwareAddress, ERASED_BYTE)
  file.copy(flash)
  return flash
}

/** In hundredths, both inclusive. */
export interface RevisionRange {
  oldest: number
  newest: number
}

/** The revisions of the chip that a checked firmware's bootloader and application both run on. */
export function revisionRange(firmware: Buffer, { firmwareAddress }: Target): RevisionRange {
  const table = firmware.subarray(PARTITION_TABLE_ADDRESS - firmwareAddress)
  const starts = [0, findPartition(table, APPLICATION_PARTITION)!.address - firmwareAddress]
  const field = (at: number): number[] => starts.map((start) => firmware.readUInt16LE(start + at))
  return {
    oldest: Math.max(...field(HEADER.oldestRevision)),
    newest: Math.min(...field(HEADER.newestRevision).filter((newest) => !ANY_REVISION.includes(newest))),
  }
}

function findPartition(
  table: Buffer,
  kind: { type: number; subtype: number },
): { address: number; size: number } | undefined {
  for (let at = 0; at + PARTITION.bytes <= table.length; at += PARTITION.bytes) {
    if (table.readUInt16LE(at) !== PARTITION.magic) break
    if (table[at + PARTITION.type] === kind.type && table[at + PARTITION.subtype] === kind.subtype) {
      return {
        address: table.readUInt32LE(at + PARTITION.address),
        size: table.readUInt32LE(at + PARTITION.size),
      }
    }
  }
  return undefined
}

/** Makes the checks that the chip would make before running it. */
function checkProgram(program: Buffer, { chip }: Target, name: string): void {
  const need = (bytes: number): void => {
    if (program.length < bytes) throw new BadImage(`is cut off in its ${name}`)
  }
  const damaged = new BadImage(`is damaged: its ${name} fails its checksum`)
  need(HEADER.bytes)
  if (!isEspImage(program)) throw damaged
  const builtFor = CHIP_NAMES[program.readUInt16LE(HEADER.chipId)] ?? "another chip"
  if (builtFor !== chip.name) throw new BadImage(`is for ${builtFor}, not ${chip.name}`)

  let end = HEADER.bytes
  let checksum = CHECKSUM_SEED
  for (let segment = 0; segment < program[HEADER.segmentCount]; segment++) {
    const start = end + SEGMENT.headerBytes
    need(start)
    end = start + program.readUInt32LE(end + SEGMENT.size)
    need(end)
    for (let i = start; i < end; i++) checksum ^= program[i]
  }
  end += CHECKSUM_ALIGN_BYTES - (end % CHECKSUM_ALIGN_BYTES)
  need(end)
  if (program[end - 1] !== checksum) throw damaged
  // Merging the parts may rewrite the bootloader's header, so only the application's digest can be relied on.
  if (name === "application" && program[HEADER.hasDigest] === 1) {
    need(end + DIGEST_BYTES)
    const digest = createHash("sha256").update(program.subarray(0, end)).digest()
    if (!digest.equals(program.subarray(end, end + DIGEST_BYTES))) throw damaged
  }
}
