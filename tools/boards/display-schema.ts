import { z } from "zod"
import { COLOUR_LAYOUT, MONO_LAYOUT, type TftDisplay, flipsOf } from "../../sim/handheld/board"
import { flag, pin, section, wholeNumber } from "./fields"
import { CONTROLLER_CHOICES } from "./unsupported"

const ST7735_MEMORY = { width: 162, height: 132 }
/** With the offsets of the commonest make of each. */
const TFT_SIZES = [
  { ...COLOUR_LAYOUT, offsetX: 0, mirroredOffsetX: 0, offsetY: 0 },
  { width: 128, height: 128, offsetX: 1, mirroredOffsetX: 3, offsetY: 2 },
  { width: 160, height: 80, offsetX: 0, mirroredOffsetX: 0, offsetY: 24 },
]
const TFT_MHZ = 15
const OLED_MHZ = { ssd1306: 8, ssd1309: 8, sh1106: 4 }
const MIN_I2C_KHZ = 100
const MAX_I2C_KHZ = 1000

const MHZ_FIX = "Write the SPI clock in MHz, such as 8"
const OFFSET_FIX = "Write a whole number of pixels, 0 or more"
const mhz = z.number(MHZ_FIX).min(1, MHZ_FIX)
const pixels = z.int("Write the panel's size in pixels, such as 128")
const offset = z.int(OFFSET_FIX).min(0, OFFSET_FIX).optional()

const orientation = {
  rotate180: flag("Set if the picture is upside down"),
  mirrorX: flag("Set if the picture reads backwards"),
  mirrorY: flag("Set if top and bottom are swapped, but not left and right"),
}
const spiPins = {
  sck: pin,
  mosi: pin,
  cs: pin.optional().describe("Leave out if the panel has no chip select, or it is wired to GND"),
  dc: pin,
  reset: pin.optional().describe("Leave out if the panel's reset is wired to EN or 3V3"),
}
const oledController = z
  .enum(["ssd1306", "ssd1309", "sh1106"])
  .describe('Many 1.3" panels sold as SSD1306 are SH1106')
/** So that an OLED of another size can be refused by name. */
const oledSize = { width: pixels.optional().describe("128"), height: pixels.optional().describe("64") }

/** Adds a fault whose cause is not just that a value is not allowed. */
function refuse(context: z.RefinementCtx, key: string, fix: string, cause?: string): never {
  context.addIssue({ code: "custom", path: [key], message: fix, params: { cause } })
  return z.NEVER
}

const tft = section({
  controller: z.literal("st7735"),
  mhz: mhz.default(TFT_MHZ).describe("The SPI clock. Lower it if pixels are garbled"),
  pins: section({
    ...spiPins,
    backlight: pin.optional().describe("Leave out if the backlight is wired to 3V3"),
  }),
  width: pixels.optional().describe("160×128, the default, 128×128 or 160×80"),
  height: pixels.optional().describe("The two smaller sizes show the 128×64 layout, centred"),
  offsetX: offset.describe("Pixels to move the picture right. Green-tab panels need 1"),
  offsetY: offset.describe("Pixels to move the picture down. Green-tab panels need 2"),
  bgr: flag("Set if red and blue are swapped"),
  invert: flag("Set if the picture is a negative"),
  ...orientation,
}).transform((display, context): TftDisplay => {
  const { width = COLOUR_LAYOUT.width, height = COLOUR_LAYOUT.height } = display
  const size = TFT_SIZES.find((each) => each.width === width && each.height === height)
  if (!size) {
    const key = display.width === undefined ? "height" : "width"
    if (TFT_SIZES.some((each) => each.width === height && each.height === width)) {
      const fix = `Write "width": ${height} and "height": ${width}`
      return refuse(context, key, fix, "the panel is used on its side")
    }
    const sizes = TFT_SIZES.map((each) => `${each.width}×${each.height}`).join(", ")
    return refuse(context, key, `Use one of: ${sizes}`, `a ${width}×${height} TFT is not supported`)
  }
  const { offsetX = flipsOf(display).x ? size.mirroredOffsetX : size.offsetX, offsetY = size.offsetY } =
    display
  const check = (key: string, value: number, side: "width" | "height", word: string): void => {
    const most = ST7735_MEMORY[side] - size[side]
    const reason = `the controller's memory is ${ST7735_MEMORY[side]} pixels ${word}`
    if (value > most) refuse(context, key, `Write a whole number from 0 to ${most}: ${reason}`)
  }
  check("offsetX", offsetX, "width", "wide")
  check("offsetY", offsetY, "height", "high")
  return { ...display, width, height, offsetX, offsetY }
})

function withoutOledSize<Oled extends { width?: number; height?: number }>(
  { width = MONO_LAYOUT.width, height = MONO_LAYOUT.height, ...display }: Oled,
  context: z.RefinementCtx,
): Omit<Oled, "width" | "height"> {
  if (width === MONO_LAYOUT.width && height === MONO_LAYOUT.height) return display
  const key = width === MONO_LAYOUT.width ? "height" : "width"
  return refuse(context, key, "Use one of 128×64", `a ${width}×${height} OLED is not supported`)
}

const i2cOled = section({
  controller: oledController,
  khz: wholeNumber(MIN_I2C_KHZ, MAX_I2C_KHZ, "it is the I2C clock in kHz")
    .default(400)
    .describe("The I2C clock. The address is found by probing"),
  pins: section({
    sda: pin,
    scl: pin,
    reset: pin.optional().describe("Only for a panel whose reset line is wired to the chip"),
  }),
  ...oledSize,
  ...orientation,
}).transform(withoutOledSize)

const spiOled = section({
  controller: oledController,
  mhz: mhz.optional().describe("The SPI clock: by default 8, or 4 for an SH1106"),
  pins: section(spiPins),
  ...oledSize,
  ...orientation,
}).transform((display, context) => ({
  ...withoutOledSize(display, context),
  mhz: display.mhz ?? OLED_MHZ[display.controller],
}))

export const displaySchema = z.union([tft, i2cOled, spiOled])

const DISPLAY_FIX = `Give the display a "controller" of ${CONTROLLER_CHOICES}, and its "pins"`
const unknownDisplay = z.object({ controller: z.never(DISPLAY_FIX) }, DISPLAY_FIX)
/** Pins that only an SPI panel has, as we name them and as panels do. Many print SCL and SDA too. */
const SPI_ONLY_PIN = /^(dc|a0|rs|cs|mosi|din|d0|d1)$/i

/** The kind of display that a file is trying to describe, against which its faults are found. */
export function intendedDisplay(display: unknown): z.ZodType {
  const { controller, pins } = Object(display)
  if (controller === "st7735") return tft
  if (!oledController.safeParse(controller).success) return unknownDisplay
  return Object.keys(Object(pins)).some((key) => SPI_ONLY_PIN.test(key)) ? spiOled : i2cOled
}
