// The ST7735. These are constants, so the compiler drops the code that only the other panel needs.

export const WIDTH: number = 160
export const HEIGHT: number = 128
export const PIXEL_BITS: number = 4
/** A window can start on any row that is a multiple of this. */
export const ROW_STEP: number = 1
/** The firmware sends a window in blocks of whole columns, with at most this many pixels in each. */
export const BLOCK_PIXELS: number = 512
/** The most blocks that one window takes: about 2 ms of them. */
export const WINDOW_BLOCKS: number = 5
export const WINDOW_PIXELS: number = BLOCK_PIXELS * WINDOW_BLOCKS
/**
 * A window is widened until its last block has this many. A shorter one can end just as a Pico's firmware
 * goes to sleep, which then misses the end and sleeps on for up to 10 ms.
 */
export const LAST_BLOCK_PIXELS: number = 96
/** A window's fixed cost, in the pixels that take as long. Regions merge when that wastes fewer. */
export const WINDOW_COST_PIXELS: number = 1200
/** No window starts later than this after its tick fell due, so that it ends within the tick. */
export const LAST_WINDOW_MS: number = 12
