import type { TftDisplay } from "../handheld/board"
import { Tft } from "./tft"
import { TftMemoryMap } from "./tft-memory"

const ROWS = 320
const COLUMNS = 240
/** It takes no command for this long after SWRESET, SLPIN or SLPOUT. */
const BUSY_MS = 5

/** An ILI9341 module. With MADCTL at 0 its picture reads backwards, unlike an ST7735's or an ST7789's. */
export class Ili9341 extends Tft {
  constructor(display: TftDisplay) {
    super(display, new TftMemoryMap(display, ROWS, COLUMNS, true), BUSY_MS)
  }
}
