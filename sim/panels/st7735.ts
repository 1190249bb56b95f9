import type { TftDisplay } from "../handheld/board"
import { Tft } from "./tft"
import { TftMemoryMap } from "./tft-memory"

const MAX_ROWS = 162
const MAX_COLUMNS = 132
/** It takes no command at all for this long after SWRESET, SLPIN or SLPOUT, even a SLPOUT when it is awake. */
const BUSY_MS = 120

/**
 * An ST7735 module. Its maker chooses how much of the memory is addressed, so that is taken to be larger than the
 * panel by the offsets on each side, as far as it goes.
 */
export class St7735 extends Tft {
  constructor(display: TftDisplay) {
    const [across, down] = [display.width + 2 * display.offsetX, display.height + 2 * display.offsetY]
    const [rows, columns] = display.rotate90 ? [down, across] : [across, down]
    const map = new TftMemoryMap(display, Math.min(rows, MAX_ROWS), Math.min(columns, MAX_COLUMNS))
    super(display, map, BUSY_MS)
  }
}
