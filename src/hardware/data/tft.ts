import { WIDTH } from "../../engine/graphics/display"
import { BORDER_LEFT, SET_COLUMNS_COMMAND, SET_ROWS_COMMAND, WRITE_PIXELS_COMMAND } from "../wiring"

export const SET_ROWS = Buffer.from([SET_ROWS_COMMAND])
export const SET_COLUMNS = Buffer.from([SET_COLUMNS_COMMAND])
export const WRITE_PIXELS = Buffer.from([WRITE_PIXELS_COMMAND])

/** Indexed by `Light`, out of 255. */
export const BACKLIGHT_DUTIES = Buffer.from([0, 4, 16, 40, 80, 152, 255])

/** The border is cleared in upright bands. Every `BORDER_LEFT` is a multiple of their width. */
export const BAND_WIDTH = 8
export const BANDS = (WIDTH + 2 * BORDER_LEFT) / BAND_WIDTH
