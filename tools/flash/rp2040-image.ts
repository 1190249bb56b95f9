// Checks that some flash holds a program that an RP2040 would start. Nothing in it is a checksum of the whole.
import { BadImage } from "./bad-image"

/** The boot ROM runs the first 256 bytes only if they end with the CRC of the rest. */
export const LOADER_BYTES = 256
const CRC_BYTES = 4
const CRC_POLYNOMIAL = 0x04c11db7
const RAM = { start: 0x2000_0000, end: 0x2004_2000 }
/** After the loader comes the vector table: the stack, and then the handlers of reset, NMI and hard fault. */
const HANDLERS = 3

/** `code` is the flash from `address`, as far as it is written without a gap. */
export function checkRp2040Program(code: Buffer, address: number): void {
  if (code.length < 2 * LOADER_BYTES) throw new BadImage("holds no program")
  const loader = code.subarray(0, LOADER_BYTES - CRC_BYTES)
  if (loaderCrc(loader) !== code.readUInt32LE(loader.length)) {
    throw new BadImage("is damaged: its boot loader fails its checksum")
  }
  const vector = (index: number): number => code.readUInt32LE(LOADER_BYTES + 4 * index)
  const hasStack = vector(0) > RAM.start && vector(0) <= RAM.end
  const isCode = (at: number): boolean => at % 2 === 1 && at > address && at < address + code.length
  const handlers = Array.from({ length: HANDLERS }, (_, index) => vector(1 + index))
  if (!hasStack || !handlers.every(isCode))
    throw new BadImage("is damaged: its vector table points outside it")
}

/** CRC-32/MPEG-2, which is not zlib's. */
export function loaderCrc(bytes: Uint8Array): number {
  let crc = -1
  for (const byte of bytes) {
    crc ^= byte << 24
    for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ CRC_POLYNOMIAL : crc << 1
  }
  return crc >>> 0
}
