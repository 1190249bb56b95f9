import type { TftDisplay } from "../handheld/board"
import { fillWithNoise } from "./noise"
import type { Rect, SpiPanel } from "./panel"
import { type ShiftRegister, addStrayBit, emptyShiftRegister, shiftIn } from "./shift-register"
import type { TftMemoryMap } from "./tft-memory"
import { Waits } from "./waits"
import { WindowLog } from "./window-log"

const NOP = 0x00
const SWRESET = 0x01
const SLPIN = 0x10
const SLPOUT = 0x11
const INVOFF = 0x20
const INVON = 0x21
const DISPOFF = 0x28
const DISPON = 0x29
const CASET = 0x2a
const RASET = 0x2b
const RAMWR = 0x2c
const MADCTL = 0x36
const COLMOD = 0x3a

const MIRROR_ROWS = 0x80
const MIRROR_COLUMNS = 0x40
const EXCHANGE_AXES = 0x20
const BGR_ORDER = 0x08
const FORMAT_16_BIT = 5
const FORMAT_18_BIT = 6
/** After the reset line rises, if the controller was asleep. */
const RESET_MS = 5
/** After that line rises on one that was awake; and between a reset, falling asleep and waking. */
const SETTLE_MS = 120
/** A picture's values are not in proportion to light. */
const GAMMA = 2.2

/** Each value of a colour channel with this many bits, widened to eight and dimmed to `level`. */
function channelValues(bits: number, level: number): Uint8ClampedArray {
  return new Uint8ClampedArray(1 << bits).map(
    (_, value) => level * ((value << (8 - bits)) | (value >> (2 * bits - 8))),
  )
}

interface Registers {
  asleep: boolean
  on: boolean
  inverted: boolean
  access: number
  format: number
  firstColumn: number
  lastColumn: number
  firstRow: number
  lastRow: number
  column: number
  row: number
  command: number
  /** The bytes so far of an unfinished parameter list or pixel, newest lowest, and how many they are. */
  partial: number
  partialBytes: number
  /** Pixels written that `takeWindows` does not know of yet, and the address of the first of them. */
  unlogged: number
  unloggedColumn: number
  unloggedRow: number
}

/** What the TFT controllers share: MIPI's display commands on four-wire SPI. */
export abstract class Tft implements SpiPanel {
  readonly width: number
  readonly height: number
  readonly waits = new Waits()
  private readonly columns: number
  private readonly rows: number
  private readonly memory: Uint16Array
  private readonly log: WindowLog
  private registers: Registers
  private input = emptyShiftRegister()
  private backlight = 1

  /** It takes no command for `busyMs` after SWRESET, SLPIN or SLPOUT. */
  protected constructor(
    private readonly display: TftDisplay,
    private readonly map: TftMemoryMap,
    private readonly busyMs: number,
  ) {
    this.width = display.width
    this.height = display.height
    this.columns = map.columns
    this.rows = map.rows
    this.log = new WindowLog(this.width, this.height)
    this.memory = new Uint16Array(this.columns * this.rows)
    fillWithNoise(this.memory)
    this.registers = this.powerOnRegisters()
  }

  reset(): void {
    this.logWritten()
    this.deselect()
    this.waits.start(this.registers.asleep ? RESET_MS : SETTLE_MS, SETTLE_MS)
    this.registers = this.powerOnRegisters()
  }

  strayClockEdge(): void {
    addStrayBit(this.input)
  }

  deselect(): void {
    this.input = emptyShiftRegister()
  }

  setBacklight(duty: number): void {
    this.backlight = duty
  }

  write(sent: Uint8Array, isData: boolean): void {
    const bytes = shiftIn(this.input, sent)
    if (!isData) for (const byte of bytes) this.begin(byte)
    else if (this.registers.command === RAMWR) this.writePixels(bytes)
    else for (const byte of bytes) this.takeParameter(byte)
  }

  picture(): Uint8ClampedArray {
    const { display, memory, map, width, height } = this
    const { on, asleep, inverted, access } = this.registers
    const lit = on && !asleep ? 0xffff : 0
    const inversion = inverted === display.invert ? 0 : 0xffff
    const redAt = ((access & BGR_ORDER) !== 0) === display.bgr ? 0 : 2
    const level = this.backlight ** (1 / GAMMA)
    const [fiveBits, sixBits] = [channelValues(5, level), channelValues(6, level)]
    const rgba = new Uint8ClampedArray(width * height * 4)
    const xStep = map.indexOf(1, 0) - map.indexOf(0, 0)
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0, index = map.indexOf(0, y); x < width; x++, index += xStep, at += 4) {
        const pixel = (memory[index] ^ inversion) & lit
        rgba[at + redAt] = fiveBits[pixel >> 11]
        rgba[at + 1] = sixBits[(pixel >> 5) & 0x3f]
        rgba[at + 2 - redAt] = fiveBits[pixel & 0x1f]
        rgba[at + 3] = 255
      }
    }
    return rgba
  }

  takeWindows(): Rect[] {
    this.logWritten()
    return this.log.take()
  }

  save(): unknown {
    const { memory, registers, input, backlight } = this
    const waits = this.waits.save()
    return { memory: memory.slice(), registers: { ...registers }, input: { ...input }, backlight, waits }
  }

  restore(saved: unknown): void {
    const { memory, registers, input, backlight, waits } = saved as {
      memory: Uint16Array
      registers: Registers
      input: ShiftRegister
      backlight: number
      waits: unknown
    }
    this.waits.restore(waits)
    this.backlight = backlight
    this.memory.set(memory)
    this.input = { ...input }
    this.registers = { ...registers }
  }

  private powerOnRegisters(): Registers {
    return {
      asleep: true,
      on: false,
      inverted: false,
      access: 0,
      format: FORMAT_18_BIT,
      firstColumn: 0,
      lastColumn: this.columns - 1,
      firstRow: 0,
      lastRow: this.rows - 1,
      column: 0,
      row: 0,
      command: NOP,
      partial: 0,
      partialBytes: 0,
      unlogged: 0,
      unloggedColumn: 0,
      unloggedRow: 0,
    }
  }

  private begin(command: number): void {
    this.logWritten()
    const r = this.registers
    const changesSleep = r.asleep ? command === SLPOUT : command === SLPIN || command === SWRESET
    if (!this.waits.admit(changesSleep)) command = NOP
    else if (command === SWRESET || changesSleep) this.waits.start(this.busyMs, SETTLE_MS)
    else if (command === SLPIN || command === SLPOUT) this.waits.start(this.busyMs)
    r.command = command
    r.partial = r.partialBytes = 0
    if (command === RAMWR) {
      r.column = r.unloggedColumn = r.firstColumn
      r.row = r.unloggedRow = r.firstRow
    } else if (command === SLPIN || command === SLPOUT) r.asleep = command === SLPIN
    else if (command === INVON || command === INVOFF) r.inverted = command === INVON
    else if (command === DISPON || command === DISPOFF) r.on = command === DISPON
    else if (command === SWRESET)
      this.registers = { ...this.powerOnRegisters(), access: r.access, format: r.format }
  }

  private takeParameter(byte: number): void {
    const r = this.registers
    const word = (r.partial = ((r.partial << 8) | byte) & 0xffff)
    const count = ++r.partialBytes
    if (r.command === CASET && count === 2) r.firstColumn = word
    else if (r.command === CASET && count === 4) r.lastColumn = word
    else if (r.command === RASET && count === 2) r.firstRow = word
    else if (r.command === RASET && count === 4) r.lastRow = word
    else if (r.command === MADCTL && count === 1) r.access = byte
    else if (r.command === COLMOD && count === 1) r.format = byte & 7
  }

  // Every pixel of every frame comes through here, so the registers are kept in locals.
  private writePixels(bytes: Uint8Array): void {
    const { memory, registers: r } = this
    const { firstColumn, lastColumn, firstRow, lastRow } = r
    const exchanged = (r.access & EXCHANGE_AXES) !== 0
    const columnLimit = exchanged ? this.rows : this.columns
    const rowLimit = exchanged ? this.columns : this.rows
    const origin = this.memoryIndex(0, 0)
    const columnStep = this.memoryIndex(1, 0) - origin
    const rowStep = this.memoryIndex(0, 1) - origin
    const pixelBytes = r.format === FORMAT_16_BIT ? 2 : 3
    let { column, row, partial, partialBytes, unlogged } = r
    for (let i = 0; i < bytes.length; i++) {
      partial = (partial << 8) | bytes[i]
      if (++partialBytes < pixelBytes) continue
      if (pixelBytes === 3)
        partial = ((partial >> 8) & 0xf800) | ((partial >> 5) & 0x7e0) | ((partial >> 3) & 0x1f)
      if (column < columnLimit && row < rowLimit)
        memory[origin + column * columnStep + row * rowStep] = partial
      partial = partialBytes = 0
      unlogged++
      if (++column <= lastColumn) continue
      column = firstColumn
      if (++row > lastRow) row = firstRow
    }
    r.column = column
    r.row = row
    r.partial = partial
    r.partialBytes = partialBytes
    r.unlogged = unlogged
  }

  private memoryPlace(column: number, row: number): [column: number, row: number] {
    const { access } = this.registers
    const across = access & EXCHANGE_AXES ? row : column
    const along = access & EXCHANGE_AXES ? column : row
    return [
      access & MIRROR_COLUMNS ? this.columns - 1 - across : across,
      access & MIRROR_ROWS ? this.rows - 1 - along : along,
    ]
  }

  private memoryIndex(column: number, row: number): number {
    const place = this.memoryPlace(column, row)
    return place[1] * this.columns + place[0]
  }

  private picturePlace(column: number, row: number): [x: number, y: number] {
    return this.map.pixelAt(...this.memoryPlace(column, row))
  }

  /** Logs the rows of the address window that were reached, since a sender may stop before its end. */
  private logWritten(): void {
    const r = this.registers
    if (r.unlogged === 0) return
    const span = Math.max(r.lastColumn - r.firstColumn + 1, 1)
    const reached = r.unloggedRow + Math.floor((r.unloggedColumn - r.firstColumn + r.unlogged - 1) / span)
    const [from, to] = reached > r.lastRow ? [r.firstRow, r.lastRow] : [r.unloggedRow, reached]
    this.log.add(...this.picturePlace(r.firstColumn, from), ...this.picturePlace(r.lastColumn, to))
    r.unlogged = 0
    r.unloggedColumn = r.column
    r.unloggedRow = r.row
  }
}
