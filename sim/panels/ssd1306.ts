import type { Orientation } from "../handheld/board"
import { Addressing, Oled, PAGES } from "./oled"

const COLUMNS = 128

const SET_ADDRESSING = 0x20
const SET_COLUMN_RANGE = 0x21
const SET_PAGE_RANGE = 0x22
const SET_CHARGE_PUMP = 0x8d
const CHARGE_PUMP_ON = 0x04

/** The scrolling commands are here only so that their parameters are not taken for commands. */
const PARAMETER_COUNTS: Partial<Record<number, number>> = {
  [SET_ADDRESSING]: 1,
  [SET_COLUMN_RANGE]: 2,
  [SET_PAGE_RANGE]: 2,
  [SET_CHARGE_PUMP]: 1,
  0x26: 6,
  0x27: 6,
  0x29: 5,
  0x2a: 5,
  0xa3: 2,
}

/** An SSD1306 module. It has no outside supply for its panel, so it is dark until the charge pump runs. */
export class Ssd1306 extends Oled {
  constructor(address: number, orientation: Orientation) {
    super(address, orientation, COLUMNS)
  }

  protected isPoweredAtReset(): boolean {
    return false
  }

  protected override parameterCount(command: number): number {
    return PARAMETER_COUNTS[command] ?? super.parameterCount(command)
  }

  protected override execute(bytes: number[]): void {
    const r = this.registers
    const [command, first, last] = bytes
    const movesPageAddress = command < 0x20 || command >> 4 === 0xb
    if (command === SET_ADDRESSING) r.addressing = Math.min(first & 3, Addressing.Page)
    else if (command === SET_CHARGE_PUMP) r.powered = (first & CHARGE_PUMP_ON) !== 0
    else if (command === SET_COLUMN_RANGE) {
      r.column = r.firstColumn = first % COLUMNS
      r.lastColumn = last % COLUMNS
    } else if (command === SET_PAGE_RANGE) {
      r.page = r.firstPage = first % PAGES
      r.lastPage = last % PAGES
    } else if (!movesPageAddress || r.addressing === Addressing.Page) super.execute(bytes)
  }

  protected advance(): void {
    const { addressing } = this.registers
    if (addressing === Addressing.Vertical) {
      if (this.nextPageWraps()) this.nextColumnWraps()
    } else if (this.nextColumnWraps() && addressing === Addressing.Horizontal) this.nextPageWraps()
  }

  private nextColumnWraps(): boolean {
    const r = this.registers
    const wraps = r.column === r.lastColumn
    r.column = wraps ? r.firstColumn : (r.column + 1) % COLUMNS
    return wraps
  }

  private nextPageWraps(): boolean {
    const r = this.registers
    const wraps = r.page === r.lastPage
    r.page = wraps ? r.firstPage : (r.page + 1) % PAGES
    return wraps
  }
}
