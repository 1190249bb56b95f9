// The SSD1306 and SH1106. See panel.colour.ts for what each of these means.

export const WIDTH: number = 128
export const HEIGHT: number = 64
export const PIXEL_BITS: number = 1
export const ROW_STEP: number = 8
export const BLOCK_PIXELS: number = 640
export const WINDOW_BLOCKS: number = 1
export const WINDOW_PIXELS: number = BLOCK_PIXELS * WINDOW_BLOCKS
export const LAST_BLOCK_PIXELS: number = 0
export const WINDOW_COST_PIXELS: number = 300
export const LAST_WINDOW_MS: number = 12
