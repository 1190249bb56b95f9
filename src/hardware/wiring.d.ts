// The build writes this module from the board's file. They are constants, so code for a variant that the
// board does not have takes no space. A pin that is not wired is -1.

export const ROTATE_180: boolean

export const SCK_PIN: number
export const MOSI_PIN: number
export const CS_PIN: number
export const DC_PIN: number
export const RESET_PIN: number
export const BACKLIGHT_PIN: number
export const SPI_HZ: number
export const OFFSET_X: number
export const OFFSET_Y: number
export const BGR: boolean
export const INVERT: boolean

export const IS_SH1106: boolean
export const NO_PANEL_MESSAGE: string
