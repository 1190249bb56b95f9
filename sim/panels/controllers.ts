// The display controllers that a board file can name. Its checks, the build and the drivers take all that they know
// of one from here. To add one, give it an entry, and a model in create-panel.ts.

/** A command's byte, and then its parameters. */
export type Command = readonly number[]

/** An SPI clock, in MHz. */
interface SpiLimits {
  defaultMhz: number
  maxMhz: number
}

/** A size of panel, held in landscape. */
export interface TftSize {
  width: number
  height: number
  /** In the commonest make, the memory's rows that are not shown: those before the panel's, and those after. */
  hiddenRows: readonly [number, number]
  hiddenColumns: readonly [number, number]
}

export interface TftSpec extends SpiLimits {
  /** The memory is portrait, so its rows run across the picture. */
  memory: { rows: number; columns: number }
  /** The first is the default. */
  sizes: readonly TftSize[]
  /** Sent after waking, and again from time to time. Inversion and orientation follow from the board's file. */
  setUp: readonly Command[]
  window: { setColumns: number; setRows: number; write: number }
  /** The longest wait that the datasheet asks for after a reset, or after waking. */
  settleMs: number
  /** The usual modules' defaults for the board file's keys. */
  bgr: boolean
  invert: boolean
  /** Its modules are wired to its columns in the other order than an ST7735's are. */
  reversedColumns: boolean
  /** With chip select tied low, it reads only a clock that rests high. */
  needsMode3WithoutCs: boolean
}

export interface OledSpec extends SpiLimits {
  /** The column of its memory that the panel's first one shows. */
  firstColumn: number
  /** If not, it has only a cursor that moves along one page of eight rows. */
  hasWindows: boolean
  /** Sent after `OLED_SET_UP`. */
  setUp: readonly Command[]
}

/** CASET, RASET and RAMWR. */
const MIPI_WINDOW = { setColumns: 0x2a, setRows: 0x2b, write: 0x2c }
const NORMAL_MODE = [0x13]
const IDLE_MODE_OFF = [0x38]
const PIXEL_FORMAT = 0x3a
const WHOLE_320_BY_240 = { width: 320, height: 240, hiddenRows: [0, 0], hiddenColumns: [0, 0] } as const
/** The fastest rate that every module takes. A Pico makes it 20.8 MHz, at which the colour layout's budgets hold. */
const LARGE_TFT_MHZ = 26
/** A Pico's next rate is 62.5 MHz, at which its firmware would often miss the end of a short transfer. */
const MAX_TFT_MHZ = 40
const MAX_OLED_MHZ = 20

const tfts = {
  st7735: {
    memory: { rows: 162, columns: 132 },
    sizes: [
      { width: 160, height: 128, hiddenRows: [0, 0], hiddenColumns: [0, 0] },
      { width: 128, height: 128, hiddenRows: [1, 3], hiddenColumns: [2, 2] },
      { width: 160, height: 80, hiddenRows: [0, 0], hiddenColumns: [24, 24] },
    ],
    // The last is FRMCTR1, for the fastest refresh.
    setUp: [NORMAL_MODE, IDLE_MODE_OFF, [PIXEL_FORMAT, 0x05], [0xb1, 0x00, 0x06, 0x03]],
    window: MIPI_WINDOW,
    settleMs: 120,
    defaultMhz: 15,
    maxMhz: MAX_TFT_MHZ,
    bgr: false,
    invert: false,
    reversedColumns: false,
    needsMode3WithoutCs: false,
  },
  st7789: {
    memory: { rows: 320, columns: 240 },
    sizes: [
      { width: 240, height: 240, hiddenRows: [0, 80], hiddenColumns: [0, 0] },
      WHOLE_320_BY_240,
      { width: 240, height: 135, hiddenRows: [40, 40], hiddenColumns: [52, 53] },
    ],
    setUp: [NORMAL_MODE, IDLE_MODE_OFF, [PIXEL_FORMAT, 0x55]],
    window: MIPI_WINDOW,
    settleMs: 120,
    defaultMhz: LARGE_TFT_MHZ,
    maxMhz: MAX_TFT_MHZ,
    bgr: false,
    invert: true,
    reversedColumns: false,
    needsMode3WithoutCs: true,
  },
  ili9341: {
    memory: { rows: 320, columns: 240 },
    sizes: [WHOLE_320_BY_240],
    setUp: [NORMAL_MODE, IDLE_MODE_OFF, [PIXEL_FORMAT, 0x55]],
    window: MIPI_WINDOW,
    settleMs: 120,
    defaultMhz: LARGE_TFT_MHZ,
    maxMhz: MAX_TFT_MHZ,
    bgr: true,
    invert: false,
    reversedColumns: true,
    needsMode3WithoutCs: false,
  },
} satisfies Record<string, TftSpec>

/** What every OLED is sent. */
export const OLED_SET_UP: readonly Command[] = [
  [0xa8, 0x3f], // 64 rows
  [0xd3, 0x00], // no offset
  [0xda, 0x12], // alternate row pins
  [0xd5, 0x80], // clock
  [0xd9, 0xf1], // precharge
  [0xdb, 0x30], // VCOM level
  [0x40], // start line 0
  [0xa4], // show the memory
  [0xa6], // not inverted
]
const VERTICAL_ADDRESSING = [0x20, 0x01]
const STOP_SCROLLING = [0x2e]

const oleds = {
  ssd1306: {
    firstColumn: 0,
    hasWindows: true,
    // The last two start the charge pump, and choose the internal current reference.
    setUp: [STOP_SCROLLING, VERTICAL_ADDRESSING, [0x8d, 0x14], [0xad, 0x30]],
    defaultMhz: 8,
    maxMhz: MAX_OLED_MHZ,
  },
  ssd1309: {
    firstColumn: 0,
    hasWindows: true,
    setUp: [STOP_SCROLLING, VERTICAL_ADDRESSING],
    defaultMhz: 8,
    maxMhz: MAX_OLED_MHZ,
  },
  sh1106: {
    firstColumn: 2,
    hasWindows: false,
    // Starts the DC-DC converter.
    setUp: [[0xad, 0x8b]],
    defaultMhz: 4,
    maxMhz: MAX_OLED_MHZ,
  },
} satisfies Record<string, OledSpec>

export type TftController = keyof typeof tfts
export type OledController = keyof typeof oleds

export const TFTS: Record<TftController, TftSpec> = tfts
export const OLEDS: Record<OledController, OledSpec> = oleds
export const CONTROLLERS = { ...TFTS, ...OLEDS }
