import type { RP2040 } from "rp2040js"

export const FLASH_ADDRESS = 0x10000000
export const FLASH_BYTES = 2 << 20
export const BOOT_ROM_BYTES = 16 << 10

/**
 * Moves the chip's ROM, flash and RAM into one buffer, 2 MB apart, so that an address becomes an index
 * with a shift and a mask.
 */
export function joinMemories(chip: RP2040): ArrayBuffer {
  const buffer = new ArrayBuffer(4 * FLASH_BYTES)
  const ramBytes = chip.sram.length
  Object.assign(chip, {
    bootrom: new Uint32Array(buffer, 0, BOOT_ROM_BYTES / 4),
    flash: new Uint8Array(buffer, FLASH_BYTES, FLASH_BYTES),
    flash16: new Uint16Array(buffer, FLASH_BYTES, FLASH_BYTES / 2),
    flashView: new DataView(buffer, FLASH_BYTES, FLASH_BYTES),
    sram: new Uint8Array(buffer, 2 * FLASH_BYTES, ramBytes),
    sramView: new DataView(buffer, 2 * FLASH_BYTES, ramBytes),
  })
  return buffer
}
