import { type Orientation, flipsOf } from "../handheld/board"
import { fillWithNoise } from "./noise"
import type { I2cPanel, Rect } from "./panel"
import { Waits } from "./waits"
import { WindowLog } from "./window-log"

const WIDTH = 128
const HEIGHT = 64
export const PAGES = HEIGHT / 8

/** Bits of a control byte: only one byte follows before the next control byte; what follows is pixels. */
const CONTINUATION = 0x80
const DATA = 0x40

const SET_CONTRAST = 0x81
const SET_ROW_OFFSET = 0xd3
/** Contrast, multiplex ratio, DC-DC or IREF, offset, clock, precharge, COM pins and VCOM level. */
const ONE_PARAMETER_COMMANDS = [SET_CONTRAST, 0xa8, 0xad, SET_ROW_OFFSET, 0xd5, 0xd9, 0xda, 0xdb]

/** A lit pixel's level, out of 255, at the least contrast above 0. At 0 some panels are dark, and so is this. */
const DIMMEST_LEVEL = 72
/** After the reset line rises. It is the only wait that these controllers ask for. */
const RESET_MS = 0.003

export enum Addressing {
  Horizontal,
  Vertical,
  Page,
}

export interface OledRegisters {
  on: boolean
  /** Whether the converter that makes the panel's voltage is running. */
  powered: boolean
  allLit: boolean
  inverted: boolean
  contrast: number
  mirrorColumns: boolean
  mirrorRows: boolean
  startLine: number
  rowOffset: number
  addressing: Addressing
  firstColumn: number
  lastColumn: number
  firstPage: number
  lastPage: number
  column: number
  page: number
  /** A command that still waits for parameters, which may come in later transactions. */
  pending: number[]
}

/** What the OLED controllers share: the I2C framing, most commands, and a 128×64 panel. */
export abstract class Oled implements I2cPanel {
  readonly width = WIDTH
  readonly height = HEIGHT
  readonly waits = new Waits()
  protected registers = this.powerOnRegisters()
  /** Page by page, one byte for each segment driver. The panel is wired to the middle 128. */
  private readonly memory: Uint8Array
  private readonly log = new WindowLog(WIDTH, HEIGHT)
  private readonly flips: { x: boolean; y: boolean }

  protected constructor(
    readonly address: number,
    orientation: Orientation,
    private readonly segments: number,
  ) {
    this.flips = flipsOf(orientation)
    this.memory = new Uint8Array(segments * PAGES)
    fillWithNoise(this.memory)
  }

  write(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) {
      const control = bytes[at++]
      const end = control & CONTINUATION ? Math.min(at + 1, bytes.length) : bytes.length
      this.receive(bytes.subarray(at, end), (control & DATA) !== 0)
      at = end
    }
  }

  /** Pixels or commands, from either bus. */
  receive(bytes: Uint8Array, isData: boolean): void {
    if (isData) this.writePixels(bytes)
    else if (this.waits.admit()) for (const byte of bytes) this.takeCommandByte(byte)
  }

  reset(): void {
    this.waits.start(RESET_MS)
    this.registers = this.powerOnRegisters()
  }

  picture(): Uint8ClampedArray {
    const { on, powered, allLit, inverted, contrast } = this.registers
    const level = on && powered && contrast ? DIMMEST_LEVEL + ((255 - DIMMEST_LEVEL) * contrast) / 255 : 0
    const rgba = new Uint8ClampedArray(WIDTH * HEIGHT * 4)
    for (let line = 0; line < HEIGHT; line++) {
      const y = this.pictureY(line)
      for (let segment = 0; segment < this.segments; segment++) {
        const x = this.pictureX(segment)
        if (x < 0 || x >= WIDTH) continue
        const isSet = ((this.memory[(line >> 3) * this.segments + segment] >> (line & 7)) & 1) === 1
        const at = (y * WIDTH + x) * 4
        if (allLit || isSet !== inverted) rgba[at] = rgba[at + 1] = rgba[at + 2] = level
        rgba[at + 3] = 255
      }
    }
    return rgba
  }

  takeWindows(): Rect[] {
    return this.log.take()
  }

  save(): unknown {
    return { memory: this.memory.slice(), registers: copy(this.registers), waits: this.waits.save() }
  }

  restore(saved: unknown): void {
    const { memory, registers, waits } = saved as {
      memory: Uint8Array
      registers: OledRegisters
      waits: unknown
    }
    this.waits.restore(waits)
    this.memory.set(memory)
    this.registers = copy(registers)
  }

  protected abstract isPoweredAtReset(): boolean

  /** Moves the address on after a byte of pixels. */
  protected abstract advance(): void

  protected parameterCount(command: number): number {
    return ONE_PARAMETER_COMMANDS.includes(command) ? 1 : 0
  }

  protected execute([command, value]: number[]): void {
    const r = this.registers
    const isOdd = (command & 1) === 1
    if (command < 0x10) r.column = (r.column & 0xf0) | command
    else if (command < 0x20) r.column = (r.column & 0x0f) | ((command & 0x0f) << 4)
    else if (command >> 6 === 1) r.startLine = command & 0x3f
    else if (command === SET_CONTRAST) r.contrast = value
    else if (command === 0xa0 || command === 0xa1) r.mirrorColumns = isOdd
    else if (command === 0xa4 || command === 0xa5) r.allLit = isOdd
    else if (command === 0xa6 || command === 0xa7) r.inverted = isOdd
    else if (command === 0xae || command === 0xaf) r.on = isOdd
    else if (command >> 4 === 0xb) r.page = command & (PAGES - 1)
    else if (command >> 4 === 0xc) r.mirrorRows = (command & 8) !== 0
    else if (command === SET_ROW_OFFSET) r.rowOffset = value & 0x3f
  }

  private powerOnRegisters(): OledRegisters {
    return {
      on: false,
      powered: this.isPoweredAtReset(),
      allLit: false,
      inverted: false,
      contrast: 0x7f,
      mirrorColumns: false,
      mirrorRows: false,
      startLine: 0,
      rowOffset: 0,
      addressing: Addressing.Page,
      firstColumn: 0,
      lastColumn: WIDTH - 1,
      firstPage: 0,
      lastPage: PAGES - 1,
      column: 0,
      page: 0,
      pending: [],
    }
  }

  private takeCommandByte(byte: number): void {
    const { pending } = this.registers
    pending.push(byte)
    if (pending.length > this.parameterCount(pending[0])) this.execute(pending.splice(0))
  }

  private writePixels(bytes: Uint8Array): void {
    const { memory, segments, registers: r } = this
    let left = segments
    let right = -1
    let top = PAGES
    let bottom = -1
    for (let i = 0; i < bytes.length; i++) {
      if (r.column < segments) {
        // Columns are mirrored as they are written, whereas rows are mirrored as they are shown.
        const segment = r.mirrorColumns ? segments - 1 - r.column : r.column
        memory[r.page * segments + segment] = bytes[i]
        if (segment < left) left = segment
        if (segment > right) right = segment
        if (r.page < top) top = r.page
        if (r.page > bottom) bottom = r.page
      }
      this.advance()
    }
    if (right < 0) return
    this.log.add(
      this.pictureX(left),
      this.pictureY(top * 8),
      this.pictureX(right),
      this.pictureY(bottom * 8 + 7),
    )
  }

  private pictureX(segment: number): number {
    const wire = segment - (this.segments - WIDTH) / 2
    return this.flips.x ? wire : WIDTH - 1 - wire
  }

  private pictureY(line: number): number {
    const { startLine, rowOffset, mirrorRows } = this.registers
    const row = (line - startLine - rowOffset) & (HEIGHT - 1)
    return mirrorRows === this.flips.y ? HEIGHT - 1 - row : row
  }
}

function copy(registers: OledRegisters): OledRegisters {
  return { ...registers, pending: [...registers.pending] }
}
