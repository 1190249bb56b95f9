// The ST7735. These are constants, so the compiler drops the code that only the other panel needs.

export const WIDTH: number = 160
export const HEIGHT: number = 128
export const PIXEL_BITS: number = 4
/** A window can start on any row that is a multiple of this. */
export const ROW_STEP: number = 1
/** The most pixels that one transfer takes: about 2 ms of them. */
export const WINDOW_PIXELS: number = 2560
/** A window's fixed cost, in the pixels that take as long. Regions merge when that wastes fewer. */
export const WINDOW_COST_PIXELS: number = 1200
/** No window starts later than this after its tick fell due, so that it ends within the tick. */
export const LAST_WINDOW_MS: number = 12
