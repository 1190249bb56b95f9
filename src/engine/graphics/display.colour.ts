// The ST7735. These are constants, so the compiler drops the code that only the other panel needs.

/** The panel's width in pixels: 160 in colour, and 128 in mono. */
export const WIDTH: number = 160
/** The panel's height in pixels: 128 in colour, and 64 in mono. */
export const HEIGHT: number = 128
export const PIXEL_BITS: number = 4

// Costs are measured in pixels: a cost of 1 is the time that one pixel takes to send.
export const PIXELS_PER_MS: number = 1020
/** The fixed cost of a window: one rectangle sent to the panel. */
export const WINDOW_COST_PIXELS: number = 950
/** For copying each of a window's columns out of the frame, and rounding its height up. */
export const COLUMN_COST_PIXELS: number = 14
/** Dirty rectangles that are closer than this become one. */
export const MERGE_GAP: number = 16
/** A sprite that moves farther than this gets separate windows for its old and new positions. */
export const JUMP_PIXELS: number = 40
