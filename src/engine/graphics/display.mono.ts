// The 128×64 layout, with the costs of an OLED on I2C. See display.colour.ts for what each of these means.

export const WIDTH: number = 128
export const HEIGHT: number = 64
export const PIXEL_BITS: number = 1

export const PIXELS_PER_MS: number = 350
export const WINDOW_COST_PIXELS: number = 280
export const COLUMN_COST_PIXELS: number = 7
export const MERGE_GAP: number = 9
export const JUMP_PIXELS: number = 20
