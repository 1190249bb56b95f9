import { BasePeripheral, type RP2040 } from "rp2040js"
import type { FlashCache } from "./flash-cache"
import { RegisterFile } from "./register-file"

/** Keys of `RP2040.peripherals`: a base address without its last three digits. */
const CACHE_CONTROL = 0x14000
const SSI = 0x18000
const QSPI_PINS = 0x40018

const CACHE_FLUSH = 0x04
const CHIP_SELECT_CONTROL = 0x0c
const FORCED_LOW = 2
const SSI_ENABLE = 0x08
const SSI_RECEIVE_LEVEL = 0x24
const SSI_STATUS = 0x28
const SSI_DATA = 0x60
const READY_TO_SEND = 0x06
const HAS_RECEIVED = 0x08

const PAGE_PROGRAM = 0x02
const READ_STATUS = 0x05
const READ_UNIQUE_ID = 0x4b
const SECTOR_ERASE = 0x20

const PAGE_BYTES = 256
const SECTOR_BYTES = 4096
/** Typical for the Pico's W25Q16JV. */
const PAGE_PROGRAM_NS = 400_000
const SECTOR_ERASE_NS = 45_000_000
/** The id follows the command and four dummy bytes. */
const UNIQUE_ID_REPLY = [0, 0, 0, 0, 0, 0xe6, 0x60, 0x58, 0x38, 0x83, 0x41, 0x27, 0x2c]

/** Stands in for the flash chip's commands, which rp2040js lacks: its unique id, erasing and programming. */
export function attachFlashChip(chip: RP2040, cache: FlashCache): void {
  const flash = new FlashChip(chip, "flash")
  chip.peripherals[SSI] = flash
  chip.peripherals[QSPI_PINS] = new RegisterFile(chip, (offset, value) => {
    if (offset === CHIP_SELECT_CONTROL) flash.select(((value >> 8) & 3) === FORCED_LOW)
  })
  chip.peripherals[CACHE_CONTROL] = new RegisterFile(chip, (offset) => {
    if (offset === CACHE_FLUSH) cache.flush()
  })
}

class FlashChip extends BasePeripheral {
  /** The bytes since the chip was selected. */
  private request: number[] | undefined
  private replies: number[] = []
  private busyUntilNs = 0

  select(selected: boolean): void {
    if (selected) this.request ??= []
    else if (this.request) {
      this.execute(this.request)
      this.request = undefined
    }
  }

  override readUint32(offset: number): number {
    if (offset === SSI_DATA) return this.replies.shift() ?? 0
    if (offset === SSI_RECEIVE_LEVEL) return this.replies.length
    if (offset === SSI_STATUS) return READY_TO_SEND | (this.replies.length > 0 ? HAS_RECEIVED : 0)
    return 0
  }

  override writeUint32(offset: number, value: number): void {
    if (offset === SSI_ENABLE) this.replies = []
    if (offset !== SSI_DATA) return
    this.request?.push(value & 0xff)
    this.replies.push(this.reply(this.request ?? []))
  }

  private reply(request: number[]): number {
    if (request[0] === READ_STATUS) return this.rp2040.clock.nanos < this.busyUntilNs ? 1 : 0
    return request[0] === READ_UNIQUE_ID ? (UNIQUE_ID_REPLY[request.length - 1] ?? 0) : 0
  }

  private execute([command, high, middle, low, ...data]: number[]): void {
    const { flash, clock } = this.rp2040
    const address = (high << 16) | (middle << 8) | low
    if (command === PAGE_PROGRAM) {
      // Programming can only clear bits.
      data.forEach((byte, i) => (flash[address - low + ((low + i) % PAGE_BYTES)] &= byte))
      this.busyUntilNs = clock.nanos + PAGE_PROGRAM_NS
    } else if (command === SECTOR_ERASE) {
      const sector = address - (address % SECTOR_BYTES)
      flash.fill(0xff, sector, sector + SECTOR_BYTES)
      this.busyUntilNs = clock.nanos + SECTOR_ERASE_NS
    }
  }
}
