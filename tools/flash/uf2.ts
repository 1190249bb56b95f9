// UF2 is 512-byte blocks, each with a numbered piece of flash and its address: github.com/microsoft/uf2
import { BadImage } from "./bad-image"
import { checkRp2040Program } from "./rp2040-image"
import { ERASED_BYTE } from "./store-image"
import { type Target, hex } from "./target"

const BLOCK_BYTES = 512
const PAYLOAD_BYTES = 256
const SECTOR_BYTES = 4096
const MAX_FLASH_BYTES = 16 << 20
const MAGIC = { start: 0x0a324655, second: 0x9e5d5157, end: 0x0ab16f30 }
const HAS_FAMILY_FLAG = 0x2000
const RP2040_FAMILY = 0xe48bff56
const AT = { address: 12, count: 24, family: 28, payload: 32, end: 508 }

export function isUf2(file: Buffer): boolean {
  return file.length >= 4 && file.readUInt32LE(0) === MAGIC.start
}

/** The flash that a whole RP2040 image fills, from the firmware's address up to the store. */
export function readUf2(file: Buffer, target: Target): Buffer {
  if (!isUf2(file)) throw new BadImage("is not a UF2 file")
  if (file.length < BLOCK_BYTES) throw new BadImage("is cut off")
  if (file.readUInt32LE(AT.family) !== RP2040_FAMILY)
    throw new BadImage("is for another chip than the RP2040")
  const count = file.readUInt32LE(AT.count)
  if (file.length < count * BLOCK_BYTES) {
    throw new BadImage(`is cut off: it has ${file.length} of its ${count * BLOCK_BYTES} bytes`)
  }
  if (file.length > count * BLOCK_BYTES) throw new BadImage("is damaged: it goes on after its last block")

  const flash = Buffer.alloc(target.storeAddress - target.firmwareAddress, ERASED_BYTE)
  const written = new Set<number>()
  for (let index = 0; index < count; index++) {
    const block = file.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES)
    const address = block.readUInt32LE(AT.address)
    const payload = block.subarray(AT.payload, AT.payload + PAYLOAD_BYTES)
    const expected = writeBlock(address, payload, index, count)
    const matches = (from: number, to: number): boolean => !expected.compare(block, from, to, from, to)
    if (!matches(0, AT.payload) || !matches(AT.end, BLOCK_BYTES)) {
      throw new BadImage(`is damaged at block ${index} of ${count}`)
    }
    if (index === 0 && address !== target.firmwareAddress) {
      throw new BadImage(`starts at ${hex(address)}, not at the start of flash`)
    }
    const offset = address - target.firmwareAddress
    if (offset < 0 || offset >= MAX_FLASH_BYTES || offset % PAYLOAD_BYTES || written.has(offset)) {
      throw new BadImage(`is damaged: block ${index} cannot go to ${hex(address)}`)
    }
    written.add(offset)
    if (offset < flash.length) payload.copy(flash, offset)
  }

  let codeBytes = 0
  while (written.has(codeBytes)) codeBytes += PAYLOAD_BYTES
  if (
    [...written].some(
      (offset) => offset > codeBytes && offset < target.configAddress - target.firmwareAddress,
    )
  ) {
    throw new BadImage(`is damaged: it has nothing for ${hex(target.firmwareAddress + codeBytes)}`)
  }
  checkRp2040Program(flash.subarray(0, codeBytes), target.firmwareAddress)
  return flash
}

/**
 * One file for the firmware and the store. Only whole sectors are written, because the RP2040's boot ROM
 * mishandles part of one (erratum E14), and all of the store is, so that nothing of an older one survives.
 */
export function writeUf2(firmware: Uint8Array, store: Uint8Array, target: Target): Buffer {
  const flash = Buffer.concat([firmware, store])
  const offsets: number[] = []
  for (let sector = 0; sector < flash.length; sector += SECTOR_BYTES) {
    const isBlank = flash.subarray(sector, sector + SECTOR_BYTES).every((byte) => byte === ERASED_BYTE)
    if (isBlank && sector < firmware.length) continue
    for (let offset = sector; offset < sector + SECTOR_BYTES; offset += PAYLOAD_BYTES) offsets.push(offset)
  }
  return Buffer.concat(
    offsets.map((offset, index) =>
      writeBlock(
        target.firmwareAddress + offset,
        flash.subarray(offset, offset + PAYLOAD_BYTES),
        index,
        offsets.length,
      ),
    ),
  )
}

function writeBlock(address: number, payload: Buffer, index: number, count: number): Buffer {
  const block = Buffer.alloc(BLOCK_BYTES)
  const header = [
    MAGIC.start,
    MAGIC.second,
    HAS_FAMILY_FLAG,
    address,
    PAYLOAD_BYTES,
    index,
    count,
    RP2040_FAMILY,
  ]
  header.forEach((word, i) => block.writeUInt32LE(word, 4 * i))
  payload.copy(block, AT.payload)
  block.writeUInt32LE(MAGIC.end, AT.end)
  return block
}
