// The build writes this module from the board's file. They are constants, so code for a variant that the
// board does not have takes no space. A pin that is not wired is -1.

export const TWO_PADS: boolean
export const START_PIN: number
export const BUTTONS_ACTIVE_HIGH: boolean

export const RESET_PIN: number

export const SCK_PIN: number
export const MOSI_PIN: number
export const CS_PIN: number
export const DC_PIN: number
export const SPI_HZ: number
export const SPI_MODE: number

/** Writes the controller's settings, but for its brightness. It changes nothing on a working panel. */
export function writeSetUp(write: (commands: Buffer, parameters?: Buffer) => Promise<void>): Promise<void>
/** How long a TFT's controller needs after a reset, and after waking. 0 for an OLED. */
export const SETTLE_MS: number
/** A TFT's commands for a window. */
export const SET_ROWS_COMMAND: number
export const SET_COLUMNS_COMMAND: number
export const WRITE_PIXELS_COMMAND: number
/** The OLED's controller has no windows, only a cursor that moves along one page of eight rows. */
export const IS_PAGED: boolean

export const BACKLIGHT_PIN: number
/** The controller's address of the layout's top left pixel. */
export const OFFSET_X: number
export const OFFSET_Y: number
/** The border round a layout that is smaller than the panel. It is as wide on the right as on the left. */
export const HAS_BORDER: boolean
export const BORDER_LEFT: number
export const BORDER_TOP: number
export const BORDER_BOTTOM: number

export const NO_PANEL_MESSAGE: string

export const IS_ESP32: boolean
/** The panel does not use the SPI controller, so it can serve as a timer. */
export const HAS_IDLE_BUS: boolean
export const IDLE_BUS_PIN: number
/** The panel's no-op, and how many of them it takes for the firmware to get a turn while they are sent. */
export const NO_OP_COMMAND: number
export const TURN_BYTES: number
