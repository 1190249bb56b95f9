// The build writes this module from the board's file. They are constants, so code for a variant that the
// board does not have takes no space. A pin that is not wired is -1.

export const TWO_PADS: boolean
export const START_PIN: number
export const BUTTONS_ACTIVE_HIGH: boolean

/** The controller must mirror the picture along this axis. */
export const FLIP_X: boolean
export const FLIP_Y: boolean
export const RESET_PIN: number

export const SCK_PIN: number
export const MOSI_PIN: number
export const CS_PIN: number
export const DC_PIN: number
export const SPI_HZ: number
export const SPI_MODE: number

export const BACKLIGHT_PIN: number
/** The controller's address of the layout's top left pixel. */
export const OFFSET_X: number
export const OFFSET_Y: number
/** The border on each side of a layout that is smaller than the panel. */
export const MARGIN_X: number
export const MARGIN_Y: number
export const BGR: boolean
export const INVERT: boolean

export const IS_SH1106: boolean
export const IS_SSD1309: boolean
export const NO_PANEL_MESSAGE: string

export const IS_ESP32: boolean
/** The panel does not use the SPI controller, so it can serve as a timer. */
export const HAS_IDLE_BUS: boolean
export const IDLE_BUS_PIN: number
/** The panel's no-op command, as many times as it takes for the firmware to get a turn while they are sent. */
export const FIRMWARE_TURN: Buffer
