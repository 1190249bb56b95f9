import { z } from "zod"
import { MONO_LAYOUT, type TftDisplay, scanOf } from "../../sim/handheld/board"
import { OLEDS, type OledController, TFTS, type TftController } from "../../sim/panels/controllers"
import { flag, pin, section, wholeNumber } from "./fields"
import { CONTROLLER_CHOICES, controllerHint, listSizes } from "./unsupported"

const MIN_I2C_KHZ = 100
const MAX_I2C_KHZ = 1000

const MHZ_FIX = "Write the SPI clock in MHz, such as 8"
const OFFSET_FIX = "Write a whole number of pixels, 0 or more"
const mhz = z.number(MHZ_FIX).min(1, MHZ_FIX)
const spiMode = z
  .literal([0, 3], "Write 0 or 3: a panel reads its data as the clock rises")
  .optional()
  .describe("0 if the clock rests low, or 3 if high. Try the other if the panel stays blank")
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
const tftController = z.enum(Object.keys(TFTS) as TftController[])
const oledController = z
  .enum(Object.keys(OLEDS) as OledController[])
  .describe('Many 1.3" panels sold as SSD1306 are SH1106')
/** So that an OLED of another size can be refused by name. */
const oledSize = { width: pixels.optional().describe("128"), height: pixels.optional().describe("64") }

/** Adds a fault whose cause is not just that a value is not allowed. */
function refuse(context: z.RefinementCtx, key: string, fix: string, cause?: string): never {
  context.addIssue({ code: "custom", path: [key], message: fix, params: { cause } })
  return z.NEVER
}

const TFT_SIZES = tftController.options.map((name) => `${name}: ${listSizes(name)}`).join("; ")
const byController = (description: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean("Write true or false").optional().describe(`${description}. The default suits the controller`)

const tft = section({
  controller: tftController,
  mhz: mhz.optional().describe("The SPI clock. Lower it if pixels are garbled"),
  spiMode,
  pins: section({
    ...spiPins,
    backlight: pin.optional().describe("Leave out if the backlight is wired to 3V3"),
  }),
  width: pixels.optional().describe(`${TFT_SIZES}. The first is the default`),
  height: pixels.optional().describe("A panel under 160×128 shows the 128×64 layout. Either is centred"),
  offsetX: offset.describe("Pixels to move the picture right. A green-tab ST7735 needs 1"),
  offsetY: offset.describe("Pixels to move the picture down. A green-tab ST7735 needs 2"),
  bgr: byController("Change if red and blue are swapped"),
  invert: byController("Change if the picture is a negative"),
  rotate90: flag("Set if a square panel's picture lies on its side"),
  ...orientation,
}).transform((display, context): TftDisplay => {
  const spec = TFTS[display.controller]
  const { width = spec.sizes[0].width, height = spec.sizes[0].height } = display
  const size = spec.sizes.find((each) => each.width === width && each.height === height)
  if (!size) {
    const key = display.width === undefined ? "height" : "width"
    if (spec.sizes.some((each) => each.width === height && each.height === width)) {
      const fix = `Write "width": ${height} and "height": ${width}`
      return refuse(context, key, fix, "the panel is used on its side")
    }
    const fix = `Use one of: ${listSizes(display.controller)}${controllerHint(width, height)}`
    return refuse(
      context,
      key,
      fix,
      `a ${width}×${height} ${display.controller.toUpperCase()} is not supported`,
    )
  }
  if (display.rotate90 && width !== height) {
    return refuse(
      context,
      "rotate90",
      "Remove it, and mount the panel in landscape",
      "the panel is not square",
    )
  }

  const { mirrorRows, mirrorColumns } = scanOf(display)
  const rows = { length: spec.memory.rows, offset: size.hiddenRows[+mirrorRows] }
  const columns = { length: spec.memory.columns, offset: size.hiddenColumns[+mirrorColumns] }
  const [across, down] = display.rotate90 ? [columns, rows] : [rows, columns]
  const { offsetX = across.offset, offsetY = down.offset } = display
  const check = (key: string, value: number, memory: number, shown: number, word: string): void => {
    const fix = `Write a whole number from 0 to ${memory - shown}: the controller's memory is ${memory} pixels ${word}`
    if (value > memory - shown) refuse(context, key, fix)
  }
  check("offsetX", offsetX, across.length, width, "wide")
  check("offsetY", offsetY, down.length, height, "high")
  const { mhz = spec.defaultMhz, bgr = spec.bgr, invert = spec.invert } = display
  return { ...display, mhz, bgr, invert, width, height, offsetX, offsetY }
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
  spiMode,
  pins: section(spiPins),
  ...oledSize,
  ...orientation,
}).transform((display, context) => ({
  ...withoutOledSize(display, context),
  mhz: display.mhz ?? OLEDS[display.controller].defaultMhz,
}))

export const displaySchema = z.union([tft, i2cOled, spiOled])

const DISPLAY_FIX = `Give the display a "controller" of ${CONTROLLER_CHOICES}, and its "pins"`
const unknownDisplay = z.object({ controller: z.never(DISPLAY_FIX) }, DISPLAY_FIX)
/** Pins that only an SPI panel has, as we name them and as panels do. Many print SCL and SDA too. */
const SPI_ONLY_PIN = /^(dc|a0|rs|cs|mosi|din|d0|d1)$/i

/** The kind of display that a file is trying to describe, against which its faults are found. */
export function intendedDisplay(display: unknown): z.ZodType {
  const { controller, pins } = Object(display)
  if (tftController.safeParse(controller).success) return tft
  if (!oledController.safeParse(controller).success) return unknownDisplay
  return Object.keys(Object(pins)).some((key) => SPI_ONLY_PIN.test(key)) ? spiOled : i2cOled
}
