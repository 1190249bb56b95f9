import { type TftDisplay, flipsOf } from "../handheld/board"

/** How one of the picture's axes lies in the memory. */
interface Axis {
  /** The row or column of the picture's first pixel. */
  first: number
  /** 1 or -1. */
  step: number
}

/**
 * Which part of a TFT controller's memory a module shows, and which way up. The memory is portrait, so its rows
 * are the picture's columns unless the panel is mounted with a quarter turn.
 */
export class TftMemoryMap {
  private readonly isTurned: boolean
  private readonly x: Axis
  private readonly y: Axis

  /** `reversedColumns`: the glass is wired to the controller's columns in the other order than an ST7735's. */
  constructor(
    display: TftDisplay,
    readonly rows: number,
    readonly columns: number,
    reversedColumns = false,
  ) {
    const flips = flipsOf(display)
    const axis = (length: number, offset: number, isReversed: boolean): Axis =>
      isReversed ? { first: length - 1 - offset, step: -1 } : { first: offset, step: 1 }
    this.isTurned = display.rotate90
    if (this.isTurned) {
      this.x = axis(columns, display.offsetX, flips.x !== reversedColumns)
      this.y = axis(rows, display.offsetY, flips.y)
    } else {
      this.x = axis(rows, display.offsetX, flips.x)
      this.y = axis(columns, display.offsetY, flips.y === reversedColumns)
    }
  }

  /** Where a pixel of the picture is, counting row by row. */
  indexOf(x: number, y: number): number {
    const [across, down] = [this.x.first + this.x.step * x, this.y.first + this.y.step * y]
    return this.isTurned ? down * this.columns + across : across * this.columns + down
  }

  /** Where a place in the memory is in the picture, or would be if the panel were large enough. */
  pixelAt(column: number, row: number): [x: number, y: number] {
    const [across, down] = this.isTurned ? [column, row] : [row, column]
    return [(across - this.x.first) * this.x.step, (down - this.y.first) * this.y.step]
  }
}
