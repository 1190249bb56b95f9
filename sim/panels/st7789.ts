import type { TftDisplay } from "../handheld/board"
import { Tft } from "./tft"
import { TftMemoryMap } from "./tft-memory"

const ROWS = 320
const COLUMNS = 240
/** It takes no command for this long after SWRESET, SLPIN or SLPOUT. */
const BUSY_MS = 5

/** An ST7789 module. The whole memory is addressed whatever the panel, so mirroring moves a smaller one's offsets. */
export class St7789 extends Tft {
  constructor(display: TftDisplay) {
    super(display, new TftMemoryMap(display, ROWS, COLUMNS), BUSY_MS)
  }
}
